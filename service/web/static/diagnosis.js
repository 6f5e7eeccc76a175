// A diagnosis in words, and as marks on its log.

import { capitalized, h, notice, prose } from "./dom.js";
import { badge, basisOf, caseLink, causeAndFix, details, section, sourceLinks } from "./parts.js";
import { link } from "./router.js";

const NEXT_LOGS =
  "For a job, try `condor_q -hold JOB`, `condor_q -better-analyze JOB`, its event log, the ShadowLog on the access " +
  "point or the StarterLog on the execute machine.";

const isAnswered = (diagnosis) => ["match", "possible"].includes(diagnosis.verdict);

/** The marks for a LogView, most important first. */
export function marksOf(diagnosis) {
  const toned = (items, tone) =>
    items.flatMap(({ title, evidence }) => evidence.map((span) => ({ ...span, tone, title })));
  const matches = isAnswered(diagnosis) ? diagnosis.matches : [];
  return [
    ...toned(matches.slice(0, 1), "decisive"),
    ...toned(matches.slice(1), "also"),
    ...toned([{ title: "No case explains this", evidence: diagnosis.unexplained }], "unexplained"),
    ...toned(
      matches.flatMap((match) => match.symptoms),
      "symptom",
    ),
    ...toned(diagnosis.harmless, "harmless"),
  ];
}

/** `reveal` shows a span of evidence in the log. */
export function diagnosisPanel(diagnosis, reveal, actions) {
  const place = (span) =>
    h(
      "button.place",
      { title: "Show it in the log", onclick: () => reveal(span) },
      `${span.file === "-" ? "line " : `${span.file}:`}${span.line}`,
    );
  const quote = (span, tone) => h(`blockquote.${tone}`, place(span), h("samp", span.text.replace(/^[ \t]+/gm, "")));
  const others = (title, items, more = () => null) =>
    items.length > 0 &&
    section(
      title,
      h(
        "ul.others",
        items.map((item) => h("li", h("div", caseLink(item), more(item)), item.evidence[0] && place(item.evidence[0]))),
      ),
    );
  const codes =
    diagnosis.codes.length > 0 &&
    h(
      "ul.codes",
      diagnosis.codes.map((code) =>
        h("li", h("b", `${capitalized(code.kind)} ${code.value}`), " ", prose(code.meaning)),
      ),
    );
  const unexplained = diagnosis.unexplained.slice(0, 4).map((span) => quote(span, "unexplained"));
  const harmless = others(
    "Looks alarming, but is harmless",
    diagnosis.harmless,
    (item) => diagnosis.verdict === "clean" && h("p.hint", prose(item.cause)),
  );

  if (diagnosis.verdict === "clean") {
    const next = h("p", "If something did fail, the cause is in another log. ", prose(NEXT_LOGS));
    return panel(badge("Clean", "good"), "Nothing in this log looks wrong", next, actions, harmless);
  }
  if (diagnosis.verdict === "unknown") {
    const opening = unexplained.length
      ? "More of the log may help. "
      : "This does not look like an error from HTCondor. ";
    const next = h("p", opening, prose(NEXT_LOGS));
    const keep = h("p", "Once you have solved it, add it as a case, and the next person gets your answer.");
    const distant = others("Closest cases, all distant", diagnosis.matches);
    return panel(
      badge("Unknown", "doubt"),
      "No known case fits",
      unexplained,
      codes,
      next,
      keep,
      actions,
      distant,
      harmless,
    );
  }
  const [first, ...rest] = diagnosis.matches;
  const caveat = caveatOf(diagnosis.verdict, first);
  return panel(
    diagnosis.verdict === "possible"
      ? badge("Possibly", "doubt")
      : first.kind === "symptom"
        ? badge("Symptom only", "doubt")
        : badge("Match", "good"),
    prose(first.title),
    caveat && notice("doubt", caveat),
    first.evidence.slice(0, 1).map((span) => quote(span, "decisive")),
    codes,
    causeAndFix(first),
    actions,
    unexplained.length > 0 && section("Not explained by this", unexplained),
    others("Also found", rest),
    others("Symptoms of this fault", first.symptoms),
    harmless,
    details({
      Basis: basisOf(first),
      Versions: first.versions,
      Source: sourceLinks(first.sources.slice(0, 1)),
      Case: link(`cases/${first.id}`, first.id),
    }),
  );
}

const panel = (verdict, title, ...content) =>
  h("article.stack.diagnosis", h("header", verdict, h("h1", title)), content);

function caveatOf(verdict, match) {
  if (match.kind === "symptom")
    return "This only shows that something else broke. The cause is not a known one in this excerpt.";
  if (match.general) return "This is the general case of its family. No specific case fits.";
  return (
    verdict === "possible" &&
    "The message fits only in part, or fits two cases. Compare it with the cause before you act."
  );
}
