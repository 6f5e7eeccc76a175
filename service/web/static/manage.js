// Export, import and backup.

import { callAsStaff, sendAsStaff } from "./api.js";
import { actionButton, attempt, capitalized, fill, h, notice, outcomeBox, pickFiles, prose } from "./dom.js";
import { readFiles } from "./paste.js";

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
        "cases",
        "zip",
      ),
      importing(),
      download(
        "Back up",
        "The whole database, with history and drafts, taken while the service runs. To restore it, put it in place of the database file.",
        "v1/backup",
        "backup",
        "db",
      ),
    ),
  );
}

const task = (title, text, button, outcome) =>
  h("li", h("div", h("h2", title), h("p.hint", prose(text))), button, outcome);

function download(title, text, path, name, extension) {
  const outcome = outcomeBox();
  const save = async () => {
    const href = URL.createObjectURL(await (await sendAsStaff("GET", path)).blob());
    h("a", { href, download: `condor-kb-${name}-${new Date().toISOString().slice(0, 10)}.${extension}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return task(title, text, actionButton("button", title, outcome, save), outcome);
}

function importing() {
  const outcome = outcomeBox();
  const upload = async (files) => {
    const isZip = files.length === 1 && /\.zip$/i.test(files[0].name);
    const body = isZip ? { file: files[0] } : { json: { files: Object.fromEntries(await readFiles(files)) } };
    const store = (replace) => callAsStaff("POST", `v1/import?replace=${replace}`, body);
    const { cases, changed } = await store(false).catch((error) => {
      if (error.status !== 409) throw error;
      const cause = error.message.split(";")[0];
      if (confirm(`${capitalized(cause)}.\n\nReplace the cases that differ from the files?`)) return store(true);
      throw new Error(cause);
    });
    fill(outcome, notice("good", `Imported: ${changed} new or changed, ${cases - changed} already the same.`));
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
