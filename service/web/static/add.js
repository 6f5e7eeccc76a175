// Adding a case from the paste in front of you.

import { call, callAsStaff } from "./api.js";
import { actionButton, h, outcomeBox, toast } from "./dom.js";
import { CaseForm } from "./form.js";
import { paste, pastedText } from "./paste.js";
import { linePicker } from "./picker.js";
import { go, render } from "./router.js";

export async function addView() {
  if (!paste.logs.size) return askForLog();
  const form = new CaseForm({}, { mayRename: true });
  const picker = await linePicker(pastedText(), form);
  form.load(form.value());
  const save = async (json) => {
    const added = await callAsStaff("POST", "v1/cases", { json });
    paste.answer = null; // it no longer holds
    await go(`cases/${added.id}`);
    toast("Added. It answers from now on.");
  };
  const otherLog = () => {
    if (form.isChanged() && !confirm("Leave without saving?")) return;
    Object.assign(paste, { logs: new Map(), answer: null });
    render();
  };
  return h(
    "div.stack",
    h(
      "header.stack.tight",
      h("h1", "Add a case"),
      h("p.hint", "Only the signatures are stored, without secrets. The rest of the log is not."),
    ),
    h(
      "div.split",
      picker,
      form.render(
        form.saveButton("button.primary", "Save the case", save),
        h("button.quiet", { onclick: otherLog }, "Use another log"),
      ),
    ),
  );
}

function askForLog() {
  const textarea = h("textarea.mono.starts", { rows: 12, wrap: "off", spellcheck: false });
  const outcome = outcomeBox();
  const next = async () => {
    await call("POST", "v1/preview", { json: { log: textarea.value, signatures: [] } }); // says what is wrong with it
    Object.assign(paste, { logs: new Map([["-", textarea.value]]), answer: null });
    await render();
  };
  return h(
    "div.narrow.stack",
    h("h1", "Add a case"),
    h(
      "label.field",
      h("span", "A log that shows the fault"),
      h("small", "Next you choose its telling lines and write the fix."),
      textarea,
    ),
    outcome,
    h("div.row", actionButton("button.primary", "Continue", outcome, next)),
  );
}
