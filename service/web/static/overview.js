// For staff: how the service has been answering, and what readers said of it.

import { callAsStaff } from "./api.js";
import { facts, h, notice, prose } from "./dom.js";
import { caseLink, tabs, when } from "./parts.js";
import { bars, stackedColumns } from "./plots.js";
import { link } from "./router.js";

const VERDICTS = { match: "Match", possible: "Possibly", unknown: "Unknown", clean: "Clean" };
const PERIODS = [7, 30, facts.keptDays];
const MOST_ROWS = 10;

export async function overviewView() {
  const asked = Number(new URLSearchParams(location.search).get("days"));
  const days = PERIODS.includes(asked) ? asked : 30;
  const figures = await callAsStaff("GET", `v1/overview?days=${days}`);
  const periods = PERIODS.map((period) => [`overview?days=${period}`, `${period} days`, period === days]);
  const columns = figures.days.map(({ day, ...values }) => ({ label: dayName(day), values }));
  return h(
    "div.overview.stack.for-staff",
    h("header.row.titled", h("h1", "Overview"), h("span.push", tabs("Period", periods))),
    !figures.kept &&
      notice(
        "advice",
        prose("Answers are counted since the server last started. `serve --keep-misses` keeps the counts."),
      ),
    totals(figures),
    card("Answers each day (UTC)", stackedColumns(`Answers on each of the last ${days} days`, columns, VERDICTS)),
    h(
      "div.cards",
      card("The commonest faults", faults(figures.faults)),
      h(
        "div.stack",
        card("Cases called wrong", disputed(figures.wrong)),
        card("Latest comments", comments(figures.comments)),
      ),
    ),
  );
}

const card = (title, content) =>
  h("section.card.stack.tight", h("h2", title), content || h("p.hint", "None in this period."));
const dayName = (day) => new Date(day).toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });

function totals({ days, helped, not_helped }) {
  const sum = (...verdicts) => days.reduce((total, day) => verdicts.reduce((n, verdict) => n + day[verdict], total), 0);
  const share = (part, whole) => (whole ? `${Math.round((100 * part) / whole)}%` : "–");
  const tile = (figure, ...label) => h("div.card", h("strong", figure), h("span.hint", label));
  const answers = sum(...Object.keys(VERDICTS));
  return h(
    "div.tiles",
    tile(answers.toLocaleString("en"), answers === 1 ? "answer" : "answers"),
    tile(share(sum("match"), answers), "were a match"),
    tile(share(sum("unknown"), answers), "were unknown", facts.keepsMisses && [": ", link("review", "review")]),
    tile(share(helped, helped + not_helped), `helped, of ${(helped + not_helped).toLocaleString("en")} judged`),
  );
}

function faults(items) {
  const row = (item) => ({
    label: caseLink(item),
    figure: item.count.toLocaleString("en"),
    parts: { count: item.count },
  });
  return items.length > 0 && bars(items.slice(0, MOST_ROWS).map(row));
}

function disputed(items) {
  const row = (item) => ({
    label: caseLink(item),
    figure: `${item.wrong} of ${item.wrong + item.helped}`,
    parts: { wrong: item.wrong, helped: item.helped },
  });
  return items.length > 0 && bars(items.slice(0, MOST_ROWS).map(row));
}

function comments(items) {
  const row = (said) =>
    h(
      "li",
      h("p.written", said.comment),
      h(
        "p.hint",
        said.helped ? "Helped" : "Wrong",
        said.case && [" · ", link(`cases/${said.case}`, said.case)],
        " · ",
        when(said.at),
      ),
    );
  return items.length > 0 && h("ul.comments", items.slice(0, MOST_ROWS).map(row));
}
