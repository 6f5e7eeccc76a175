// The queue of what staff should look at, and the lists of what they have decided.

import { callAsStaff } from "./api.js";
import { counted, h, prose } from "./dom.js";
import { badge, loadPage, PAGE_SIZE, pager } from "./parts.js";
import { address, go, link } from "./router.js";

const LISTS = {
  "": ["To review", "v1/drafts?"],
  approved: ["Approved", "v1/drafts?state=approved"],
  merged: ["Merged", "v1/drafts?state=merged"],
  rejected: ["Rejected", "v1/drafts?state=rejected"],
};
let lastList = "review";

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
  const tab = ([show, [label]]) => h("a", { href: address(pathOf(show)), "aria-current": show === shown }, label);
  const empty = shown
    ? "Nothing here yet."
    : "Nothing to review. `condor-kb ingest ARCHIVE` makes drafts from a mailing list's threads.";
  return h(
    "div.narrow.stack.for-staff",
    h("header.row.titled", h("h1", "Review"), h("span.hint", counted(page.total, "item"))),
    h("nav.tabs", { "aria-label": "Lists" }, Object.entries(LISTS).map(tab)),
    page.total ? h("ul.listing", page.items.map(listed)) : h("p.empty", prose(empty)),
    pager(page, (offset) => go(pathOf(shown, offset))),
  );
}

function listed({ id, title }) {
  return h("li", h("div.row.titled", link(`drafts/${id}`, title), h("span.row.push", badge("Mail draft"))));
}
