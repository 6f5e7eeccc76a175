// Every change to a case, newest first, with a way back to an earlier text or advice.

import { callAsStaff } from "./api.js";
import { dialog } from "./dialog.js";
import { actionButton, capitalized, h, notice, outcomeBox, same, toast } from "./dom.js";
import { asLines, details, differences, when } from "./parts.js";
import { render } from "./router.js";

const STALE =
  "Someone else changed this case meanwhile, so nothing was done. This is their version: try again if need be.";

/** Make a change that has no text to lose, and show the case as it then is. */
export async function changeCase(item, method, path, message, json) {
  try {
    await callAsStaff(method, path, { json, revision: item.revision });
    await render();
    toast(message);
  } catch (error) {
    if (error.status !== 412) throw error;
    await render();
    document.querySelector("main header").after(Object.assign(notice("doubt", STALE), { role: "alert" }));
  }
}

export async function showHistory(item) {
  const path = `v1/cases/${item.id}`;
  const { items, original } = await callAsStaff("GET", `${path}/history?limit=10000`);
  const first = original ? caseAfter({}, original) : {};
  const states = items.map(({ entry }) => caseAfter(entry, first));
  const now = states.at(-1) ?? first;
  dialog("History", (close) => {
    const outcome = outcomeBox();
    const button = (label, method, route, json) =>
      actionButton("button", label, outcome, () => changeCase(item, method, `${path}/${route}`, "Brought back.", json));
    const textButton = (label, state, to) =>
      state.title && !same(textOf(state), textOf(now)) && button(label, "POST", "revert", { to });
    const adviceButton = ({ advice }) =>
      advice && advice !== now.advice && button("Bring back this advice", "PUT", "advice", { advice });
    const revisions = items.map(({ revision, action, at, by }, index) =>
      h(
        "details",
        { open: index === items.length - 1 },
        h("summary", h("b", `Revision ${revision}`), ` ${action} `, by && ["by ", h("b", by), " "], when(at)),
        changes(states[index - 1] ?? first, states[index]),
        h("div.row", textButton("Bring back this text", states[index], revision), adviceButton(states[index])),
      ),
    );
    return h(
      "div.stack.history",
      revisions.length ? revisions.reverse() : h("p", "This case has not been changed here."),
      outcome,
      h("div.row", h("button", { onclick: () => close() }, "Close"), textButton("Bring back the original", first, 0)),
    );
  });
}

/** The case that an entry gives on top of the original, without empty fields. An entry may only add to the original. */
function caseAfter(entry, original) {
  const extended = (name) => [...(original[name] ?? []), ...(entry[name] ?? [])];
  const text = entry.title ? entry : { ...original, signatures: extended("signatures"), sources: extended("sources") };
  const whole = { ...text, advice: entry.advice ?? original.advice, retired: entry.retired, layer: null, revision: 0 };
  return Object.fromEntries(Object.entries(whole).filter(([, value]) => value && value.length !== 0));
}

function textOf({ advice, retired, ...text }) {
  return Object.keys(text)
    .sort()
    .map((name) => [name, asLines(text[name])]);
}

function changes(before, after) {
  const change = (name) => [capitalized(name.replaceAll("_", " ")), differences(before[name], after[name])];
  return details(Object.fromEntries(Object.keys({ ...before, ...after }).map(change)));
}
