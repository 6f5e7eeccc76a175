// Adding a case from a log.

import { call, callAsStaff } from "./api.js";
import { CaseForm } from "./case-form.js";
import { actionButton, attempt, h, outcomeBox, pickFiles } from "./dom.js";
import { reportSaved } from "./parts.js";
import { joined, paste, readFile } from "./paste.js";
import { linePicker } from "./picker.js";
import { buttonLink, go } from "./router.js";

let givenLog = null;

/** The address says which log: `#paste` for the one that was diagnosed, `#log` for one given here. */
export async function addView() {
  const log = { "#paste": paste.answer && joined(paste.answer.logs), "#log": givenLog }[location.hash];
  if (!log) return askForLog();
  const { element } = await newCaseEditor(log, { button: buttonLink("add", "Use another log") });
  return h(
    "div.stack",
    h(
      "header.stack.tight",
      h("h1", "Add a case"),
      h("p.hint", "Only the signatures are stored, without secrets. The rest of the log is not."),
    ),
    element,
  );
}

/** The log's lines beside the form of a new case. Gives the `element` and the `form`. */
export async function newCaseEditor(log, { button = null, afterAdding = () => {} }) {
  const form = new CaseForm({}, { mayRename: true });
  const picker = await linePicker(log, form);
  form.load(form.value());
  const add = adder();
  const save = async (fields) => {
    const added = await add(fields);
    await afterAdding();
    await go(`cases/${added.id}`);
    reportSaved("Added. It answers from now on.", added);
  };
  const saveButton = form.saveButton("button.primary", "Save the case", save);
  return { element: h("div.split", picker, form.render(saveButton, button)), form };
}

/** A function that adds a case once, even if an answer is lost: the id is settled first, so that it can be looked up. */
function adder() {
  let unanswered = null;
  const absent = (error) => (error.status === 404 ? null : Promise.reject(error));
  return async (fields) => {
    const stored = unanswered && (await call("GET", `v1/cases/${unanswered.id}`).catch(absent));
    if (stored?.revision === 1 && stored.title === unanswered.title && stored.cause === unanswered.cause)
      return callAsStaff("PUT", `v1/cases/${stored.id}`, { json: { ...fields, id: stored.id }, revision: 1 });
    const id =
      fields.id ?? unanswered?.id ?? (await call("POST", "page/new-id", { json: { title: fields.title ?? "" } }));
    try {
      return await callAsStaff("POST", "v1/cases", { json: { ...fields, id } });
    } catch (error) {
      if (!error.status || error.status >= 500) unanswered = { ...fields, id };
      throw error;
    }
  };
}

function askForLog() {
  const textarea = h("textarea.mono.starts", { rows: 12, wrap: "off", spellcheck: false });
  const outcome = outcomeBox();
  const use = async (log) => {
    if (!log.trim()) throw new Error("paste a log first.");
    await call("POST", "v1/preview", { json: { log, signatures: [] } }); // says what is wrong with it
    givenLog = log;
    await go("add#log");
  };
  const choose = () => pickFiles().then(([file]) => attempt({}, outcome, () => readFile(file).then(use)));
  return h(
    "div.narrow.stack",
    h("h1", "Add a case"),
    h(
      "label.field",
      h("span", "A log that shows the fault"),
      h("small", "Next you choose the lines that name it, and write the fix."),
      textarea,
    ),
    outcome,
    h(
      "div.row",
      actionButton("button.primary", "Continue", outcome, () => use(textarea.value)),
      h("button", { onclick: choose }, "Choose a file"),
    ),
  );
}
