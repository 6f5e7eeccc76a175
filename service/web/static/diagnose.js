// The first view: paste or drop logs, and get their diagnosis.

import { answerView } from "./answer.js";
import { failureNotice, fill, h, pickFiles } from "./dom.js";
import { EXAMPLE } from "./example.js";
import { addFiles, ask, gather, incidentOf, paste } from "./paste.js";
import { questionView } from "./question.js";
import { address, go } from "./router.js";

const form = document.getElementById("paste");
const textarea = form.elements.log;
const outcome = form.querySelector(".outcome");
const progress = form.querySelector(".progress");
const isHere = () => location.href.split(/[?#]/)[0] === address("");
let running = null;
let isAnswerNew = false;

/** The answer has a history entry of its own, so Back leads to the paste, and from a case to the answer. */
export async function diagnoseView() {
  if (!paste.answer || location.hash !== "#answer") {
    form.hidden = false;
    showFiles();
    return form;
  }
  if (!isAnswerNew) keepAnswer(await ask(paste.answer, { counted: false })); // the cases may have changed since
  isAnswerNew = false;
  if (paste.answer.diagnosis.is_question) return questionView(paste.answer, { edit, startOver });
  return answerView(paste.answer, { edit, startOver, addMore: () => pickFiles().then(takeFiles) });
}

function keepAnswer(answer) {
  paste.answer = answer;
  document.querySelector(".top nav a").href = address(answer ? "#answer" : "");
}

/** A new diagnosis takes the place of one that is still running. */
async function diagnose(read = (signal) => gather(textarea.value, signal), counted = true) {
  running?.abort();
  const { signal } = (running = new AbortController());
  progress.hidden = false;
  fill(outcome);
  showFiles();
  try {
    keepAnswer(await ask(await read(signal), { signal, counted }));
    isAnswerNew = isHere();
    if (isHere()) await go("#answer");
  } catch (error) {
    if (!signal.aborted) fill(outcome, failureNotice(error));
  } finally {
    if (signal === running.signal) progress.hidden = true;
    showFiles();
  }
}

async function takeFiles(files) {
  addFiles(files);
  if (!form.isConnected) await go("");
  await diagnose();
}

function showFiles() {
  const remove = (added) => {
    running?.abort();
    paste.files = paste.files.filter((other) => other !== added);
    showFiles();
    textarea.focus();
  };
  const chip = (added) =>
    h(
      "li",
      h("samp", added.name),
      h("button.quiet.remove", { "aria-label": `Remove ${added.name}`, onclick: () => remove(added) }, "×"),
    );
  fill(form.querySelector(".files"), paste.files.map(chip));
}

/** Back to the paste. A log that came alone goes into the box, where it can be changed. */
function edit() {
  const { logs, request } = paste.answer;
  if (logs.size === 1 && !request.bundle) [textarea.value, paste.files] = [[...logs.values()][0], []];
  go("");
}

function startOver() {
  [textarea.value, paste.files] = ["", []];
  keepAnswer(null);
  go("");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  diagnose();
});
textarea.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
form.elements.choose.addEventListener("click", () => pickFiles().then(takeFiles));
form.elements.example.addEventListener("click", () => diagnose(() => incidentOf(EXAMPLE), false));
form.elements.cancel.addEventListener("click", () => {
  running.abort();
  textarea.focus();
});

const hasFiles = (event) => event.dataTransfer.types.includes("Files");
addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault(); // on every view, or the browser would open the file in place of the page
  event.dataTransfer.dropEffect = isHere() ? "copy" : "none";
  document.body.classList.toggle("is-dropping", isHere());
});
addEventListener("dragleave", () => document.body.classList.remove("is-dropping"));
addEventListener("drop", (event) => {
  document.body.classList.remove("is-dropping");
  if (!hasFiles(event) || !isHere()) return;
  event.preventDefault();
  takeFiles([...event.dataTransfer.files]);
});
