// A diagnosis beside its logs.

import { diagnosisPanel, isAnswered, marksOf } from "./diagnosis.js";
import { actionButton, copy, counted, h, outcomeBox } from "./dom.js";
import { feedbackBox } from "./feedback.js";
import { LogView, scrollWithin } from "./log.js";
import { buttonLink, whenShown } from "./router.js";
import { showShareable } from "./share.js";

const TONES = {
  decisive: "Decisive",
  also: "Also found",
  unexplained: "Not explained",
  symptom: "Symptom",
  earlier: "Earlier",
  harmless: "Harmless",
};
const MOST_OPEN_FILES = 3; // of more, only those with marks are open at first

/** `changes` holds the functions `edit`, `addMore` and `startOver`. */
export function answerView(answer, changes) {
  const { logs, skipped, diagnosis, reply } = answer;
  const marks = marksOf(diagnosis);
  const { panel, rowOf } = logPanel(logs, marks, changes);
  const reveal = (row) => {
    row.closest("details")?.setAttribute("open", "");
    row.scrollIntoView({ block: "center" });
    row.animate({ opacity: [0.2, 1] }, 600);
  };
  const place = (span) => {
    const name = span.file.includes(" ") ? span.file : span.file.split("/").at(-1);
    if (!rowOf(span)) return h("span.hint", name === "-" ? "" : name);
    const label = span.file === "-" ? `line ${span.line}` : `${name}:${span.line}`;
    return h("button.place", { title: "Show it in the log", onclick: () => reveal(rowOf(span)) }, label);
  };
  whenShown(() => scrollWithin(marks.map(rowOf).find(Boolean)));

  const outcome = outcomeBox();
  const actions = h(
    "div.row",
    h("button.primary", { onclick: () => copy(reply, "Copied the ticket reply.") }, "Copy ticket reply"),
    actionButton("button", "Make safe to share", outcome, () => showShareable(logs)),
    buttonLink("add#paste", "Add as a case"),
  );
  const feedback = feedbackBox(answer, isAnswered(diagnosis) ? diagnosis.matches[0].id : null);
  const whole = { ...diagnosis, skipped: [...skipped, ...diagnosis.skipped] };
  return h("div.split", diagnosisPanel(whole, place, [actions, outcome, feedback]), panel);
}

function logPanel(logs, marks, { edit, addMore, startOver }) {
  const views = new Map();
  const shown = ([name, text]) => {
    const title = name === "-" ? "Pasted text" : name;
    const own = marks.filter((mark) => mark.file === name);
    const view = new LogView(text, title);
    const open = own.length > 0 || logs.size <= MOST_OPEN_FILES;
    views.set(name, view);
    if (open) view.mark(own);
    if (name === "-" && logs.size === 1) return view.element;
    const body = text.trim() ? view.element : h("p.hint.blank", "This file is empty.");
    return h("details", { open, ontoggle: () => open || view.mark([]) }, h("summary.file", title), body);
  };
  const files = [...logs].map(shown);
  const lines = [...views.values()].reduce((sum, view) => sum + view.length, 0);
  const keys = Object.keys(TONES)
    .filter((tone) => marks.some((mark) => mark.tone === tone))
    .map((tone) => h(`span.key.${tone}`, TONES[tone]));
  const panel = h(
    "aside.panel.sticky",
    { "aria-label": "The log" },
    h(
      "header.row",
      h("h2", logs.size > 1 ? "Your logs" : "Your log"),
      h("span.hint", counted(lines, "line")),
      h(
        "span.row.push",
        h("button.quiet", { onclick: edit }, "Edit"),
        h("button.quiet", { onclick: addMore }, "Add files"),
        h("button.quiet", { onclick: startOver }, "New paste"),
      ),
    ),
    h("div.scroller", files),
    keys.length > 0 && h("footer.row", keys),
  );
  return { panel, rowOf: (span) => views.get(span.file)?.row(span.line) };
}
