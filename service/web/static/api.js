// Calls to the server, and the token that staff send with them. The token lasts as long as the browser tab.

import { dialog } from "./dialog.js";
import { attempt, facts, fill, h, outcomeBox } from "./dom.js";
import { address } from "./router.js";

const SESSION_KEY = `condor-kb session for ${address("")}`;
const INTERCEPTED =
  "something else answered in place of condor-kb, probably a sign-in page. " +
  "Sign in from another tab, then try again here.";
const sessionButton = document.getElementById("session");

/** `status` is the service's own. It is 0 when no answer came from it, so that a write may or may not have happened. */
const failure = (status, message) => Object.assign(new Error(message), { status });
const session = () => JSON.parse(sessionStorage.getItem(SESSION_KEY));
export const isStaff = () => Boolean(session());

/**
 * Send `json`, or a `file` as it is. `revision` is the one that a change builds on. Gives the answer's JSON,
 * or a Blob if another type is `expected`.
 */
export async function call(method, path, { json, file, revision, token, signal, expected = "application/json" } = {}) {
  const headers = {};
  const body = json ? new Blob([JSON.stringify(json)], { type: "application/json" }) : file?.slice();
  if (body?.size > facts.limit) throw failure(413, "this is over 32 MB. Send an excerpt, or use `condor-kb scan`.");
  if (revision !== undefined) headers["If-Match"] = `"${revision}"`;
  // A header holds bytes, and the server compares the token's UTF-8.
  if (token) headers.Authorization = `Bearer ${String.fromCharCode(...new TextEncoder().encode(token))}`;
  const lost = () => {
    signal?.throwIfAborted();
    throw failure(0, "the server cannot be reached. Try again shortly.");
  };
  const response = await fetch(address(path), { method, headers, body, signal, redirect: "manual" }).catch(lost);
  if (response.ok && response.headers.get("Content-Type")?.startsWith(expected))
    return (expected === "application/json" ? response.json() : response.blob()).catch(lost);
  const { detail } = await response.json().catch(() => ({}));
  if (!response.ok && typeof detail === "string") throw failure(response.status, detail);
  const isIntercepted = response.status < 400 || [401, 403, 407].includes(response.status);
  throw failure(0, isIntercepted ? INTERCEPTED : `a proxy answered ${response.status} in place of condor-kb.`);
}

/** Like `call`, with the token, which it asks for if need be. */
export async function callAsStaff(method, path, options = {}) {
  if (!isStaff() && !(await signIn())) throw failure(401, "this needs a staff token.");
  try {
    return await call(method, path, { ...options, token: session().token });
  } catch (error) {
    if (error.status !== 401) throw error;
    keepToken(null);
    if (!(await signIn("The server no longer accepts your token. "))) throw error;
    return callAsStaff(method, path, options);
  }
}

export function signIn(reason = "") {
  return dialog("Staff sign-in", (close) => {
    const input = h("input", { type: "password", required: true, autocomplete: "current-password" });
    const button = h("button.primary", { type: "submit" }, "Sign in");
    const outcome = outcomeBox();
    const onsubmit = (event) => {
      event.preventDefault();
      attempt(button, outcome, async () => {
        const { name } = await call("GET", "v1/me", { token: input.value.trim() });
        keepToken(input.value.trim(), name);
        close(true);
      });
    };
    return h(
      "form.stack",
      { onsubmit },
      h(
        "p",
        reason,
        "Changing cases and reviewing need a token. ",
        h("code", "condor-kb token add NAME"),
        " makes one, and the history then names you.",
      ),
      h("label.field", h("span", "Token"), input),
      outcome,
      h("div.row", button, h("button.quiet", { onclick: () => close(false) }, "Cancel")),
    );
  });
}

export function keepToken(token, name) {
  if (token) sessionStorage.setItem(SESSION_KEY, JSON.stringify({ token, name }));
  else sessionStorage.removeItem(SESSION_KEY);
  showSession();
}

export function showSession() {
  fill(sessionButton, isStaff() ? "Sign out" : "Staff sign-in");
  fill(document.getElementById("who"), session()?.name);
}
