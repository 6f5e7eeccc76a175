// One case at its permanent address, and what staff can do with it.

import { call, callAsStaff } from "./api.js";
import { labels } from "./cases.js";
import { CaseForm } from "./case-form.js";
import { dialog } from "./dialog.js";
import { actionButton, copy, h, notice, outcomeBox, prose } from "./dom.js";
import { textField } from "./fields.js";
import { Form } from "./form.js";
import { changeCase, showHistory } from "./history.js";
import { basisOf, causeAndFix, details, LAYERS, reportSaved, section, sourceLinks } from "./parts.js";
import { address, buttonLink, go, link, mayDiscard, render } from "./router.js";

export async function caseView(id) {
  const item = await call("GET", `v1/cases/${id}`);
  const signatures = [...item.signatures, ...item.relayed_signatures, ...item.stderr_signatures];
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
    item.fix.some((step) => /\{[a-z][\w.]*\}/.test(step)) &&
      h("p.hint", "Names in {braces} are filled in when you ", link("", "paste the log"), "."),
    item.questions.length > 0 &&
      section(
        "People ask",
        h(
          "ul.signatures",
          item.questions.map((text) => h("li", text)),
        ),
      ),
    item.when && section("It applies when", h("ul.signatures", h("li", h("samp", item.when)))),
    signatures.length > 0 &&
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
    actionButton("button", label, outcome, () => changeCase(item, method, route, message));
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
  const path = `v1/cases/${item.id}`;
  const hint = "Shown above the fix, and kept through upgrades. Put commands in `backticks`. Empty removes it.";
  const field = textField("Advice", hint, { tag: "textarea", rows: 5 });
  const form = new Form({ advice: field }, item, () => call("GET", path));
  const build = (close) => {
    const save = async (sent, revision) => {
      const saved = await callAsStaff("PUT", `${path}/advice`, { json: { advice: sent.advice ?? null }, revision });
      await render();
      reportSaved("Saved.", saved, adviceThatStays(sent, saved));
    };
    return h(
      "div.stack",
      field.element,
      form.outcome,
      h(
        "div.row",
        form.saveButton("button.primary", "Save advice", save),
        h("button.quiet", { onclick: () => mayDiscard() && close() }, "Cancel"),
      ),
    );
  };
  await dialog("Site advice", build, () => form.isChanged());
  form.unguard();
}

const adviceThatStays = (sent, saved) =>
  !sent.advice && saved.advice ? ["The advice shown now comes from a site case file. Remove it there."] : [];

export async function editView(id) {
  const path = `v1/cases/${id}`;
  const item = await call("GET", path);
  const form = new CaseForm(item, { reread: () => call("GET", path) });
  const save = async (json, revision) => {
    const saved = await callAsStaff("PUT", path, { json, revision });
    await go(`cases/${id}`);
    reportSaved("Saved.", saved, adviceThatStays(json, saved));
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
