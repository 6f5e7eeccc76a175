"""A diagnosis or a case in words, for the terminal and for a ticket."""

from collections.abc import Iterator, Sequence

from kb import Case, Diagnosis, Evidence, Match, Source
from kb.model.case import all_signatures
from service.layout import BLANK, Paragraph, Style, as_lines, counted

ACTORS = {"submitter": "the job's submitter", "admin": "the pool's admin", "either": "the submitter or the admin"}
BASES = {
    "reproduced": "the fault and this fix were reproduced on a real pool",
    "reported": "someone reports that this fix worked",
    "documented": "a manual or site guide prescribes this fix",
    "inferred": "the fix is inferred from HTCondor's source or documentation, not tested",
}
_REPLY_WIDTH = 78
_MOST_QUOTED_CHARACTERS = 600
_MOST_JOBS = 6
_MOST_SKIPPED = 5
_SAME_REPORT = 10  # lines
_NEXT_LOGS = (
    "For a job, `condor-kb why JOB` on the access point gathers its ad, its event log and its stderr. An admin can add"
    " the StarterLog from the execute machine."
)


def describe(diagnosis: Diagnosis) -> Iterator[Paragraph]:
    """The answer of `match`: it fits a screen."""
    if diagnosis.verdict in ("match", "possible"):
        first, *others = diagnosis.matches
        is_sure = diagnosis.verdict == "match"
        label = "Possibly" if not is_sure else "Symptom only" if first.kind == "symptom" else "Match"
        yield Paragraph(first.title, "good" if is_sure else "doubt", f"{label}: ")
        yield from _finding(diagnosis, first)
        yield Paragraph(_sureness(diagnosis, first), "quiet", "How sure: ")
        yield from _sources(first.sources[:1])
        yield Paragraph(f"{first.id} (`condor-kb show {first.id}`)", "quiet", "Case:     ")
        yield from _titles("Also found:", others)
        yield from _omitted(diagnosis)
        yield from _quoted_under("Not explained:", diagnosis.unexplained[:2])
    elif diagnosis.verdict == "clean":
        now = " now" if diagnosis.earlier else ""
        yield Paragraph(f"nothing in this HTCondor output looks wrong{now}.", "good", "Clean: ")
        if not (diagnosis.harmless or diagnosis.earlier or diagnosis.read):
            yield Paragraph(f"If something did fail, the cause is in another log. {_NEXT_LOGS}")
    elif diagnosis.is_question:
        yield Paragraph("these are words, not a log, so this is no diagnosis.", "doubt", "Unknown: ")
        yield from _titles("Closest cases:", diagnosis.matches)
        yield BLANK
        yield Paragraph(f"`condor-kb show ID` prints a case. {_NEXT_LOGS}")
    else:
        yield Paragraph("no known case fits.", "doubt", "Unknown: ")
        yield from _unknown(diagnosis)
        yield from _titles("Closest cases, all distant:", diagnosis.matches)
        yield BLANK
        yield Paragraph("Once you have solved it, `condor-kb add` keeps the answer for the next person.", "quiet")
    yield from _harmless(diagnosis)
    yield from _set_apart(diagnosis)


def reply(diagnosis: Diagnosis) -> str:
    """Plain text to paste into a ticket."""
    paragraphs = [*_reply(diagnosis), *_set_apart(diagnosis)]
    return "\n".join(line for paragraph in paragraphs for line in as_lines(paragraph, _REPLY_WIDTH)) + "\n"


def describe_case(case: Case) -> Iterator[Paragraph]:
    yield Paragraph(case.title + (" (retired)" if case.retired else ""), "heading")
    yield Paragraph(f"{case.id} | {case.area} | {case.kind} | {case.layer}, revision {case.revision}", "quiet")
    yield BLANK
    yield Paragraph(case.cause)
    yield from _steps(case)
    signatures = (*all_signatures(case), *filter(None, [case.when]))
    yield Paragraph(
        "Signatures:" if signatures else "`condor-kb why` finds this case by looking at the job.", "heading"
    )
    yield from (Paragraph(text, "log", "  - ", wrap=False) for text in signatures)
    yield BLANK
    for label, text in (("Explains: ", ", ".join(case.explains)), ("Platform: ", ", ".join(case.platforms))):
        if text:
            yield Paragraph(text, "quiet", label)
    yield Paragraph(BASES[case.basis], "quiet", "Basis:    ")
    yield from _sources(case.sources)


