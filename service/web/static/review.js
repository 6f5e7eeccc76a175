// The queue of what staff should look at, and the lists of what they have decided.

import { callAsStaff } from "./api.js";
import { counted, facts, h, prose } from "./dom.js";
import { badge, loadPage, PAGE_SIZE, pager, tabs } from "./parts.js";
import { go, link } from "./router.js";

const LISTS = {
  "": ["To review", "v1/review?"],
  approved: ["Approved", "v1/drafts?state=approved"],
  merged: ["Merged", "v1/drafts?state=merged"],
  rejected: ["Rejected", "v1/drafts?state=rejected"],
  dismissed: ["Dismissed", "v1/gaps?dismissed=true"],
};
const KINDS = { miss: ["Unanswered", "doubt"], complaint: ["Complaint", "bad"], draft: ["Mail draft", "plain"] };
const NOTHING_WAITS =
  "Nothing to review. `condor-kb ingest ARCHIVE` makes drafts from a mailing list's threads" +
  (facts.keepsMisses ? "." : ", and `serve --keep-misses` collects the logs that no case explains.");
let lastList = "review";

export const kindBadge = (kind) => badge(...KINDS[kind]);

/** The page of the list that the reviewer came from. */
export const listPath = () => lastList;

export async function reviewView() {
  const query = new URLSearchParams(location.search);
  const shown = Object.hasOwn(LISTS, query.get("show")) ? query.get("show") : "";
  const pathOf = (show, offset = 0) => {
    const parameters = new URLSearchParams(Object.entries({ show, offset }).filter(([, value]) => value));
    return parameters.size ? `review?${parameters}` : "review";
  };
  const page = await loadPage(query.get("offset"), (offset) =>
    callAsStaff("GET", `${LISTS[shown][1]}&limit=${PAGE_SIZE}&offset=${offset}`),
  );
  lastList = pathOf(shown, page.offset);
  const lists = Object.entries(LISTS).map(([show, [label]]) => [pathOf(show), label, show === shown]);
  return h(
    "div.narrow.stack.for-staff",
    h("header.row.titled", h("h1", "Review"), h("span.hint", counted(page.total, "item"))),
    tabs("Lists", lists),
    page.total
      ? h("ul.listing", page.items.map(listed))
      : h("p.empty", shown ? "Nothing here yet." : prose(NOTHING_WAITS)),
    pager(page, (offset) => go(pathOf(shown, offset))),
  );
}

function listed({ id, title, count, ...item }) {
  const kind = item.state ? "draft" : item.kind; // a whole draft's `kind` is that of its case
  const path = `${kind === "draft" ? "drafts" : "gaps"}/${id}`;
  return h(
    "li",
    h(
      "div.row.titled",
      link(path, kind === "miss" ? h("samp", title) : prose(title)),
      h("span.row.push", kind !== "draft" && h("span.hint", counted(count, "time")), kindBadge(kind)),
    ),
  );
}
