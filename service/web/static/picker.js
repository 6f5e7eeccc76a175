// A log beside a case's form: click lines to make signatures, and see what the log would get with the case saved.

import { call } from "./api.js";
import { isAnswered } from "./diagnosis.js";
import { attempt, debounced, fill, h, notice, turns } from "./dom.js";
import { LogView, scrollWithin } from "./log.js";
import { caseLink } from "./parts.js";
import { whenShown } from "./router.js";
import { wordMarker } from "./words.js";

/** Gives the panel. A form without signatures gets the lines that the server picks. */
export async function linePicker(log, form) {
  const field = form.fields.signatures;
  const origins = new Map(); // signature -> the lines that it was made from
  const view = new LogView(log, "Lines of the log", pick);
  const status = h("div.forecast", { role: "status" });
  const problem = h("div.outcome", { role: "alert" });
  const words = wordMarker(reword);
  const takeTurn = turns();
  let matched = [];
  let picking = Promise.resolve();

  const ask = (request) => call("POST", "v1/preview", { json: { log, kind: form.fields.kind.get(), ...request } });
  const chosen = () =>
    field
      .get()
      .filter((text) => origins.has(text))
      .map((text) => ({ ...origins.get(text), text, tone: "chosen" }));

  function adopt(preview) {
    const made = preview.signatures.filter((signature) => signature.line);
    for (const { text, line, end_line } of made) origins.set(text, { line, end_line });
    field.set([...new Set([...field.get(), ...made.map((signature) => signature.text)])]);
    return made;
  }

  function show(preview) {
    const { matches, harmless, unexplained } = preview.diagnosis;
    const own = [...matches, ...harmless].find((match) => match.id === preview.id);
    matched = (own?.evidence ?? []).map((span) => ({ ...span, tone: "decisive", title: "A signature matches here" }));
    view.mark([...chosen(), ...matched, ...unexplained.map((span) => ({ ...span, tone: "unexplained" }))]);
    words.show(field.get().map((text) => ({ text, line: origins.has(text) ? view.text(origins.get(text)) : "" })));
    fill(status, forecast(preview));
  }

  async function refresh() {
    const isLatest = takeTurn();
    const preview = await ask({ signatures: field.get() });
    if (isLatest()) show(preview);
  }

  function reword(old, text) {
    if (origins.has(old)) origins.set(text, origins.get(old));
    field.set(field.get().map((signature) => (signature === old ? text : signature)));
    attempt({}, problem, refresh);
  }

  // One click at a time, as each builds on the signatures that the last one left.
  function pick(number) {
    picking = picking.then(() =>
      attempt({}, problem, async () => {
        const here = chosen().filter((span) => span.line <= number && number <= span.end_line);
        if (here.length) field.set(field.get().filter((text) => !here.some((span) => span.text === text)));
        else if (!adopt(await ask({ lines: [number] })).length)
          throw new Error(`line ${number} has no words to match.`);
        await refresh();
      }),
    );
  }

  const refreshSoon = debounced(() => attempt({}, problem, refresh), 300);
  for (const { element } of [field, form.fields.kind]) element.addEventListener("input", refreshSoon);

  for (const text of field.get()) {
    const line = view.find(text);
    if (line) origins.set(text, { line, end_line: line });
  }
  const first = await ask(field.get().length ? { signatures: field.get() } : {});
  adopt(first);
  show(first);
  whenShown(() => scrollWithin(view.row([...chosen(), ...matched][0]?.line)));
  return h(
    "aside.panel.sticky.picker",
    { "aria-label": "Choose the lines" },
    h("header.row", h("h2", "The lines that name the fault"), h("span.hint", "Click a line to choose or drop it.")),
    h("div.scroller", view.element),
    h("footer", words.element, problem, status),
  );
}

function forecast({ id, signatures, duplicates, diagnosis }) {
  if (!signatures.length) return notice("doubt", "No line is chosen. Click the one that names the fault.");
  const objections = signatures.map(objectionTo).filter(Boolean);
  return [
    objections.length ? objections : outlook(id, diagnosis),
    duplicates.map((item) => notice("doubt", "This may be a duplicate. These lines already get: ", inNewTab(item))),
  ];
}

export function objectionTo({ text, distinctive, warning }) {
  if (warning) return notice("bad", warning);
  const quoted = h("samp", text.slice(0, 200));
  return !distinctive && notice("bad", "Too common to tell one fault from another, so drop or reword it: ", quoted);
}

function outlook(id, diagnosis) {
  const first = isAnswered(diagnosis) ? diagnosis.matches[0] : null;
  if (diagnosis.harmless.some((match) => match.id === id))
    return notice("good", "Once saved, these lines count as harmless.");
  if (!first) return notice("doubt", "Once saved, this case would not answer this log.");
  if (first.id !== id) return notice("doubt", "Once saved, this log would still get: ", inNewTab(first));
  if (diagnosis.verdict === "match") return notice("good", "Once saved, this log gets this case as a match.");
  return notice("doubt", "Once saved, this log gets this case, but only as a possibility.");
}

const inNewTab = (item) => Object.assign(caseLink(item), { target: "_blank" });
