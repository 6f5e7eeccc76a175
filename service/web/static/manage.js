// Export, import and backup.

import { callAsStaff } from "./api.js";
import { confirmed } from "./dialog.js";
import { actionButton, attempt, capitalized, fill, h, notice, outcomeBox, pickFiles, prose, saveFile } from "./dom.js";
import { readFile } from "./paste.js";

export function manageView() {
  return h(
    "div.narrow.stack",
    h(
      "header.stack.tight",
      h("h1", "Manage"),
      h("p.hint", "For staff. These cover what was added here; stock cases come with each release."),
    ),
    h(
      "ul.listing.tasks",
      download(
        "Export",
        "Added cases, revisions of stock cases, advice and retirements, as a zip of case files to keep in git.",
        "v1/export",
        "application/zip",
        "cases.zip",
      ),
      importing(),
      download(
        "Back up",
        "The whole database, with history and drafts, taken while the service runs. To restore it, put it in place of the database file.",
        "v1/backup",
        "application/vnd.sqlite3",
        "backup.db",
      ),
    ),
  );
}

const task = (title, text, button, outcome) =>
  h("li", h("div", h("h2", title), h("p.hint", prose(text))), button, outcome);

function download(title, text, path, expected, name) {
  const outcome = outcomeBox();
  const dated = () => `condor-kb-${name.replace(".", `-${new Date().toISOString().slice(0, 10)}.`)}`;
  const save = async () => saveFile(await callAsStaff("GET", path, { expected }), dated());
  return task(title, text, actionButton("button", title, outcome, save), outcome);
}

const OVERRULED = {
  force: ["These would not pass in Add", "Import anyway"],
  replace: ["Replace cases that differ from the files?", "Replace them"],
};

/** A refusal that a flag can overrule ends by naming the flag. Gives null if the user lets it stand. */
async function store(body, flags = []) {
  try {
    return await callAsStaff("POST", `v1/import?${flags.map((flag) => `${flag}=true`).join("&")}`, body);
  } catch (error) {
    const [, causes, flag] = error.message.match(/(.*); \?(force|replace)=true /s) ?? [];
    if (!flag) throw error;
    const list = flag === "force" ? causes.split(/; (?=[a-z0-9-]+: )/) : [`${capitalized(causes)}.`];
    const paragraphs = list.map((cause) => h("p", cause));
    return (await confirmed(...OVERRULED[flag], paragraphs)) ? store(body, [...flags, flag]) : null;
  }
}

async function bodyOf(files) {
  if (files.length === 1) return { file: files[0] };
  const texts = {};
  for (const file of files)
    texts[file.name] = await readFile(file).catch((error) => {
      throw error.status === 422 ? new Error(`not a case file: ${file.name}. A zip must be imported alone.`) : error;
    });
  return { json: { files: texts } };
}

function importing() {
  const outcome = outcomeBox();
  const upload = async (files) => {
    const result = await store(await bodyOf(files));
    if (!result) return fill(outcome, notice("doubt", "Nothing was imported."));
    const { cases, changed, removed = [] } = result;
    fill(
      outcome,
      notice("good", `Imported: ${changed} new or changed, ${cases - changed} already the same.`),
      removed.map((sentence) => notice("doubt", sentence)),
    );
  };
  const onclick = () => pickFiles(".zip,.yaml,.yml").then((files) => attempt(button, outcome, () => upload(files)));
  const button = h("button", { onclick }, "Import");
  return task(
    "Import",
    "Case files, or a zip of them. All are stored or none; what they replace stays in the history.",
    button,
    outcome,
  );
}