def _reply(diagnosis: Diagnosis) -> Iterator[Paragraph]:
    if diagnosis.verdict in ("match", "possible"):
        first = diagnosis.matches[0]
        opening = "What happened" if diagnosis.verdict == "match" else "We are not sure, but this may be what happened"
        yield Paragraph(f"{opening}: {first.title}")
        yield from _finding(diagnosis, first)
        yield Paragraph(_sureness(diagnosis, first), lead="How sure: ")
        yield from _sources(first.sources[:1])
        yield from _quoted_under("We cannot explain this yet:", diagnosis.unexplained[:2])
        yield from _titles("Other jobs have other faults:", [m for m in diagnosis.matches if {*m.jobs} - {*first.jobs}])
    elif diagnosis.verdict == "clean" and (diagnosis.earlier or diagnosis.read):
        yield Paragraph("Nothing looks wrong now.")
        yield from _harmless(diagnosis)
    elif diagnosis.verdict == "clean":
        yield Paragraph(
            f"Nothing in this log looks wrong. If something did fail, the cause is in another log. {_NEXT_LOGS}"
        )
        yield from _harmless(diagnosis)
    elif diagnosis.is_question:
        yield Paragraph(f"We cannot tell without a log. {_NEXT_LOGS}")
        yield from _titles("It may be one of these:", diagnosis.matches)
    else:
        yield Paragraph("We do not recognize this fault yet.")
        yield from _unknown(diagnosis)


def _finding(diagnosis: Diagnosis, match: Match) -> Iterator[Paragraph]:
    if match.jobs:
        yield Paragraph(_jobs(match.jobs).capitalize(), "quiet")
    yield BLANK
    yield from _quoted(_deciding(match.evidence), "log")
    yield from _codes(diagnosis)
    yield BLANK
    yield Paragraph(match.cause)
    yield from _steps(match)


def _deciding(evidence: Sequence[Evidence]) -> list[Evidence]:
    """The first quote, with the next if it says more of the same report; and one from another file."""
    if not evidence:
        return []
    first = evidence[0]
    near = (span for span in evidence[1:2] if span.file == first.file and abs(span.line - first.line) <= _SAME_REPORT)
    own = [first, *(span for span in near if span.text.strip() not in first.text)]
    others = [span for span in evidence if span.file != first.file and span.text.strip(' "')[-80:] not in first.text]
    return [*sorted(own, key=lambda span: span.line), *others[:1]]


def _jobs(jobs: Sequence[str]) -> str:
    if len(jobs) == 1:
        return f"job {jobs[0]}"
    return f"{counted(len(jobs), 'job')}: {', '.join(jobs[:_MOST_JOBS])}" + ", ..." * (len(jobs) > _MOST_JOBS)


def _omitted(diagnosis: Diagnosis) -> Iterator[Paragraph]:
    if diagnosis.omitted:
        top = len(diagnosis.matches) + diagnosis.omitted
        more = counted(diagnosis.omitted, "more fault")
        yield Paragraph(f"and {more}: `--top {top}` shows all, and `condor-kb scan` counts them.", "quiet", "  ")


def _set_apart(diagnosis: Diagnosis) -> Iterator[Paragraph]:
    yield from _titles("Earlier, and over since:", diagnosis.earlier)
    if diagnosis.skipped:
        yield BLANK
        yield Paragraph("Not read:", "heading")
        for one in diagnosis.skipped[:_MOST_SKIPPED]:
            yield Paragraph(one.reason if one.file in one.reason else f"{one.file}: {one.reason}", "quiet", "  ")
        if len(diagnosis.skipped) > _MOST_SKIPPED:
            yield Paragraph(f"and {len(diagnosis.skipped) - _MOST_SKIPPED} more; `--json` lists all.", "quiet", "  ")


