// The logs with stand-ins for names and without secrets, to read, copy or save.

import { call } from "./api.js";
import { dialog } from "./dialog.js";
import { copy, h, saveFile } from "./dom.js";
import { printable } from "./log.js";

export async function showShareable(logs) {
  const blob = await call("POST", "v1/redact", { json: { files: Object.fromEntries(logs) }, expected: "text/plain" });
  const text = await blob.text();
  // The browser lays out only the pieces in view, but searches all, so megabytes can be scrolled through.
  const pieces = text.match(/(?:[^\n]*\n|[^\n]+){1,500}/g).map((piece) => h("div.written", printable(piece)));
  dialog("Safe to share", (close) =>
    h(
      "div.stack.wide",
      h("p", "Users, hosts and addresses have stand-ins, and secrets are gone. Read it through before you post it."),
      h(
        "div.panel",
        h("div.scroller.whole.mono", { role: "group", "aria-label": "The redacted log", tabIndex: 0 }, pieces),
      ),
      h(
        "div.row",
        h(
          "button.primary",
          { autofocus: true, onclick: () => copy(text, "Copied the redacted log.").then(close) },
          "Copy",
        ),
        h("button", { onclick: () => saveFile(blob, "redacted.log") }, "Save as a file"),
        h("button.quiet", { onclick: close }, "Close"),
      ),
    ),
  );
}
