// A log with line numbers and marked lines. A long one is folded, so that millions of lines cost nothing to show.

import { counted, fill, h } from "./dom.js";

const WHOLE_UP_TO = 200; // lines
const CONTEXT = 5;
const UNFOLD_STEP = 200;
const LONGEST_LINE = 2000; // characters shown at first
const PROBE = 40; // characters of a mark's text by which it is found in a long line
const UNPRINTABLE = /\x1b\[[0-9;]{0,30}m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Without colours and control characters. */
export const printable = (text) => text.replace(UNPRINTABLE, "");

/** The lines as the server counts them. */
function splitLines(text) {
  const lines = text.split(text.trimEnd().includes("\n") ? "\n" : "\r");
  while (lines.length > 1 && !lines.at(-1).trim()) lines.pop();
  return lines;
}

export class LogView {
  #lines;
  #onPick;
  #rows = new Map();
  #marks = new Map();
  #unfolded = new Set();
  #focused = 1;
  #step = UNFOLD_STEP;

  /** With `onPick`, each line is a checkbox: click it, or use the arrow keys and Space. */
  constructor(text, label, onPick = null) {
    this.#lines = splitLines(text);
    this.#onPick = onPick;
    this.length = this.#lines.length;
    this.element = h("div.log", { role: "group", "aria-label": label, tabIndex: onPick ? null : 0 });
    this.element.style.setProperty("--digits", String(this.length).length);
    if (onPick) this.element.onkeydown = (event) => this.#onKey(event);
  }

  /** `marks` holds {line, end_line, tone, title}. Where they overlap, the first counts. */
  mark(marks) {
    this.#marks.clear();
    for (const mark of marks.toReversed()) {
      const last = Math.min(mark.end_line, mark.line + UNFOLD_STEP);
      for (let number = mark.line; number <= last; number++) this.#marks.set(number, mark);
      this.#unfold(mark.line - CONTEXT, last + CONTEXT);
    }
    this.#unfold(1, this.length <= WHOLE_UP_TO || !this.#marks.size ? WHOLE_UP_TO : CONTEXT);
    this.#unfold(this.length - CONTEXT + 1, this.length);
    this.#draw();
  }

  /** The number of the first line that holds this text, or 0. */
  find(text) {
    return this.#lines.findIndex((line) => line.includes(text)) + 1;
  }

  /** The text of these lines, as far as it is shown at first. */
  text({ line, end_line }) {
    return this.#lines
      .slice(line - 1, end_line)
      .join(" ")
      .slice(0, LONGEST_LINE);
  }

  row(number) {
    return this.#rows.get(number);
  }

  #unfold(first, last) {
    for (let number = Math.max(first, 1); number <= Math.min(last, this.length); number++) this.#unfolded.add(number);
  }

  #draw() {
    const focused = document.activeElement;
    const content = document.createDocumentFragment();
    const scroller = this.element.parentElement;
    const scrolled = scroller?.scrollTop;
    let previous = 0;
    for (const number of [...this.#unfolded].sort((a, b) => a - b)) {
      if (number > previous + 1) content.append(this.#fold(previous + 1, number - 1));
      content.append(this.#markedRow(number));
      previous = number;
    }
    this.element.replaceChildren(content);
    if (scroller) scroller.scrollTop = scrolled;
    if (this.element.contains(focused)) focused.focus({ preventScroll: true });
  }

  #fold(first, last) {
    const onclick = () => {
      // From both ends, since either may be what the reader is after.
      this.#unfold(first, Math.min(first + this.#step / 2 - 1, last));
      this.#unfold(Math.max(last - this.#step / 2 + 1, first), last);
      this.#step *= 2;
      this.#draw();
      (this.#onPick ? this.row(first) : this.element).focus({ preventScroll: true });
    };
    return h("button.fold", { onclick }, `${counted(last - first + 1, "more line")}`);
  }

  #markedRow(number) {
    if (!this.#rows.has(number)) this.#rows.set(number, this.#newRow(number));
    const row = this.row(number);
    const mark = this.#marks.get(number);
    row.className = `line ${mark?.tone ?? ""}`;
    row.title = mark?.title ?? "";
    if (this.#onPick) row.ariaChecked = String(mark?.tone === "chosen");
    return row;
  }

  #newRow(number) {
    const row = h("div", lineText(this.#lines[number - 1], this.#marks.get(number)?.text));
    row.dataset.number = number;
    if (!this.#onPick) return row;
    return Object.assign(row, {
      role: "checkbox",
      tabIndex: number === this.#focused ? 0 : -1,
      onclick: () => getSelection().isCollapsed && this.#onPick(number),
      onfocus: () => {
        this.row(this.#focused).tabIndex = -1;
        this.#focused = number;
        row.tabIndex = 0;
      },
    });
  }

  #onKey(event) {
    const row = event.target.closest(".line");
    const rows = [...this.element.querySelectorAll(".line")];
    const at = rows.indexOf(row);
    const next = { ArrowDown: rows[at + 1], ArrowUp: rows[at - 1], Home: rows[0], End: rows.at(-1) }[event.key];
    if (!row || !(next || event.key === " ")) return;
    event.preventDefault();
    if (next) next.focus();
    else this.#onPick(Number(row.dataset.number));
  }
}

/** Of a long line, the part that holds the quoted text, with buttons for the rest. */
function lineText(line, quoted = "") {
  const element = h("span.text");
  const show = (start, end) => {
    const more = (count, ...range) => {
      const onclick = (event) => {
        event.stopPropagation(); // it is no click on the line
        show(...range);
      };
      return count > 0 && h("button.more-text", { onclick }, `… ${counted(count, "more character")} …`);
    };
    const text = printable(line.slice(start, end));
    return fill(element, more(start, 0, end), text, more(line.length - end, start, line.length));
  };
  const start = line.length > LONGEST_LINE ? placeOf(quoted, line) : 0;
  return show(start, start + LONGEST_LINE);
}

/** A quotation may lack a secret or a stretch of spaces, and may open with words that the line repeats. */
function placeOf(quoted, line) {
  const places = [];
  for (let at = 0; at < quoted.length; at += PROBE) {
    const probe = quoted.slice(at, at + PROBE);
    const found = line.indexOf(probe);
    if (found >= 0) places.push(Math.max(found - at, 0));
  }
  return Math.max(0, ...places);
}

/** Bring a row to the upper part of its panel, without moving the page. */
export function scrollWithin(row) {
  const panel = row?.closest(".scroller");
  if (!panel) return;
  panel.scrollTop += row.getBoundingClientRect().top - panel.getBoundingClientRect().top - panel.clientHeight / 3;
}
