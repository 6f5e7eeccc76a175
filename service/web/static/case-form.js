// The form in which a case is added, revised, or edited as a draft.

import { h } from "./dom.js";
import { checkField, choiceField, listField, sourceItem, textField, textItem, wordsField } from "./fields.js";
import { Form } from "./form.js";

const BASES = {
  reported: "The fix worked",
  reproduced: "Reproduced",
  documented: "From a manual",
  inferred: "Not tested",
};

function newFields() {
  const signatures = (label, hint, noun) => listField(label, hint, noun, textItem("textarea.mono"));
  const id = textField("Id", "Permanent. Lower-case words joined by hyphens.", { placeholder: "Made from the title" });
  const code = { tag: "textarea.mono", rows: 2, spellcheck: false };
  return {
    title: textField("Title", "What happened, in one line."),
    cause: textField("Cause", "Why it happened.", { tag: "textarea", rows: 3 }),
    fix: listField(
      "Fix",
      "Safest first. Put commands in `backticks`; {job}, {host} and {path} are filled from the paste.",
      "Step",
      textItem("textarea"),
      { numbered: true, least: 1 },
    ),
    signatures: signatures(
      "Signatures",
      "Any one names the case. Paths, hosts and numbers match any value; write ... for other text that varies.",
      "Signature",
    ),
    actor: choiceField("Who acts", { either: "Either", submitter: "The submitter", admin: "The admin" }),
    kind: choiceField("Kind", { cause: "A cause", symptom: "Only a symptom", harmless: "Harmless" }),
    basis: choiceField("Basis", BASES),
    id: { ...id, merge: null },
    area: textField("Area", null, { placeholder: "site" }),
    versions: textField("Versions", null, { placeholder: "All" }),
    platforms: wordsField("Platforms", "Any of linux, windows, macos."),
    explains: wordsField("Explains", "The ids of the symptoms that this fault produces."),
    sources: listField("Sources", null, "Source", sourceItem),
    questions: listField(
      "Questions",
      "How people describe the fault in their own words. A fault that prints nothing needs no signature if it has these.",
      "Question",
      textItem("textarea"),
    ),
    details: listField(
      "Details",
      "Sentences about the very job, such as: It asked for {request_memory} MB. Each is shown if its values are known.",
      "Detail",
      textItem("textarea"),
    ),
    exact_fix: listField(
      "Exact fix",
      "Steps that take the place of the cause and the fix where condor-kb why has found the very thing.",
      "Exact step",
      textItem("textarea"),
    ),
    stderr_signatures: signatures("Stderr signatures", "Words of the job's own programs.", "Stderr signature"),
    relayed_signatures: signatures(
      "Relayed signatures",
      "Another program's words that HTCondor passes on.",
      "Relayed signature",
    ),
    when: textField("Condition", "A ClassAd expression that must hold for the job.", code),
    example: textField("Example ad", "A job ad for which the condition holds.", code),
    reason_keywords: listField(
      "Reason keywords",
      "Words that suggest this case in a hold reason of the site's own wording.",
      "Keyword",
      textItem("input"),
    ),
    general: checkField("The general case of a family: it yields to any specific one"),
    advice: textField("Site advice", "Shown above the fix.", { tag: "textarea", rows: 2 }),
  };
}

export class CaseForm extends Form {
  #hasQuestions;

  constructor(item, { reread = null, mayRename = false } = {}) {
    super(newFields(), item, reread);
    this.#hasQuestions = item.questions?.length > 0;
    this.fields.id.element.hidden = !mayRename;
  }

  render(...buttons) {
    const { title, cause, fix, signatures, actor, kind, basis, ...rest } = this.fields;
    const { questions, ...others } = rest;
    const elements = (fields) => fields.map((field) => field.element);
    return h(
      "div.stack",
      elements([title, cause, fix, signatures, ...(this.#hasQuestions ? [questions] : [])]),
      h("div.columns", elements([actor, kind, basis])),
      h(
        "details.more",
        h("summary", "Sources, versions and more"),
        h("div.stack", elements(Object.values(this.#hasQuestions ? others : rest))),
      ),
      this.outcome,
      h("div.row", buttons),
    );
  }
}
