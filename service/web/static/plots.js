// Two kinds of plot, drawn with plain elements so that they follow the page's width, colours and type.

import { h } from "./dom.js";

const MOST_TICKS = 4;

function sized(element, share) {
  element.style.setProperty("--share", share);
  return element;
}

/** Round whole numbers from 0 to at least `highest`. */
function ticksUpTo(highest) {
  const power = 10 ** Math.max(Math.floor(Math.log10(highest / MOST_TICKS)), 0);
  const step = power * [1, 2, 5, 10].find((factor) => factor * power * MOST_TICKS >= highest);
  return Array.from({ length: Math.max(Math.ceil(highest / step), 1) + 1 }, (_, index) => index * step);
}

/** `columns` holds {label, values}, with a value for each of the `series`, which maps class names to labels. */
export function stackedColumns(caption, columns, series) {
  const names = Object.keys(series);
  const total = ({ values }) => names.reduce((sum, name) => sum + values[name], 0);
  const ticks = ticksUpTo(Math.max(1, ...columns.map(total)));
  const top = ticks.at(-1);
  const column = ({ label, values }) =>
    h(
      "div",
      { title: [label, ...names.map((name) => `${series[name]}: ${values[name]}`)].join("\n") },
      names.map((name) => sized(h(`span.${name}`), values[name] / top)),
    );
  const labelled = [columns[0], columns[Math.floor(columns.length / 2)], columns.at(-1)];
  return h(
    "figure.stack.tight",
    h(
      "div.row.legend",
      names.map((name) => h(`span.key.${name}`, series[name])),
    ),
    h(
      "div.plot",
      { role: "img", "aria-label": caption },
      ticks.map((tick) => sized(h("div.tick", h("span", tick.toLocaleString("en"))), tick / top)),
      h("div.stacks", columns.map(column)),
    ),
    h(
      "div.axis",
      labelled.map(({ label }) => h("span", label)),
    ),
    h("details.more", h("summary", "As a table"), table(columns.filter(total).reverse(), series)),
  );
}

function table(columns, series) {
  const row = (tag, cells) =>
    h(
      "tr",
      cells.map((cell) => h(tag, cell.toLocaleString("en"))),
    );
  const rows = columns.map(({ label, values }) =>
    row("td", [label, ...Object.keys(series).map((name) => values[name])]),
  );
  return h("table", h("thead", row("th", ["", ...Object.values(series)])), h("tbody", rows));
}

/** `rows` holds {label, figure, parts}; `parts` maps class names to the lengths of a bar's pieces. */
export function bars(rows) {
  const longest = Math.max(...rows.map(({ parts }) => Object.values(parts).reduce((a, b) => a + b)));
  const bar = (parts) => Object.entries(parts).map(([name, length]) => sized(h(`span.${name}`), length / longest));
  return h(
    "ol.bars",
    rows.map(({ label, figure, parts }) => h("li", label, h("span.figure", figure), h("div.bar", bar(parts)))),
  );
}
