// A diagnosis beside its logs.

import { diagnosisPanel, marksOf } from "./diagnosis.js";
import { actionButton, copy, counted, h, outcomeBox } from "./dom.js";
import { LogView, scrollWithin } from "./log.js";
import { buttonLink, whenShown } from "./router.js";
import { showShareable } from "./share.js";

const TONES = {
  decisive: "Decisive",
  also: "Also found",
  unexplained: "Not explained",
  symptom: "Symptom",
  harmless: "Harmless",
};

/** `edit`, `addMore` and `startOver` change the incident. */
export function answerView({ logs, skipped, diagnosis, reply }, { edit, addMore, startOver }) {
  const marks = marksOf(diagnosis);
  const titleOf = (name) => (name === "-" ? "Pasted text" : name);
  const views = new Map([...logs].map(([name, text]) => [name, new LogView(text, titleOf(name))]));
  for (const [name, view] of views) view.mark(marks.filter((mark) => mark.file === name));
  const rowOf = (span) => span && views.get(span.file)?.row(span.line);
  const reveal = (span) => {
    rowOf(span)?.scrollIntoView({ block: "center" });
    rowOf(span)?.animate({ opacity: [0.2, 1] }, 600);
  };
  whenShown(() => scrollWithin(rowOf(marks[0])));

  const outcome = outcomeBox();
  const actions = h(
    "div.row",
    h("button.primary", { onclick: () => copy(reply, "Copied the ticket reply.") }, "Copy ticket reply"),
    actionButton("button", "Make safe to share", outcome, () => showShareable(logs)),
    buttonLink("add#paste", "Add as a case"),
  );
  const lines = [...views.values()].reduce((sum, view) => sum + view.length, 0);
  const tones = Object.keys(TONES).filter((tone) => marks.some((mark) => mark.tone === tone));
  const isNamed = (name) => name !== "-" || views.size > 1;
  return h(
    "div.split",
    diagnosisPanel({ ...diagnosis, skipped }, reveal, [actions, outcome]),
    h(
      "aside.panel.sticky",
      { "aria-label": "The log" },
      h(
        "header.row",
        h("h2", views.size > 1 ? "Your logs" : "Your log"),
        h("span.hint", counted(lines, "line")),
        h(
          "span.row.push",
          h("button.quiet", { onclick: edit }, "Edit"),
          h("button.quiet", { onclick: addMore }, "Add files"),
          h("button.quiet", { onclick: startOver }, "New paste"),
        ),
      ),
      h(
        "div.scroller",
        [...views].map(([name, view]) => [isNamed(name) && h("h3.file", titleOf(name)), view.element]),
      ),
      tones.length > 0 &&
        h(
          "footer.row",
          tones.map((tone) => h(`span.key.${tone}`, TONES[tone])),
        ),
    ),
  );
}
