// Calls to the server, and the token that staff send with them. The token lasts as long as the browser tab.

import { attempt, dialog, facts, fill, h, outcomeBox } from "./dom.js";
import { address } from "./router.js";

const TOKEN_KEY = `condor-kb token for ${address("")}`;
const sessionButton = document.getElementById("session");

const failure = (status, message) => Object.assign(new Error(message), { status });
export const isStaff = () => Boolean(sessionStorage.getItem(TOKEN_KEY));

/** Send `json`, or a `file` as it is. `revision` is the one that a change builds on. Gives the Response. */
export async function send(method, path, { json, file, revision, token } = {}) {
  const headers = {};
  const body = json ? new Blob([JSON.stringify(json)], { type: "application/json" }) : file?.slice();
  if (body?.size > facts.limit) throw failure(413, "this is over 32 MB. Send an excerpt, or use `condor-kb scan`.");
  if (revision !== undefined) headers["If-Match"] = `"${revision}"`;
  // A header holds bytes, and the server compares the token's UTF-8.
  if (token) headers.Authorization = `Bearer ${String.fromCharCode(...new TextEncoder().encode(token))}`;
  const response = await fetch(address(path), { method, headers, body }).catch(() => {
    throw failure(0, "the server cannot be reached. Try again shortly.");
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  throw failure(response.status, problem.detail ?? `the server answered ${response.status} ${response.statusText}`);
}

/** Like `send`, with the token, which it asks for if need be. */
export async function sendAsStaff(method, path, options = {}) {
  if (!isStaff() && !(await signIn())) throw failure(401, "this needs the staff token.");
  try {
    return await send(method, path, { ...options, token: sessionStorage.getItem(TOKEN_KEY) });
  } catch (error) {
    if (error.status !== 401) throw error;
    keepToken(null);
    return sendAsStaff(method, path, options);
  }
}

export const call = async (...request) => (await send(...request)).json();
export const callAsStaff = async (...request) => (await sendAsStaff(...request)).json();

export function signIn() {
  return dialog("Staff sign-in", (close) => {
    const input = h("input", { type: "password", required: true, autocomplete: "current-password" });
    const button = h("button.primary", { type: "submit" }, "Sign in");
    const outcome = outcomeBox();
    const onsubmit = (event) => {
      event.preventDefault();
      attempt(button, outcome, async () => {
        await send("GET", "v1/drafts?limit=0", { token: input.value.trim() });
        keepToken(input.value.trim());
        close(true);
      });
    };
    return h(
      "form.stack",
      { onsubmit },
      h(
        "p",
        "Changing cases and reviewing drafts need the token. ",
        h("code", "condor-kb serve"),
        " says where it is.",
      ),
      h("label.field", h("span", "Token"), input),
      outcome,
      h("div.row", button, h("button.quiet", { onclick: () => close(false) }, "Cancel")),
    );
  });
}

export function keepToken(token) {
  if (token) sessionStorage.setItem(TOKEN_KEY, token);
  else sessionStorage.removeItem(TOKEN_KEY);
  showSession();
}

export function showSession() {
  fill(sessionButton, isStaff() ? "Sign out" : "Staff sign-in");
}
