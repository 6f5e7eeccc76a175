// Combining two editors' changes to one text or list, so that nothing which either of them wrote is lost.

import { same } from "./dom.js";

const SENTENCE_BREAK = /(?<=[.!?])(?=\s)|(?=\n)/;

/** Gives `{value, overlaps}`. Where both changed the same item, `overlaps` is true and both versions are there. */
export function mergeLists(base, theirs, mine) {
  const [their, my] = [changes(base, theirs), changes(base, mine)];
  const isOnlyMine = (item) => !their.added.flat().some((other) => same(item, other));
  const value = [];
  let overlaps = false;
  for (let place = 0; place <= base.length; place++) {
    const onlyMine = my.added[place].filter(isOnlyMine);
    value.push(...their.added[place], ...onlyMine);
    if (their.kept.has(place) && my.kept.has(place)) value.push(base[place]);
    overlaps ||= their.added[place].length > 0 && onlyMine.length > 0;
  }
  return { value, overlaps };
}

/** The same for a text, sentence by sentence. */
export function mergeTexts(base, theirs, mine) {
  const sentences = (text) => (text ? ` ${text}`.split(SENTENCE_BREAK) : []);
  const { value, overlaps } = mergeLists(sentences(base), sentences(theirs), sentences(mine));
  // Two versions of a title have no full stop to tell them apart.
  const runsOn = (index) => index > 0 && !/[.!?]$/.test(value[index - 1]) && !value[index].startsWith("\n");
  const text = value.map((sentence, index) => (runsOn(index) ? ` /${sentence}` : sentence)).join("");
  return { value: text.trim() || null, overlaps };
}

/** Which places of `base` an edit `kept`, and the items that it `added` at each place. */
function changes(base, edited) {
  const kept = new Set();
  const added = Array.from({ length: base.length + 1 }, () => []);
  let [place, index] = [0, 0];
  for (const [keptPlace, keptIndex] of [...commonItems(base, edited), [base.length, edited.length]]) {
    // Each new item stands where the one that it replaced stood.
    for (; index < keptIndex; index++) added[Math.min(place++, keptPlace)].push(edited[index]);
    if (keptPlace < base.length) kept.add(keptPlace);
    [place, index] = [keptPlace + 1, keptIndex + 1];
  }
  return { kept, added };
}

/** The longest common subsequence, as pairs of places. */
function commonItems(first, second) {
  const [a, b] = [first, second].map((items) => items.map((item) => JSON.stringify(item)));
  const lengths = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--)
    for (let j = b.length - 1; j >= 0; j--)
      lengths[i][j] = a[i] === b[j] ? lengths[i + 1][j + 1] + 1 : Math.max(lengths[i + 1][j], lengths[i][j + 1]);
  const pairs = [];
  for (let [i, j] = [0, 0]; i < a.length && j < b.length;) {
    if (a[i] === b[j]) pairs.push([i++, j++]);
    else if (lengths[i + 1][j] >= lengths[i][j + 1]) i++;
    else j++;
  }
  return pairs;
}
