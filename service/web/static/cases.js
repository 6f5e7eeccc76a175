// Browsing and searching the cases. The search is part of the address.

import { call } from "./api.js";
import { attempt, counted, debounced, fill, h, outcomeBox, prose, turns } from "./dom.js";
import { badge, caseLink, LAYERS, loadPage, PAGE_SIZE, pager } from "./parts.js";
import { buttonLink, link, setAddress } from "./router.js";

export async function casesView() {
  const query = new URLSearchParams(location.search);
  const takeTurn = turns();
  const results = h("div.stack");
  const outcome = outcomeBox();
  const count = h("span.hint", { role: "status" });
  const words = h("input.starts", {
    type: "search",
    value: query.get("q") ?? "",
    placeholder: "Search by words",
    "aria-label": "Search the cases",
    oninput: debounced(() => change(0), 150),
  });
  const scopes = { "": "All cases", ...LAYERS, advised: "With site advice", retired: "Retired" };
  const scope = h(
    "select",
    { "aria-label": "Which cases", onchange: () => change(0) },
    Object.entries(scopes).map(([value, label]) => h("option", { value }, label)),
  );
  scope.value = ["retired", "advised"].find((flag) => query.has(flag)) ?? query.get("layer") ?? "";

  async function load() {
    const isLatest = takeTurn();
    const page = await loadPage(query.get("offset"), (offset) => {
      const parameters = new URLSearchParams({ ...Object.fromEntries(query), limit: PAGE_SIZE, offset });
      return call("GET", `v1/cases?${parameters}`);
    });
    if (!isLatest()) return;
    const turn = (offset) => change(offset).then(() => words.focus());
    fill(
      count,
      counted(page.total, "case"),
      query.has("area") && [` in ${query.get("area")} · `, link("cases", "all areas")],
    );
    fill(
      results,
      page.items.length
        ? h("ul.listing", page.items.map(listed))
        : h("p.empty", "No case found. If you have a log, ", link("", "paste it"), " instead."),
      pager(page, turn),
    );
  }

  async function change(offset) {
    if (!words.isConnected) return;
    for (const [name, value] of Object.entries({
      q: words.value,
      layer: scope.value in LAYERS && scope.value,
      retired: scope.value === "retired",
      advised: scope.value === "advised",
      offset,
    })) {
      if (value) query.set(name, value);
      else query.delete(name);
    }
    setAddress(query.size ? `cases?${query}` : "cases");
    await attempt({}, outcome, load);
  }

  await load();
  return h(
    "div.narrow.stack",
    h("header.row.titled", h("h1", "Cases"), count, h("span.push", buttonLink("add", "Add a case"))),
    h("div.search", { role: "search" }, words, scope),
    outcome,
    results,
  );
}

function listed(item) {
  return h(
    "li",
    h("div.row.titled", caseLink(item), h("span.row.push", labels(item))),
    h("p.summary", prose(item.cause)),
  );
}

export function labels(item) {
  return [
    item.retired && badge("Retired", "bad"),
    item.kind !== "cause" && badge(item.kind, item.kind === "harmless" ? "good" : "doubt"),
    item.layer !== "stock" && badge(LAYERS[item.layer], "accent"),
    item.advice && badge("Site advice", "accent"),
    Object.assign(link(`cases?area=${encodeURIComponent(item.area)}`, item.area), { className: "badge plain" }),
  ];
}
