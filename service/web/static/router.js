// Addresses, and moving between views without losing the paste, which is held in memory alone.

import { capitalized, fill, h, notice, prose, turns } from "./dom.js";

const root = new URL("..", import.meta.url);
const main = document.getElementById("main");
const takeTurn = turns();
let views = [];
let shownAddress = location.href;
const guards = new Set();

export const address = (path) => new URL(path, root).href;
export const link = (path, ...content) => h("a", { href: address(path) }, content);
export const buttonLink = (path, label) => h("a.button", { href: address(path) }, label);

/** Ask before the current view is left while `test` holds. Gives a function that ends this. */
export function guard(test) {
  guards.add(test);
  return () => guards.delete(test);
}

const hasUnsavedWork = () => [...guards].some((test) => test());
export const mayDiscard = (isUnsaved = hasUnsavedWork()) => !isUnsaved || confirm("Leave without saving?");

/** Change the address of the view that is shown. */
export function setAddress(path) {
  history.replaceState(null, "", address(path));
  shownAddress = location.href;
}

export function go(path) {
  history.pushState(null, "", address(path));
  return render();
}

/** Show the view that the address names. A view gives its elements; the one of class `starts`, or its h1, gets the focus. */
export async function render() {
  const isLatest = takeTurn();
  const path = location.pathname.slice(root.pathname.length);
  guards.clear();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  main.ariaBusy = "true";
  let content;
  try {
    const [pattern, view] = views.find(([pattern]) => pattern.test(path)) ?? [/^/, noView];
    content = await view(...path.match(pattern).slice(1));
  } catch (error) {
    content = failure(error);
  }
  if (!isLatest()) return;
  main.ariaBusy = "false";
  shownAddress = location.href;
  fill(main, content);
  markSection(path);
  const heading = main.querySelector("h1");
  // A diagnosis stays out of the title, which browsers keep in their history.
  document.title = path ? `${heading.textContent} · condor-kb` : "condor-kb";
  heading.tabIndex = -1;
  (main.querySelector(".starts") ?? heading).focus({ preventScroll: true });
  scrollTo(0, 0);
  main.dispatchEvent(new Event("shown"));
}

export function whenShown(action) {
  main.addEventListener("shown", action, { once: true });
}

export function start(table) {
  views = table;
  // The frame's relative addresses must not follow the view's.
  for (const element of document.querySelectorAll(".top a, link[rel=icon]")) element.href = element.href;
  document.querySelector(".skip").onclick = (event) => {
    event.preventDefault();
    main.focus();
  };
  addEventListener("click", followLink);
  addEventListener("popstate", () => (mayDiscard() ? render() : history.pushState(null, "", shownAddress)));
  addEventListener("beforeunload", (event) => hasUnsavedWork() && event.preventDefault());
  return render();
}

function noView() {
  throw Object.assign(new Error("nothing is at this address."), { status: 404 });
}

function followLink(event) {
  const anchor = event.target.closest("a[href]");
  const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!isPlain || !anchor?.href.startsWith(root.href) || anchor.target) return;
  if (!views.some(([pattern]) => pattern.test(anchor.pathname.slice(root.pathname.length)))) return;
  event.preventDefault();
  if (mayDiscard()) go(anchor.href);
}

function markSection(path) {
  const [first] = path.split("/");
  const section = address({ add: "cases", drafts: "review", gaps: "review" }[first] ?? first);
  for (const anchor of document.querySelectorAll(".top nav a"))
    anchor.ariaCurrent = anchor.href.split("#")[0] === section ? "page" : null;
}

function failure(error) {
  const title = { 401: "For staff", 404: "Not found" }[error.status] ?? "Something went wrong";
  const next =
    error.status === 404
      ? [buttonLink("", "Diagnose a log"), buttonLink("cases", "Browse the cases")]
      : h("button", { onclick: render }, "Try again");
  return h(
    "div.narrow.stack.failure",
    h("h1", title),
    notice("doubt", prose(capitalized(error.message))),
    h("div.row", next),
  );
}
