// Every change to a case, newest first, with a way back to an earlier text.

import { callAsStaff } from "./api.js";
import { actionButton, dialog, h, outcomeBox, toast } from "./dom.js";
import { details } from "./parts.js";
import { render } from "./router.js";

const asLines = (value) =>
  [value ?? []].flat().map((part) => (typeof part === "object" ? Object.values(part).join(" ") : String(part)));

function differences(before, after) {
  const change = (name) => {
    const [old, now] = [asLines(before[name]), asLines(after[name])];
    if (String(old) === String(now)) return null;
    const removed = old.filter((line) => !now.includes(line)).map((line) => h("del", line));
    return [removed, now.map((line) => h(old.includes(line) ? "div" : "ins", line))];
  };
  return details(Object.fromEntries(Object.keys({ ...before, ...after }).map((name) => [name, change(name)])));
}

export async function showHistory(item) {
  const { items } = await callAsStaff("GET", `v1/cases/${item.id}/history?limit=10000`);
  dialog("History", (close) => {
    const outcome = outcomeBox();
    const revertButton = (label, to) =>
      actionButton("button", label, outcome, async () => {
        await callAsStaff("POST", `v1/cases/${item.id}/revert`, { json: { to }, revision: item.revision });
        close();
        await render();
        toast("Brought back.");
      });
    const revisions = items.map(({ revision, action, at, entry }, index) =>
      h(
        "details",
        { open: index === items.length - 1 },
        h(
          "summary",
          h("b", `Revision ${revision}`),
          ` ${action} `,
          h("time.hint", { dateTime: at }, new Date(at).toLocaleString()),
        ),
        differences(items[index - 1]?.entry ?? { id: item.id }, entry),
        entry.title && index < items.length - 1 && revertButton("Bring back this text", revision),
      ),
    );
    const hidesOriginal = item.layer === "database" && !["added", "imported"].includes(items[0]?.action);
    return h(
      "div.stack.history",
      revisions.length ? revisions.reverse() : h("p", "This case has not been changed here."),
      outcome,
      h(
        "div.row",
        h("button", { onclick: close }, "Close"),
        hidesOriginal && revertButton("Bring back the original", 0),
      ),
    );
  });
}
