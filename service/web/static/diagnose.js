// The first view: paste or drop a log, and see it beside its diagnosis.

import { call, send } from "./api.js";
import { diagnosisPanel, marksOf } from "./diagnosis.js";
import { actionButton, attempt, copy, counted, dialog, h, outcomeBox, pickFiles } from "./dom.js";
import { EXAMPLE } from "./example.js";
import { LogView, scrollWithin } from "./log.js";
import { paste, pastedText, readFiles } from "./paste.js";
import { address, buttonLink, go, whenShown } from "./router.js";

const TONES = {
  decisive: "Decisive",
  also: "Also found",
  unexplained: "Not explained",
  symptom: "Symptom",
  harmless: "Harmless",
};
const form = document.getElementById("paste");
const textarea = form.elements.log;
const isHere = () => location.href.split(/[?#]/)[0] === address("");

/** The answer has a history entry of its own, so Back leads to the paste, and from a case to the answer. */
export function diagnoseView() {
  if (paste.answer && location.hash === "#answer") return answerView();
  form.hidden = false;
  return form;
}

function diagnose(read) {
  return attempt(form.querySelector("[type=submit]"), form.querySelector(".outcome"), async () => {
    const logs = await read();
    const answer = await call("POST", "page/answer", { json: { files: Object.fromEntries(logs) } });
    Object.assign(paste, { logs, answer });
    if (isHere()) await go("#answer");
  });
}

form.onsubmit = (event) => {
  event.preventDefault();
  diagnose(() => {
    if (!textarea.value.trim()) throw new Error("paste a log first.");
    return new Map([["-", textarea.value]]);
  });
};
textarea.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
form.elements.choose.onclick = () => pickFiles().then((files) => diagnose(() => readFiles(files)));
form.elements.example.onclick = () => diagnose(() => new Map([["-", EXAMPLE]]));

const hasFiles = (event) => event.dataTransfer.types.includes("Files");
addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault(); // on every view, or the browser would open the file in place of the page
  event.dataTransfer.dropEffect = isHere() ? "copy" : "none";
  document.body.classList.toggle("is-dropping", isHere());
});
addEventListener("dragleave", () => document.body.classList.remove("is-dropping"));
addEventListener("drop", async (event) => {
  document.body.classList.remove("is-dropping");
  if (!hasFiles(event) || !isHere()) return;
  event.preventDefault();
  const files = [...event.dataTransfer.files];
  if (!form.isConnected) await go("");
  diagnose(() => readFiles(files));
});

function answerView() {
  const { diagnosis, reply } = paste.answer;
  const marks = marksOf(diagnosis);
  const views = new Map(
    [...paste.logs].map(([name, text]) => [name, new LogView(text, name === "-" ? "Your log" : name)]),
  );
  for (const [name, view] of views) view.mark(marks.filter((mark) => mark.file === name));
  const rowOf = (span) => span && views.get(span.file)?.row(span.line);
  const reveal = (span) => {
    rowOf(span)?.scrollIntoView({ block: "center" });
    rowOf(span)?.animate({ opacity: [0.2, 1] }, 600);
  };
  whenShown(() => scrollWithin(rowOf(marks[0])));

  const outcome = outcomeBox();
  const actions = h(
    "div.row",
    h("button.primary", { onclick: () => copy(reply, "Copied the ticket reply.") }, "Copy ticket reply"),
    actionButton("button", "Make safe to share", outcome, showRedacted),
    buttonLink("add", "Add as a case"),
  );
  const lines = [...views.values()].reduce((sum, view) => sum + view.length, 0);
  const tones = Object.keys(TONES).filter((tone) => marks.some((mark) => mark.tone === tone));
  return h(
    "div.split",
    diagnosisPanel(diagnosis, reveal, [actions, outcome]),
    h(
      "aside.panel.sticky",
      { "aria-label": "The log" },
      h(
        "header.row",
        h("h2", views.size > 1 ? "Your logs" : "Your log"),
        h("span.hint", counted(lines, "line")),
        h("button.quiet.push", { onclick: () => startOver(pastedText()) }, "Edit"),
        h("button.quiet", { onclick: () => startOver("") }, "New paste"),
      ),
      h(
        "div.scroller",
        [...views].map(([name, view]) => [name !== "-" && h("h3.file", name), view.element]),
      ),
      tones.length > 0 &&
        h(
          "footer.row",
          tones.map((tone) => h(`span.key.${tone}`, TONES[tone])),
        ),
    ),
  );
}

function startOver(text) {
  textarea.value = text;
  if (!text) Object.assign(paste, { logs: new Map(), answer: null });
  go("");
}

async function showRedacted() {
  const text = await (await send("POST", "v1/redact", { json: { text: pastedText() } })).text();
  const view = new LogView(text, "The redacted log");
  view.mark([]);
  dialog("Safe to share", (close) =>
    h(
      "div.stack.wide",
      h("p", "Users, hosts and addresses have stand-ins, and secrets are gone. Read it through before you post it."),
      h("div.panel", h("div.scroller", view.element)),
      h(
        "div.row",
        h(
          "button.primary",
          { autofocus: true, onclick: () => copy(text, "Copied the redacted log.").then(close) },
          "Copy",
        ),
        h("button.quiet", { onclick: close }, "Close"),
      ),
    ),
  );
}
