// The parts of a case that a diagnosis and a case's own page both show.

import { capitalized, command, facts, h, notice, prose } from "./dom.js";
import { link } from "./router.js";

export const LAYERS = { stock: "Stock", site: "Site file", database: "Added here" };

export const badge = (text, tone = "plain") => h(`span.badge.${tone}`, text);
export const caseLink = (item) => link(`cases/${item.id}`, prose(item.title));
export const section = (title, ...content) => h("section.part", h("h2", title), content);

/** The cause, the site's advice, and the steps. */
export function causeAndFix(item) {
  return [
    h("p.written", prose(item.cause)),
    item.advice && notice("advice", h("h2", "At this site"), h("p.written", prose(item.advice, command))),
    section(
      `What to do, for ${facts.actors[item.actor]}`,
      h(
        "ol.steps",
        item.fix.map((step) => h("li.written", prose(step, command))),
      ),
    ),
  ];
}

/** A description list of the pairs that have a value. */
export function details(pairs) {
  const rows = Object.entries(pairs).filter(([, value]) => value && value.length !== 0);
  return h(
    "dl.details",
    rows.map(([name, value]) => [h("dt", name), h("dd", value)]),
  );
}

export const basisOf = (item) => `${capitalized(facts.bases[item.basis])}.`;

export function sourceLinks(sources) {
  return sources.map(({ title, url }) => {
    const isWeb = /^https?:\/\//i.test(url ?? "");
    return h(
      "div",
      isWeb ? h("a", { href: url, target: "_blank", rel: "noreferrer" }, title) : [title, url && ` (${url})`],
    );
  });
}

export const PAGE_SIZE = 25;

export function pager(total, offset, show) {
  if (total <= PAGE_SIZE) return null;
  const step = (label, to) => h("button", { disabled: to < 0 || to >= total, onclick: () => show(to) }, label);
  const range = `${offset + 1}–${Math.min(offset + PAGE_SIZE, total)} of ${total.toLocaleString("en")}`;
  return h(
    "nav.row.pager",
    { "aria-label": "Pages" },
    step("Previous", offset - PAGE_SIZE),
    h("span.hint", range),
    step("Next", offset + PAGE_SIZE),
  );
}
