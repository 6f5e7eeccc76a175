// "This helped" and "This was wrong", under every answer.

import { call } from "./api.js";
import { actionButton, facts, fill, h, outcomeBox } from "./dom.js";
import { checkField, textField } from "./fields.js";
import { joined } from "./paste.js";

/** `answer.judged` remembers the cases that this reader has judged, so that coming back does not ask again. */
export function feedbackBox(answer, caseId) {
  const outcome = outcomeBox();
  const box = h("section.feedback.stack.tight", { "aria-label": "Feedback" });
  const thanks = () => h("p.hint", { role: "status", tabIndex: -1 }, "Thank you. Staff will see your feedback.");
  const send = async (said) => {
    await call("POST", "v1/feedback", { json: { case: caseId, ...said } });
    answer.judged = [...(answer.judged ?? []), caseId];
    fill(box, thanks()).firstChild.focus();
  };

  function askWhether() {
    const helped = actionButton("button", "This helped", outcome, () => send({ helped: true }));
    const wrong = h("button", { onclick: askWhy }, "This was wrong");
    return fill(box, h("div.row", h("span.hint", "Was this right?"), helped, wrong), outcome);
  }

  function askWhy() {
    const log = joined(answer.logs);
    const hint = "Optional. Staff read it, without names or secrets. They cannot reply.";
    const comment = textField("What was it really?", hint, { tag: "textarea", maxLength: facts.longestComment });
    const withLog = checkField("Keep the lines that matter, without names or secrets");
    const mayKeepLog = facts.keepsMisses && log.length <= facts.longestFeedbackLog;
    withLog.set(mayKeepLog);
    const complain = () => send({ helped: false, comment: comment.get(), log: withLog.get() ? log : null });
    const cancel = h("button.quiet", { onclick: () => askWhether().querySelector("button").focus() }, "Cancel");
    const buttons = h("div.row", actionButton("button.primary", "Send", outcome, complain), cancel);
    fill(box, comment.element, mayKeepLog && withLog.element, outcome, buttons)
      .querySelector("textarea")
      .focus();
  }

  return answer.judged?.includes(caseId) ? fill(box, thanks()) : askWhether();
}
