// Choosing the case that is to answer to more wordings.

import { call } from "./api.js";
import { dialog } from "./dialog.js";
import { attempt, debounced, fill, h, notice, outcomeBox, prose, turns } from "./dom.js";
import { objectionTo } from "./picker.js";

const MOST_CHOICES = 6;

/** Gives the id of a case, or nothing. It offers the cases that fit `words`, and warns if `signatures` are taken. */
export async function chooseCase({ title, explanation, action, words, signatures }) {
  const { duplicates, signatures: tried } = await call("POST", "v1/preview", {
    json: { log: signatures.join("\n") || "-", signatures },
  });
  return dialog(title, (close) => {
    const takeTurn = turns();
    const [choices, warning, outcome] = [h("div.choices"), outcomeBox(), outcomeBox()];
    const chosen = () => choices.querySelector(":checked")?.value;
    const warn = () => {
      const others = duplicates.filter((other) => chosen() && other.id !== chosen());
      const text = (other) => ["Another case already answers to this wording: ", h("b", prose(other.title))];
      fill(
        warning,
        others.map((other) => notice("doubt", text(other), ". Two cases with one wording only get “possibly”.")),
      );
    };
    const search = async () => {
      const isLatest = takeTurn();
      const query = new URLSearchParams({ limit: MOST_CHOICES, q: input.value || words });
      const { items } = await call("GET", `v1/cases?${query}`);
      if (!isLatest()) return;
      const offered = new Map([...(input.value ? [] : duplicates), ...items].map((item) => [item.id, item]));
      fill(
        choices,
        offered.size
          ? [...offered.values()].map(choice)
          : input.value && h("p.hint", "No case found. Try other words."),
      );
      warn();
    };
    const choice = (item) =>
      h(
        "label",
        h("input", { type: "radio", name: "case", value: item.id, onchange: warn }),
        h("span", prose(item.title), " ", h("span.hint", item.id)),
      );
    const input = h("input", { type: "search", oninput: debounced(() => attempt({}, outcome, search), 150) });
    const onsubmit = (event) => {
      event.preventDefault();
      if (chosen()) close(chosen());
      else fill(outcome, notice("bad", "Choose a case first."));
    };
    attempt({}, outcome, search);
    return h(
      "form.stack",
      { onsubmit },
      h("p", explanation),
      h("label.field", h("span", "Find the case"), input),
      choices,
      tried.map(objectionTo),
      warning,
      outcome,
      h(
        "div.row",
        h("button.primary", { type: "submit" }, action),
        h("button.quiet", { onclick: () => close() }, "Cancel"),
      ),
    );
  });
}
