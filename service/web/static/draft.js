// Reviewing a draft that `condor-kb ingest` made from mail.

import { callAsStaff } from "./api.js";
import { CaseForm } from "./case-form.js";
import { chooseCase } from "./choose.js";
import { actionButton, fill, h, notice, outcomeBox } from "./dom.js";
import { badge, reportSaved, section } from "./parts.js";
import { linePicker } from "./picker.js";
import { kindBadge, listPath } from "./review.js";
import { go, link, render, setAddress } from "./router.js";

const RESOLUTIONS = {
  confirmed: ["Fix confirmed", "good"],
  proposed: ["Fix proposed", "doubt"],
  unresolved: ["Unresolved", "plain"],
};

export async function draftView(id) {
  let draft = await callAsStaff("GET", `v1/drafts/${id}`);
  const heading = h("header.stack.tight", headingOf(draft));
  if (draft.state !== "open") return h("div.narrow.stack.for-staff", heading, decided(draft));

  const path = () => `v1/drafts/${draft.id}`;
  const form = new CaseForm(draft, { reread: () => callAsStaff("GET", path()), mayRename: true });
  const picker =
    draft.log.trim() && (await linePicker(draft.log, form).catch((error) => notice("doubt", error.message)));

  /** Store the edits, if any. Gives the revision that a decision then builds on, and what was `removed`. */
  async function store(json, revision) {
    if (!form.isChanged()) return { revision };
    const { removed, ...stored } = await callAsStaff("PUT", path(), { json, revision });
    draft = stored;
    setAddress(`drafts/${draft.id}`);
    fill(heading, headingOf(draft));
    document.title = `${draft.title} · condor-kb`;
    form.load(draft);
    return { revision: draft.revision, removed };
  }
  const decide = (verb, message, next) => async (value, revision, json) => {
    const stored = await store(value, revision); // first, as a new id changes the path
    const result = await callAsStaff("POST", `${path()}/${verb}`, { json, revision: stored.revision });
    await go(next(result));
    reportSaved(message, stored);
  };
  const toCase = (item) => `cases/${item.id}`;
  const merge = async (value, revision) => {
    const into = await chooseCase({
      title: "Merge into a case",
      explanation: "The case gains this thread as a source, and its new wordings. Its fix stays.",
      action: "Merge",
      words: draft.known_case ?? value.title,
      signatures: value.signatures,
    });
    if (into)
      await decide("merge", "Merged. To take it back, open the draft again.", toCase)(value, revision, { into });
  };
  const buttons = [
    form.saveButton("button.primary", "Approve", decide("approve", "Approved. It answers from now on.", toCase)),
    form.saveButton("button", "Save draft", async (...edit) => reportSaved("Saved.", await store(...edit))),
    form.saveButton("button", "Merge into a case", merge),
    form.saveButton("button.danger", "Reject", decide("reject", "Rejected. It is listed under Rejected.", listPath)),
  ];
  const known =
    draft.known_case &&
    notice(
      "advice",
      "A case may already cover this fault: ",
      link(`cases/${draft.known_case}`, draft.known_case),
      ". Consider merging.",
    );
  return h(
    "div.stack.for-staff",
    heading,
    h("div.split", h("div.stack.thread", picker, conversation(draft)), h("div.stack", known, form.render(buttons))),
  );
}

function headingOf(draft) {
  return [
    h("div.row", link(listPath(), "Review"), h("span.hint", `/ ${draft.id}`)),
    h("h1", draft.title),
    h(
      "div.row",
      kindBadge("draft"),
      draft.known_case && badge("Known fault", "accent"),
      badge(...RESOLUTIONS[draft.resolution]),
      draft.htcondor_version && badge(`HTCondor ${draft.htcondor_version}`),
    ),
  ];
}

function conversation(draft) {
  const remark = ({ role, text }) =>
    h(`li.${role}`, h("b", role === "asker" ? "Asker" : "Reply"), h("p.written", text));
  return draft.conversation.length > 0 && section("The thread", h("ol.remarks", draft.conversation.map(remark)));
}

function decided(draft) {
  const outcome = outcomeBox();
  const reopen = () => callAsStaff("POST", `v1/drafts/${draft.id}/reopen`).then(render);
  const id = { approved: draft.id, merged: draft.known_case }[draft.state];
  const label = { merged: "Take the merge back", rejected: "Reopen" }[draft.state];
  return [
    notice(id ? "good" : "doubt", `This draft was ${draft.state}.`, id && [" See ", link(`cases/${id}`, id), "."]),
    outcome,
    label && h("div.row", actionButton("button", label, outcome, reopen)),
    conversation(draft),
  ];
}
