// Building elements. Strings only ever become text nodes, so nothing from a log, a case or a mail can be markup.

export const facts = JSON.parse(document.body.dataset.facts);

/** h("p.hint", {title: "x", onclick}, "text", child, [more]). Children that are null, false or "" are left out. */
export function h(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  if (tag === "button") element.type = "button";
  if (content[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(content.shift())) {
      if (value === null || value === undefined) continue;
      if (name.startsWith("aria-") || name === "list") element.setAttribute(name, value);
      // As a listener, since a handler property that returns false cancels its event.
      else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
      else element[name] = value;
    }
  }
  return fill(element, content);
}

export function fill(element, ...content) {
  element.replaceChildren(...content.flat(Infinity).filter(Boolean));
  return element;
}

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const notice = (tone, ...content) => h(`div.notice.${tone}`, ...content);

export const failureNotice = (error) => notice("bad", prose(capitalized(error.message)));
export const same = (a, b) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/** Text in which `backticks` mark code. */
export function prose(text, asCode = (code) => h("code", code)) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? asCode(part) : part));
}

/** Code that one click copies, if it is a command or a setting and not a mere name. */
export function command(code) {
  if (!/\s|^(?:ht)?condor_?/.test(code)) return h("code", code);
  return h("button.copyable", { title: "Copy", onclick: () => copy(code, `Copied: ${code}`) }, code);
}

export async function copy(text, message) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP on a campus network has no clipboard API.
    const focused = document.activeElement;
    const holder = h("textarea.unseen", { value: text });
    (focused.closest("dialog") ?? document.body).append(holder);
    holder.select();
    if (!document.execCommand("copy")) message = "The browser refused to copy.";
    holder.remove();
    focused.focus();
  }
  toast(message);
}

let toastTimer;
export function toast(message) {
  const element = fill(document.getElementById("toast"), h("span", message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(element), 4000);
}

export function pickFiles(accept = "") {
  return new Promise((resolve) => {
    const input = h("input", { type: "file", multiple: true, accept, onchange: () => resolve([...input.files]) });
    input.click();
  });
}

export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Run what a button stands for, once at a time, and show in `outcome` why it failed. */
export async function attempt(button, outcome, action) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  fill(outcome);
  try {
    await action();
  } catch (error) {
    fill(outcome, failureNotice(error));
  } finally {
    button.ariaBusy = "false";
    if (outcome.firstChild) outcome.scrollIntoView({ block: "nearest" });
  }
}

export const outcomeBox = () => h("div.outcome", { role: "alert" });

export function actionButton(selector, label, outcome, action) {
  const button = h(selector, { onclick: () => attempt(button, outcome, action) }, label);
  return button;
}

/** For answers that may arrive out of order: each call gives a test that holds until the next call. */
export function turns() {
  let latest = 0;
  return () => {
    const mine = ++latest;
    return () => mine === latest;
  };
}

export function debounced(action, milliseconds) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}
