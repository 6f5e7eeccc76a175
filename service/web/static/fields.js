// Form controls. Each is {label, element, get, set}, and has `merge` if two edits of it can both be kept.

import { fill, h } from "./dom.js";
import { mergeLists, mergeTexts } from "./merge.js";

const labelled = (label, hint, control) => h("label.field", h("span", label), hint && h("small", hint), control);

export function textField(label, hint, { tag = "input", ...properties } = {}) {
  const control = h(tag, properties);
  return {
    label,
    merge: mergeTexts,
    element: labelled(label, hint, control),
    get: () => control.value.trim() || null,
    set: (value) => (control.value = value ?? ""),
  };
}

/** A list, written as words with commas or spaces between them. */
export function wordsField(label, hint) {
  const field = textField(label, hint);
  return {
    ...field,
    merge: mergeLists,
    get: () => field.get()?.match(/[^\s,]+/g) ?? [],
    set: (words) => field.set(words?.join(", ")),
  };
}

export function choiceField(label, choices) {
  const control = h(
    "select",
    Object.entries(choices).map(([value, text]) => h("option", { value }, text)),
  );
  return {
    label,
    element: labelled(label, null, control),
    get: () => control.value,
    set: (value) => (control.value = value ?? Object.keys(choices)[0]),
  };
}

export function checkField(label) {
  const control = h("input", { type: "checkbox" });
  return {
    label,
    element: h("label.check", control, label),
    get: () => control.checked,
    set: (value) => (control.checked = Boolean(value)),
  };
}

export function textItem(selector) {
  return (name, value = "") => {
    const control = h(selector, { rows: 2, value, "aria-label": name, spellcheck: selector === "textarea" });
    return { controls: control, get: () => control.value.trim() || null };
  };
}

export function sourceItem(name, source = {}) {
  const title = h("input", { value: source.title ?? "", placeholder: "Title", "aria-label": `${name}, title` });
  const url = h("input", { value: source.url ?? "", placeholder: "https://", "aria-label": `${name}, address` });
  const get = () => {
    const [text, address] = [title.value.trim(), url.value.trim()];
    return text || address ? { title: text || address, url: address || null } : null;
  };
  return { controls: [title, url], get };
}

/** Items that can be added and removed; empty ones are ignored. `newItem(name, value)` gives {controls, get}. */
export function listField(label, hint, noun, newItem, { numbered = false, least = 0 } = {}) {
  let items = [];
  const list = h(numbered ? "ol.items" : "ul.items");
  const values = () => items.map((item) => item.get() ?? undefined);
  const set = (given = []) => {
    const padded = Array.from({ length: Math.max(given.length, least) }, (_, index) => given[index]);
    items = padded.map((value, index) => newItem(`${noun} ${index + 1}`, value));
    fill(
      list,
      items.map((item, index) => h("li", item.controls, removeButton(index))),
    );
  };
  const removeButton = (index) => {
    const onclick = () => {
      set(values().toSpliced(index, 1));
      adder.focus();
      list.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return h(
      "button.quiet.remove",
      { "aria-label": `Remove ${noun.toLowerCase()} ${index + 1}`, title: "Remove", onclick },
      "×",
    );
  };
  const add = () => {
    set([...values(), undefined]);
    list.lastChild.firstChild.focus();
  };
  const adder = h("button.quiet.adder", { onclick: add }, `+ Add a ${noun.toLowerCase()}`);
  const element = h("fieldset.field", h("legend", label), hint && h("small", hint), list, adder);
  return { label, merge: mergeLists, element, get: () => values().filter(Boolean), set };
}
