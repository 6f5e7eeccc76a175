// A form that edits something stored. Whatever goes wrong with saving, what was typed stays.

import { actionButton, copy, fill, h, notice, outcomeBox, same } from "./dom.js";
import { asLines, details, differences } from "./parts.js";
import { guard } from "./router.js";

const FIELD_ERROR = /^[^:]+: (\w+)((?:, \w[\w ]*)*): (.*)/s; // as in "the case: fix, item 2: is empty"

export class Form {
  outcome = outcomeBox();
  #reread;
  #item;
  #loaded;

  /** `reread` gives what is stored now, for when someone else changed it meanwhile. */
  constructor(fields, item, reread = null) {
    this.fields = fields;
    this.#reread = reread;
    this.load(item);
    this.unguard = guard(() => this.isChanged());
  }

  load(item) {
    for (const [name, field] of Object.entries(this.fields)) field.set(item[name]);
    this.#item = item;
    this.#loaded = new Map(Object.entries(this.fields).map(([name, field]) => [name, field.get()]));
  }

  /** The item with the edits, without empty fields. What was not edited is passed on exactly as it came. */
  value() {
    const whole = { ...Object.fromEntries(this.#loaded), ...this.#item, ...this.#edits() };
    return Object.fromEntries(Object.entries(whole).filter(([, value]) => value !== null));
  }

  isChanged() {
    return Object.keys(this.#edits()).length > 0;
  }

  /** A button that calls `save(value, revision)`. */
  saveButton(selector, label, save) {
    const trySaving = async () => {
      try {
        await save(this.value(), this.#item.revision);
      } catch (error) {
        if (error.status === 404 && this.isChanged()) return this.#showGone(error);
        if (error.status !== 412) throw this.#inPlainWords(error);
        const theirs = await this.#reread();
        if (this.#theirChanges(theirs).length || theirs.revision === this.#item.revision)
          return this.#showConflict(theirs);
        this.#rebase(theirs);
        await trySaving();
      }
    };
    return actionButton(selector, label, this.outcome, trySaving);
  }

  #edits() {
    const values = Object.entries(this.fields).map(([name, field]) => [name, field.get()]);
    return Object.fromEntries(values.filter(([name, value]) => !same(value, this.#loaded.get(name))));
  }

  /** Not those that equal this form's, such as its own after a save whose answer was lost. */
  #theirChanges(theirs) {
    const differs = (name, item) => !same(theirs[name], item[name]);
    return Object.keys(this.fields).filter((name) => differs(name, this.#item) && differs(name, this.value()));
  }

  /** Load their version and apply this form's edits to it. Gives the fields where the two met. */
  #rebase(theirs) {
    const [base, edits] = [this.#item, this.#edits()];
    const overlapping = [];
    this.load(theirs);
    for (const [name, mine] of Object.entries(edits)) {
      const field = this.fields[name];
      const isMineAlone = same(theirs[name], base[name]) || same(theirs[name], mine);
      const merged = !isMineAlone && field.merge?.(base[name], theirs[name], mine);
      field.set(merged ? merged.value : mine);
      if (merged ? merged.overlaps : !isMineAlone) overlapping.push(name);
    }
    return overlapping;
  }

  #showConflict(theirs) {
    const shown = (name) => differences(this.#item[name], theirs[name]);
    const rows = this.#theirChanges(theirs).map((name) => [this.fields[name].label, shown(name)]);
    const combine = () => {
      const overlapping = this.#rebase(theirs).map((name) => this.#reveal(name));
      const note = ({ label, merge }) =>
        h("p", h("b", `${label}: `), merge ? "you both wrote here, so it holds both versions." : "yours was kept.");
      fill(
        this.outcome,
        notice(
          overlapping.length ? "doubt" : "advice",
          h("p", "The form now holds their edits and yours. Check it, then save."),
          overlapping.map(note),
        ),
      );
    };
    fill(
      this.outcome,
      notice(
        "bad",
        h("h2", "Someone else changed this meanwhile, so yours is not saved yet"),
        rows.length > 0 && [h("p", "Their changes:"), details(Object.fromEntries(rows))],
        h("div.row", h("button", { onclick: combine }, "Put my edits on top of theirs")),
      ),
    );
  }

  #showGone(error) {
    const edits = Object.entries(this.#edits()).map(([name, value]) => [this.fields[name].label, ...asLines(value)]);
    const text = edits.map((lines) => lines.join("\n")).join("\n\n");
    fill(
      this.outcome,
      notice(
        "bad",
        h("h2", "Someone else decided on this or renamed it, so yours is not saved"),
        h("p", `Your edits are still here, but ${error.message}.`),
        h("div.row", h("button", { onclick: () => copy(text, "Copied your edits.") }, "Copy my edits")),
      ),
    );
  }

  #inPlainWords(error) {
    const [, name, item, problem] = error.message.match(FIELD_ERROR) ?? [];
    if (!Object.hasOwn(this.fields, name ?? "")) return error;
    const { label, element } = this.#reveal(name);
    element.querySelector("input, textarea, select, button").focus();
    if (problem === "is missing") return new Error(`fill in the ${label.toLowerCase()} first.`);
    return new Error(`${label}${item}${/^(is|has) /.test(problem) ? "" : ":"} ${problem}.`);
  }

  #reveal(name) {
    const field = this.fields[name];
    field.element.closest("details")?.setAttribute("open", "");
    return field;
  }
}
