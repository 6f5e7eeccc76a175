// Reviewing the drafts that `condor-kb ingest` made from mail.

import { call, callAsStaff } from "./api.js";
import { actionButton, counted, debounced, dialog, fill, h, notice, outcomeBox, prose, toast } from "./dom.js";
import { CaseForm } from "./form.js";
import { badge, PAGE_SIZE, pager, section } from "./parts.js";
import { linePicker } from "./picker.js";
import { go, link, render } from "./router.js";

const RESOLUTIONS = {
  confirmed: ["Fix confirmed", "good"],
  proposed: ["Fix proposed", "doubt"],
  unresolved: ["Unresolved", "plain"],
};

const labels = (draft) => [draft.known_case && badge("Known fault", "accent"), badge(...RESOLUTIONS[draft.resolution])];

export async function draftsView() {
  const offset = Number(new URLSearchParams(location.search).get("offset"));
  const page = await callAsStaff("GET", `v1/drafts?limit=${PAGE_SIZE}&offset=${offset}`);
  const listed = (draft) =>
    h(
      "li",
      h("div.row.titled", link(`drafts/${draft.id}`, draft.title), h("span.row.push", labels(draft))),
      h("p.summary", draft.signatures.length ? h("samp", draft.signatures[0]) : draft.cause),
    );
  return h(
    "div.narrow.stack",
    h("header.row.titled", h("h1", "Drafts"), h("span.hint", `${counted(page.total, "draft")} to review`)),
    page.total
      ? [
          h("p.hint", "Made from mail threads. A draft answers no paste until you approve it."),
          h("ul.listing", page.items.map(listed)),
        ]
      : h(
          "p.empty",
          prose("Nothing to review. `condor-kb ingest ARCHIVE` makes drafts from a mailing list's threads."),
        ),
    pager(page.total, offset, (to) => go(`drafts?offset=${to}`)),
  );
}

export async function draftView(id) {
  const draft = await callAsStaff("GET", `v1/drafts/${id}`);
  const heading = h(
    "header.stack.tight",
    h("div.row", link("drafts", "Drafts"), h("span.hint", `/ ${draft.id}`)),
    h("h1", draft.title),
    h("div.row", labels(draft), draft.htcondor_version && badge(`HTCondor ${draft.htcondor_version}`)),
  );
  if (draft.state !== "open") return h("div.narrow.stack", heading, decided(draft));

  let path = `v1/drafts/${id}`;
  const form = new CaseForm(draft, { reread: () => callAsStaff("GET", path), mayRename: true });
  const picker =
    draft.log.trim() && (await linePicker(draft.log, form).catch((error) => notice("doubt", error.message)));

  /** Store the edits, if any, and give the revision that a decision then builds on. */
  async function store(json, revision) {
    if (!form.isChanged()) return revision;
    const stored = await callAsStaff("PUT", path, { json, revision });
    path = `v1/drafts/${stored.id}`;
    history.replaceState(null, "", stored.id);
    form.load(stored);
    return stored.revision;
  }
  const decide = (verb, message, next) => async (value, revision, json) => {
    revision = await store(value, revision); // first, as a new id changes the path
    const result = await callAsStaff("POST", `${path}/${verb}`, { json, revision });
    await go(next(result));
    toast(message);
  };
  const toCase = (item) => `cases/${item.id}`;
  const merge = async (value, revision) => {
    const into = await chooseCase(draft.known_case);
    if (into) await decide("merge", "Merged.", toCase)(value, revision, { into });
  };
  const buttons = [
    form.saveButton("button.primary", "Approve", decide("approve", "Approved. It answers from now on.", toCase)),
    form.saveButton("button", "Save draft", (value, revision) => store(value, revision).then(() => toast("Saved."))),
    form.saveButton("button", "Merge into a case", merge),
    form.saveButton(
      "button.danger",
      "Reject",
      decide("reject", "Rejected. Go back to reopen it.", () => "drafts"),
    ),
  ];
  const known =
    draft.known_case &&
    notice(
      "advice",
      "A case already covers this fault: ",
      link(`cases/${draft.known_case}`, draft.known_case),
      ". Consider merging.",
    );
  return h(
    "div.stack",
    heading,
    h("div.split", h("div.stack.thread", picker, conversation(draft)), h("div.stack", known, form.render(buttons))),
  );
}

function conversation(draft) {
  const remark = ({ role, text }) =>
    h(`li.${role}`, h("b", role === "asker" ? "Asker" : "Reply"), h("p.written", text));
  return draft.conversation.length > 0 && section("The thread", h("ol.remarks", draft.conversation.map(remark)));
}

function decided(draft) {
  if (draft.state !== "rejected") {
    const id = draft.state === "merged" ? draft.known_case : draft.id;
    return notice("good", `This draft was ${draft.state}. See `, link(`cases/${id}`, id), ".");
  }
  const outcome = outcomeBox();
  const reopen = () => callAsStaff("POST", `v1/drafts/${draft.id}/reopen`).then(render);
  return [
    notice("doubt", "This draft was rejected."),
    outcome,
    h("div.row", actionButton("button", "Reopen", outcome, reopen)),
  ];
}

function chooseCase(suggested) {
  return dialog("Merge into a case", (close) => {
    const choices = h("datalist", { id: "merge-choices" });
    const suggest = async () => {
      const { items } = await call("GET", `v1/cases?limit=8&q=${encodeURIComponent(input.value)}`);
      fill(
        choices,
        items.map((item) => h("option", { value: item.id }, item.title)),
      );
    };
    const input = h("input", {
      value: suggested ?? "",
      required: true,
      list: choices.id,
      oninput: debounced(suggest, 150),
    });
    const onsubmit = (event) => {
      event.preventDefault();
      close(input.value.trim());
    };
    return h(
      "form.stack",
      { onsubmit },
      h(
        "p",
        "The case gains this thread as a source, and its new wordings. Its fix stays.",
      ),
      h("label.field", h("span", "The id of the case"), input, choices),
      h(
        "div.row",
        h("button.primary", { type: "submit" }, "Merge"),
        h("button.quiet", { onclick: () => close() }, "Cancel"),
      ),
    );
  });
}
