// Modal dialogs. They close when the view changes, and ask first if they hold unsaved text.

import { h } from "./dom.js";
import { guard, mayDiscard } from "./router.js";

/** `build` gets a function that closes the dialog with a result. Escape gives undefined. */
export function dialog(title, build, hasUnsavedWork = () => false) {
  return new Promise((resolve) => {
    const unguard = guard(hasUnsavedWork);
    const close = (result) => {
      resolve(result);
      unguard();
      element.close();
      element.remove();
    };
    // On the key itself, since browsers let a second Escape through whatever the first `cancel` event was told.
    const onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      if (mayDiscard(hasUnsavedWork())) close();
    };
    const oncancel = (event) => mayDiscard(hasUnsavedWork()) || event.preventDefault();
    const element = h(
      "dialog",
      { "aria-label": title, onkeydown, oncancel, onclose: () => close() },
      h("h2", title),
      build(close),
    );
    document.body.append(element);
    element.showModal();
  });
}

/** Ask whether to go on, and give true or false. */
export async function confirmed(title, action, ...content) {
  const choice = (selector, label, close, result) => h(selector, { onclick: () => close(result) }, label);
  const build = (close) =>
    h(
      "div.stack",
      content,
      h("div.row", choice("button.primary", action, close, true), choice("button.quiet", "Cancel", close, false)),
    );
  return Boolean(await dialog(title, build));
}
