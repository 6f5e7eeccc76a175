// A gap: a fault that no case explained, or a case that readers called wrong. Staff close it here.

import { newCaseEditor } from "./add.js";
import { callAsStaff } from "./api.js";
import { chooseCase } from "./choose.js";
import { actionButton, counted, h, notice, outcomeBox, prose, toast } from "./dom.js";
import { reportSaved, section, when } from "./parts.js";
import { kindBadge, listPath } from "./review.js";
import { buttonLink, go, link, mayDiscard, render } from "./router.js";

export async function gapView(id) {
  const path = `v1/gaps/${id}`;
  const gap = await callAsStaff("GET", path);
  const outcome = outcomeBox();
  let editor = null;
  const mayLeave = () => {
    const { title, cause, fix } = editor?.form.value() ?? {};
    return mayDiscard(Boolean(title || cause || fix?.length));
  };
  const dismiss = async () => {
    if (!mayLeave()) return;
    await callAsStaff("POST", `${path}/dismiss`);
    await go(listPath());
    toast("Dismissed. It is listed under Dismissed.");
  };
  const dismissButton = actionButton("button.danger", "Dismiss", outcome, dismiss);
  const frame = (selector, ...content) => h(`${selector}.for-staff`, headingOf(gap), remarksOn(gap), content);

  if (gap.dismissed) {
    const reopen = () => callAsStaff("POST", `${path}/reopen`).then(render);
    const example = gap.example && h("ul.signatures", h("li", h("samp", gap.example)));
    const button = actionButton("button", "Reopen", outcome, reopen);
    return frame(
      "div.narrow.stack",
      notice("doubt", "This gap was dismissed."),
      example,
      outcome,
      h("div.row", button),
    );
  }
  const revise = gap.case && buttonLink(`cases/${gap.case}/edit`, "Revise the case");
  if (!gap.example) return frame("div.narrow.stack", outcome, h("div.row", revise, dismissButton));

  // A miss goes by itself once a case answers it. Nothing can tell that of a complaint.
  const settle = () => gap.kind === "complaint" && callAsStaff("POST", `${path}/dismiss`);
  editor = await newCaseEditor(gap.example, { afterAdding: settle });
  const teachChosen = () => mayLeave() && teach(editor.form.value().signatures, settle);
  const teachButton = actionButton("button", "Teach an existing case", outcome, teachChosen);
  const choices = h("div.row", h("span", "Make it a case below, or:"), teachButton, revise, dismissButton);
  return frame("div.stack", choices, outcome, editor.element);
}

async function teach(signatures, settle) {
  if (!signatures.length) throw new Error("choose the line that names the fault first.");
  const id = await chooseCase({
    title: "Teach an existing case",
    explanation: "The case will also answer to the chosen lines. Its fix stays, and History can take this back.",
    action: "Teach",
    words: signatures[0],
    signatures,
  });
  if (!id) return;
  const taught = await callAsStaff("POST", `v1/cases/${id}/teach`, { json: { signatures } });
  await settle();
  await go(`cases/${id}`);
  reportSaved("Taught. It answers to these lines from now on.", taught);
}

function headingOf(gap) {
  const seen =
    gap.first.slice(0, 16) !== gap.last.slice(0, 16)
      ? ["from ", when(gap.first), " to ", when(gap.last)]
      : when(gap.last);
  return h(
    "header.stack.tight",
    h("div.row", link(listPath(), "Review"), h("span.hint", `/ ${gap.id}`)),
    h("h1", gap.kind === "miss" ? h("samp", gap.title) : prose(gap.title)),
    h("div.row", kindBadge(gap.kind), h("span.hint", counted(gap.count, "time"), ", ", seen)),
  );
}

function remarksOn(gap) {
  const remarks = gap.comments.map((comment) => h("li", h("p.written", comment)));
  return [
    gap.case && h("p", "Readers got ", link(`cases/${gap.case}`, gap.case), " and said that it was wrong."),
    remarks.length > 0 && section("What they said", h("ul.remarks", remarks)),
  ];
}
