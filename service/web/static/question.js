// The answer to a question in words: the closest cases, which are no diagnosis.

import { NEXT_LOGS } from "./diagnosis.js";
import { h, notice, prose } from "./dom.js";
import { feedbackBox } from "./feedback.js";
import { badge, caseLink } from "./parts.js";
import { joined } from "./paste.js";

const MOST_CASES = 5;

export function questionView(answer, { edit, startOver }) {
  const closest = answer.diagnosis.matches.slice(0, MOST_CASES);
  const listed = (item) => h("li", h("div.row.titled", caseLink(item)), h("p.summary", prose(item.cause)));
  return h(
    "article.narrow.stack.diagnosis",
    h(
      "header",
      h("div.row", badge("Not a diagnosis")),
      h("h1", closest.length ? "The cases closest to your words" : "No case is close to your words"),
    ),
    h("blockquote.question", h("p.written", joined(answer.logs))),
    closest.length > 0 && h("ol.listing", closest.map(listed)),
    notice("advice", "Only a log can tell which case is yours. ", prose(NEXT_LOGS)),
    h("div.row", h("button.primary", { onclick: startOver }, "New paste"), h("button", { onclick: edit }, "Edit")),
    feedbackBox(answer, null),
  );
}
