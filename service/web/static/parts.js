// The parts of a case that a diagnosis and a case's own page both show.

import { capitalized, command, facts, h, notice, prose, same, toast } from "./dom.js";
import { address, link } from "./router.js";

export const LAYERS = { stock: "Stock", site: "Site file", database: "Added here" };

export const badge = (text, tone = "plain") => h(`span.badge.${tone}`, text);
export const caseLink = (item) => link(`cases/${item.id}`, prose(item.title));
export const when = (at) =>
  h("time.hint", { dateTime: at }, new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }));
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

/** A field's value as lines of text. */
export const asLines = (value) =>
  [value ?? []].flat().map((part) => (typeof part === "object" ? Object.values(part).join(" ").trim() : String(part)));

/** How a field's value changed, or null if it did not. */
export function differences(before, after) {
  const [old, now] = [asLines(before), asLines(after)];
  if (same(old, now)) return null;
  const removed = old.filter((line) => !now.includes(line)).map((line) => h("del", line));
  const lines = now.map((line) => h(old.includes(line) ? "span" : "ins", line));
  return h("div.differences.written", removed, lines);
}

/** Confirm a write. What the server took out of the author's text, its warnings and any `notes`, stay on the page. */
export function reportSaved(message, { removed = [], warnings = [] }, notes = []) {
  toast(message);
  document.querySelector(".save-report")?.remove();
  const sentences = [...removed, ...warnings, ...notes].map((text) => h("p", text));
  if (!sentences.length) return;
  const report = h("div.notice.doubt.save-report", { role: "alert" }, h("h2", "Saved, but take note"), sentences);
  document.querySelector("main header").after(report);
  report.scrollIntoView({ block: "nearest" });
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

/** `choices` holds [path, label, isCurrent]. */
export function tabs(name, choices) {
  const tab = ([path, label, isCurrent]) => h("a", { href: address(path), "aria-current": isCurrent }, label);
  return h("nav.tabs", { "aria-label": name }, choices.map(tab));
}

export const PAGE_SIZE = 25;

/** One page of a listing, from `load(offset)`. An offset that is no number, or past the end, is put right. */
export async function loadPage(wanted, load) {
  const offset = /^\d{1,9}$/.test(wanted) ? Number(wanted) : 0;
  const page = await load(offset);
  if (offset < page.total || offset === 0) return { ...page, offset };
  return loadPage(Math.max(Math.ceil(page.total / PAGE_SIZE) - 1, 0) * PAGE_SIZE, load);
}

export function pager({ total, offset }, show) {
  if (total <= PAGE_SIZE && offset === 0) return null;
  const step = (label, to) => h("button", { disabled: to === offset || to >= total, onclick: () => show(to) }, label);
  const range = `${offset + 1}–${Math.min(offset + PAGE_SIZE, total)} of ${total.toLocaleString("en")}`;
  return h(
    "nav.row.pager",
    { "aria-label": "Pages" },
    step("Previous", Math.max(offset - PAGE_SIZE, 0)),
    h("span.hint", range),
    step("Next", offset + PAGE_SIZE),
  );
}
