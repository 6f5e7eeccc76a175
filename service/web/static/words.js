// The words of each signature as buttons: a click marks a word as one that varies, which the signature writes as "...".

import { fill, h } from "./dom.js";

const GAP = "...";
const WORD = /(\.\.\.|\{\w+\}|[\p{L}\p{N}_/~]+(?:[.@:-]{1,2}[\p{L}\p{N}_/~]+)*)/u;

/** `replace(old, text)` changes a signature. Gives the element, and `show(signatures)` with each one's log `line`. */
export function wordMarker(replace) {
  const element = h("div.words.stack.tight");
  const known = new Map(); // signature -> its parts, which remember the words behind each gap
  let shown;

  function row({ text, line }) {
    const parts = known.get(text) ?? partsOf(text, line);
    const toggle = (part, button) => {
      const before = textOf(parts);
      part.varies = !part.varies;
      button.ariaPressed = String(part.varies);
      known.delete(before);
      known.set(textOf(parts), parts);
      shown = shown.map((signature) => (signature === before ? textOf(parts) : signature));
      replace(before, textOf(parts));
    };
    const word = (part) => {
      const button = h("button", { "aria-pressed": part.varies, onclick: () => toggle(part, button) }, part.text);
      return button;
    };
    return h(
      "p.mono",
      parts.map((part) => (part.isWord ? word(part) : part.text)),
    );
  }

  function show(signatures) {
    const texts = signatures.map(({ text }) => text);
    if (String(texts) === String(shown)) return; // or the clicked word would lose the focus
    shown = texts;
    const hint = h("p.hint", "Click the words that will differ in the next log, such as a name or a module.");
    fill(element, signatures.length > 0 && [hint, signatures.map(row)]);
  }
  return { element, show };
}

const split = (text, varies) =>
  text.split(WORD).map((piece, index) => ({ text: piece, isWord: index % 2 === 1 && piece !== GAP, varies }));

/** Where the log's line shows what a gap stands for, its words are there to be clicked back in. */
function partsOf(signature, line = "") {
  const pieces = signature.split(GAP);
  const literal = (text) => text.replace(/[^\p{L}\p{N}\s]/gu, (sign) => `\\u{${sign.codePointAt(0).toString(16)}}`);
  const pattern = pieces.map(literal).join("(\\S.{0,200}?)") + (pieces.at(-1) ? "" : "(?!\\S)");
  const [, ...gaps] = (pieces.length < 5 && line.replace(/\s+/g, " ").match(new RegExp(pattern, "u"))) || [];
  if (!gaps.length || !pieces[0]) return split(signature, false);
  return pieces.flatMap((piece, index) => [
    ...split(piece, false),
    ...(index < gaps.length ? [{ text: gaps[index], isWord: true, varies: true }] : []),
  ]);
}

function textOf(parts) {
  const text = parts.map((part) => (part.isWord && part.varies ? GAP : part.text)).join("");
  return text.replace(/\.\.\.(?: \.\.\.)+/g, GAP);
}
