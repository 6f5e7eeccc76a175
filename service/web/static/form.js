// The form in which a case is added, revised, or edited as a draft.

import { actionButton, fill, h, notice, outcomeBox } from "./dom.js";
import { checkField, choiceField, listField, sourceItem, textField, textItem, wordsField } from "./fields.js";
import { details } from "./parts.js";
import { guard } from "./router.js";

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

function newFields() {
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
    signatures: listField(
      "Signatures",
      "Any one names the case. Paths, hosts and numbers match any value; write ... for other text that varies.",
      "Signature",
      textItem("textarea.mono"),
    ),
    actor: choiceField("Who acts", { either: "Either", submitter: "The submitter", admin: "The admin" }),
    kind: choiceField("Kind", { cause: "A cause", symptom: "Only a symptom", harmless: "Harmless" }),
    basis: choiceField("Basis", { reported: "The fix worked", reproduced: "Reproduced", inferred: "Not tested" }),
    id: textField("Id", "Permanent. Lower-case words joined by hyphens.", { placeholder: "Made from the title" }),
    area: textField("Area", null, { placeholder: "site" }),
    versions: textField("Versions", null, { placeholder: "All" }),
    platforms: wordsField("Platforms", "Any of linux, windows, macos."),
    explains: wordsField("Explains", "The ids of the symptoms that this fault produces."),
    sources: listField("Sources", null, "Source", sourceItem),
    relayed_signatures: listField(
      "Relayed signatures",
      "Another program's words that HTCondor passes on.",
      "Relayed signature",
      textItem("textarea.mono"),
    ),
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

export class CaseForm {
  fields = newFields();
  outcome = outcomeBox();
  #reread;
  #item;
  #saved;

  /** `reread` gives the stored case, for when someone else changed it meanwhile. */
  constructor(item, { reread = null, mayRename = false } = {}) {
    this.#reread = reread;
    this.fields.id.element.hidden = !mayRename;
    this.load(item);
    guard(() => this.isChanged());
  }

  load(item) {
    for (const [name, field] of Object.entries(this.fields)) field.set(item[name]);
    this.#item = item;
    this.#saved = this.value();
  }

  /** The case as the form has it, without its empty fields. A field that the form does not show is kept. */
  value() {
    const pairs = Object.entries(this.fields).map(([name, field]) => [name, field.get()]);
    const whole = { ...this.#item, ...Object.fromEntries(pairs) };
    return Object.fromEntries(Object.entries(whole).filter(([, value]) => value !== null));
  }

  isChanged() {
    return !same(this.value(), this.#saved);
  }

  render(...buttons) {
    const { title, cause, fix, signatures, actor, kind, basis, ...rest } = this.fields;
    return h(
      "div.stack",
      [title, cause, fix, signatures].map((field) => field.element),
      h(
        "div.columns",
        [actor, kind, basis].map((field) => field.element),
      ),
      h(
        "details.more",
        h("summary", "Sources, versions and more"),
        h(
          "div.stack",
          Object.values(rest).map((field) => field.element),
        ),
      ),
      this.outcome,
      h("div.row", buttons),
    );
  }

  /** A button that calls `save(value, revision)`. What was typed stays, whatever goes wrong. */
  saveButton(selector, label, save) {
    return actionButton(selector, label, this.outcome, async () => {
      try {
        await save(this.value(), this.#item.revision);
      } catch (error) {
        if (error.status !== 412) throw error;
        this.#showConflict(await this.#reread());
      }
    });
  }

  #showConflict(theirs) {
    const changed = (value) =>
      Object.keys(this.fields).filter((name) => !same(value[name] ?? null, this.#saved[name] ?? null));
    const combine = () => {
      const mine = this.value();
      const edited = changed(mine);
      this.load(theirs);
      for (const name of edited) this.fields[name].set(mine[name]);
      fill(
        this.outcome,
        notice("advice", "The form now holds their version with your edits on top. Check it, then save."),
      );
    };
    const shown = (value) => [value ?? "(removed)"].flat().map((part) => h("div", part.title ?? String(part)));
    fill(
      this.outcome,
      notice(
        "bad",
        h("h2", "Someone else changed this meanwhile, so yours was not saved"),
        details(Object.fromEntries(changed(theirs).map((name) => [`Their ${name}`, shown(theirs[name])]))),
        h("div.row", h("button", { onclick: combine }, "Put my edits on top of theirs")),
      ),
    );
  }
}
