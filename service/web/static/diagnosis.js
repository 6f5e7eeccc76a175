// A diagnosis in words, and as marks on its log.

import { capitalized, counted, h, notice, prose } from "./dom.js";
import { printable } from "./log.js";
import { badge, basisOf, caseLink, causeAndFix, details, section, sourceLinks } from "./parts.js";
import { link } from "./router.js";

const MOST_DISTANT = 3;
const MOST_JOBS = 6;
const MOST_UNEXPLAINED = 4;
export const NEXT_LOGS =
  "For a job, run `condor-kb why JOB --bundle job.zip` on the access point, and drop that file here. " +
  "An admin can add the StarterLog from the execute machine.";

export const isAnswered = (diagnosis) => ["match", "possible"].includes(diagnosis.verdict);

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
    ...toned(diagnosis.earlier, "earlier"),
    ...toned(diagnosis.harmless, "harmless"),
  ];
}

/** `place(span)` gives the element that says where a piece of evidence stands. */
export function diagnosisPanel(diagnosis, place, actions) {
  const shown = (span) => printable(span.text).replace(/^[ \t]+/gm, "");
  const quote = (span, tone) => h(`blockquote.${tone}`, place(span), h("samp", shown(span)));
  const quotes = (match, tone) => oneForEachFile(match.evidence).map((span) => quote(span, tone));
  const listed = (title, items, more = () => null) =>
    items.length > 0 &&
    section(
      title,
      h(
        "ul.others",
        items.map((item) => h("li", h("div", caseLink(item), more(item)), item.evidence[0] && place(item.evidence[0]))),
      ),
    );
  const unfolding = (match) =>
    h(
      "details",
      h("summary", prose(match.title), " ", jobsOf(match)),
      h("div.stack", quotes(match, "also"), causeAndFix(match), details({ Case: caseId(match) })),
    );
  const codes = codesOf(diagnosis);
  const unexplained = diagnosis.unexplained.slice(0, MOST_UNEXPLAINED).map((span) => quote(span, "unexplained"));
  const isClean = diagnosis.verdict === "clean";
  const setApart = [
    listed("Earlier, and over since", diagnosis.earlier, (item) => [" ", jobsOf(item)]),
    listed("Looks alarming, but is harmless", diagnosis.harmless, (item) => isClean && h("p.hint", prose(item.cause))),
    readOf(diagnosis),
  ];
  const panel = (labels, title, ...content) =>
    h("article.stack.diagnosis", h("header", h("div.row", labels), h("h1", title)), skippedOf(diagnosis), content);

  if (isClean) {
    const title = `Nothing in this log looks wrong${diagnosis.earlier.length ? " now" : ""}`;
    const isComplete = diagnosis.earlier.length > 0 || diagnosis.read.length > 0;
    const next = !isComplete && h("p", "If something did fail, the cause is in another log. ", prose(NEXT_LOGS));
    return panel(badge("Clean", "good"), title, next, setApart, actions);
  }
  if (diagnosis.verdict === "unknown") {
    const opening = unexplained.length
      ? "More of the log may help. "
      : "This does not look like an error from HTCondor. ";
    return panel(
      badge("Unknown", "doubt"),
      "No known case fits",
      unexplained,
      codes,
      !diagnosis.read.length && h("p", opening, prose(NEXT_LOGS)),
      h("p", "Once you have solved it, add it as a case, and the next person gets your answer."),
      actions,
      listed("Closest cases, all distant", diagnosis.matches.slice(0, MOST_DISTANT)),
      setApart,
    );
  }
  const [first, ...rest] = diagnosis.matches;
  const caveat = caveatOf(diagnosis.verdict, first);
  return panel(
    [verdictBadge(diagnosis.verdict, first), jobsOf(first)],
    prose(first.title),
    caveat && notice("doubt", caveat),
    quotes(first, "decisive"),
    codes,
    causeAndFix(first),
    actions,
    unexplained.length > 0 && section("Not explained by this", unexplained),
    rest.length > 0 && section("Also found", h("div.listing.faults", rest.map(unfolding))),
    diagnosis.omitted > 0 &&
      h("p.hint", prose(`And ${counted(diagnosis.omitted, "more fault")}. \`condor-kb scan\` counts them all.`)),
    listed("Symptoms of this fault", first.symptoms),
    setApart,
    details({
      Basis: basisOf(first),
      Versions: first.versions,
      Source: sourceLinks(first.sources.slice(0, 1)),
      Case: caseId(first),
    }),
  );
}

const caseId = ({ id }) => link(`cases/${id}`, id);

/** The first piece, and the first from one other file, such as the job's stderr beside its log. */
const oneForEachFile = (evidence) =>
  [evidence[0], evidence.find((span) => span.file !== evidence[0].file)].filter(Boolean);

function verdictBadge(verdict, match) {
  if (verdict === "possible") return badge("Possibly", "doubt");
  return match.kind === "symptom" ? badge("Symptom only", "doubt") : badge("Match", "good");
}

function jobsOf({ jobs }) {
  if (jobs.length < 2) return jobs.length > 0 && h("span.hint.jobs", `Job ${jobs[0]}`);
  const element = h("span.hint.jobs", `${counted(jobs.length, "job")}: ${jobs.slice(0, MOST_JOBS).join(", ")}`);
  const showAll = () => (element.textContent = `${counted(jobs.length, "job")}: ${jobs.join(", ")}`);
  if (jobs.length > MOST_JOBS) element.append(" ", h("button.place", { onclick: showAll }, "and the others"));
  return element;
}

function codesOf({ codes }) {
  const item = (code) => h("li", h("b", `${capitalized(code.kind)} ${code.value}`), " ", prose(code.meaning));
  return codes.length > 0 && h("ul.codes", codes.map(item));
}

function skippedOf({ skipped }) {
  const item = ({ file, reason }) => h("li", prose(reason.includes(file) ? reason : `${file}: ${reason}`));
  return (
    skipped.length > 0 &&
    h(
      "details.notice.plain.skipped",
      { open: skipped.length <= 3 },
      h("summary", `${counted(skipped.length, "input")} could not be read, so the answer is from the rest`),
      h("ul", skipped.map(item)),
    )
  );
}

function readOf({ read }) {
  const items = read.map((entry) => h("li", h("samp", entry)));
  return (
    read.length > 0 &&
    h("details.more", h("summary", `What was read and run (${read.length})`), h("ul.signatures", items))
  );
}

function caveatOf(verdict, match) {
  if (match.kind === "symptom")
    return "This only shows that something else broke. The cause is not a known one in this excerpt.";
  if (match.general) return "This is the general case of its family. No specific case fits.";
  if (verdict === "match") return null;
  const doubt =
    match.score < 1
      ? "The evidence fits only in part."
      : "The message is a known one, but it may not be what stopped the job, or may fit another case too.";
  return `${doubt} Compare it with the cause before you act.`;
}
