// One case at its permanent address, and what staff can do with it.

import { call, callAsStaff } from "./api.js";
import { labels } from "./cases.js";
import { actionButton, copy, dialog, h, notice, outcomeBox, prose, toast } from "./dom.js";
import { CaseForm } from "./form.js";
import { showHistory } from "./history.js";
import { basisOf, causeAndFix, details, LAYERS, section, sourceLinks } from "./parts.js";
import { address, buttonLink, go, link, render } from "./router.js";

export async function caseView(id) {
  const item = await call("GET", `v1/cases/${id}`);
  const signatures = [...item.signatures, ...item.relayed_signatures];
  return h(
    "article.narrow.stack",
    h(
      "header.stack.tight",
      h("div.row", link("cases", "Cases"), h("span.hint", `/ ${item.id}`)),
      h("h1", prose(item.title)),
      h("div.row", labels(item)),
    ),
    item.retired && notice("doubt", "This case is retired. It answers no paste."),
    causeAndFix(item),
    section(
      "It answers to",
      h(
        "ul.signatures",
        signatures.map((text) => h("li", h("samp", text))),
      ),
    ),
    details({
      Basis: basisOf(item),
      Versions: item.versions,
      Platforms: item.platforms.join(", "),
      Explains: item.explains.map((other, index) => [index > 0 && ", ", link(`cases/${other}`, other)]),
      Sources: sourceLinks(item.sources),
      Origin: `${LAYERS[item.layer]}${item.revision ? `, revision ${item.revision}` : ""}`,
    }),
    toolbar(item),
  );
}

function toolbar(item) {
  const path = `v1/cases/${item.id}`;
  const outcome = outcomeBox();
  const change = (label, method, route, message) =>
    actionButton("button", label, outcome, async () => {
      await callAsStaff(method, route, { revision: item.revision });
      await render();
      toast(message);
    });
  return h(
    "footer.stack.toolbar",
    h(
      "div.row",
      h("button", { onclick: () => copy(address(`cases/${item.id}`), "Copied the address.") }, "Copy link"),
      h(
        "div.row.push",
        { role: "group", "aria-label": "For staff" },
        h("button", { onclick: () => advise(item) }, "Site advice"),
        buttonLink(`cases/${item.id}/edit`, "Revise"),
        actionButton("button", "History", outcome, () => showHistory(item)),
        item.retired
          ? change("Restore", "POST", `${path}/restore`, "Restored.")
          : change("Retire", "DELETE", path, "Retired. Restore brings it back."),
      ),
    ),
    outcome,
  );
}

async function advise(item) {
  const isSaved = await dialog("Site advice", (close) => {
    const text = h("textarea", { rows: 5, value: item.advice ?? "" });
    const outcome = outcomeBox();
    const save = async () => {
      await callAsStaff("PUT", `v1/cases/${item.id}/advice`, { json: { advice: text.value }, revision: item.revision });
      close(true);
    };
    return h(
      "div.stack",
      h(
        "label.field",
        h("span", "Advice"),
        h("small", "Shown above the fix, and kept through upgrades. Put commands in `backticks`. Empty removes it."),
        text,
      ),
      outcome,
      h(
        "div.row",
        actionButton("button.primary", "Save advice", outcome, save),
        h("button.quiet", { onclick: () => close() }, "Cancel"),
      ),
    );
  });
  if (isSaved) await render();
}

export async function editView(id) {
  const path = `v1/cases/${id}`;
  const item = await call("GET", path);
  const form = new CaseForm(item, { reread: () => call("GET", path) });
  const save = async (json, revision) => {
    await callAsStaff("PUT", path, { json, revision });
    await go(`cases/${id}`);
    toast("Saved.");
  };
  return h(
    "div.narrow.stack",
    h(
      "header.stack.tight",
      h("div.row", link("cases", "Cases"), h("span.hint", "/"), link(`cases/${id}`, item.id)),
      h("h1", "Revise the case"),
    ),
    item.layer !== "database" &&
      notice(
        "advice",
        "Your version will hide the original, and later changes to that will not reach it. To add local details only, use site advice.",
      ),
    form.render(form.saveButton("button.primary", "Save", save), buttonLink(`cases/${id}`, "Cancel")),
  );
}