def _steps(case: Case | Match) -> Iterator[Paragraph]:
    yield BLANK
    if case.advice:
        yield Paragraph("At this site:", "heading")
        yield Paragraph(case.advice, lead="  ")
        yield BLANK
    yield Paragraph(f"What to do, for {ACTORS[case.actor]}:", "heading")
    yield from (Paragraph(step, lead=f"  {number}. ") for number, step in enumerate(case.fix, 1))
    yield BLANK
    if case.versions:
        yield Paragraph(case.versions, "quiet", "Versions: ")


def _sureness(diagnosis: Diagnosis, match: Match) -> str:
    if match.kind == "symptom":
        return "this only shows that something else broke; the cause is not one that we know in this excerpt"
    if match.general:
        return "this is the general case of its family; no specific case fits"
    if diagnosis.verdict == "match":
        fit = "this is a known fault"
    elif match.score < 1:
        fit = "the evidence fits only in part"
    else:
        fit = "the message is a known one, but it may not be what stopped the job, or may fit another case too"
    return f"{fit}; {BASES[match.basis]}"


def _unknown(diagnosis: Diagnosis) -> Iterator[Paragraph]:
    yield from _quoted_under("What looks wrong:", diagnosis.unexplained[:4])
    yield from _codes(diagnosis)
    yield BLANK
    if diagnosis.read:
        yield Paragraph("To ask for help, add `--bundle ticket.zip` and send that file.")
        return
    opening = (
        "More of the log may help." if diagnosis.unexplained else "This does not look like an error from HTCondor."
    )
    yield Paragraph(f"{opening} {_NEXT_LOGS}")


def _harmless(diagnosis: Diagnosis) -> Iterator[Paragraph]:
    if diagnosis.verdict == "clean" and diagnosis.harmless:
        first = diagnosis.harmless[0]
        yield BLANK
        yield Paragraph(first.title, "heading", "Harmless: ")
        yield from _quoted(first.evidence[:1], "quiet")
        yield Paragraph(first.cause)
        yield from _titles("Also harmless:", diagnosis.harmless[1:5])
    else:
        yield from _titles("Harmless:", diagnosis.harmless[:2])


def _titles(heading: str, matches: Sequence[Match]) -> Iterator[Paragraph]:
    if matches:
        yield BLANK
        yield Paragraph(heading, "heading")
        for match in matches:
            place = "".join(f"{_place(span)}: " for span in match.evidence[:1])
            jobs = f"; {_jobs(match.jobs)}" if match.jobs else ""
            yield Paragraph(f"{place}{match.title} ({match.id}{jobs})", "quiet", "  - ")


def _quoted_under(heading: str, evidence: Sequence[Evidence]) -> Iterator[Paragraph]:
    if evidence:
        yield BLANK
        yield Paragraph(heading, "heading")
        yield from _quoted(evidence, "log")


def _quoted(evidence: Sequence[Evidence], style: Style) -> Iterator[Paragraph]:
    for span in evidence:
        text = "\n".join(line.strip() for line in span.text.split("\n") if line.strip("> \t"))
        half = _MOST_QUOTED_CHARACTERS // 2
        shown = text if len(text) <= _MOST_QUOTED_CHARACTERS else f"{text[:half]} [...] {text[-half:]}"
        yield Paragraph(shown, style, f"  {_place(span)}: ", wrap=False)


def _place(span: Evidence) -> str:
    return f"line {span.line}" if span.file == "-" else f"{span.file.rpartition('/')[2]}:{span.line}"


def _codes(diagnosis: Diagnosis) -> Iterator[Paragraph]:
    return (Paragraph(code.meaning, "quiet", f"  {code.kind} {code.value}: ") for code in diagnosis.codes[:4])


def _sources(sources: Sequence[Source]) -> Iterator[Paragraph]:
    return (Paragraph(f"{source.title} {source.url or ''}", "quiet", "Source:   ") for source in sources)
