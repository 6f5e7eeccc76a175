"""The output of `condor_q -better-analyze`, for one job or several."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kb.model.classad import Attribute, ClassAd
from kb.model.diagnosis import Evidence
from kb.model.message import Message, job_id
from kb.patterns import AnyOf, regex

SIGN_OF_AN_ANALYSIS = AnyOf(
    "Run analysis summary", "Requirements expression for job", "Step +Matched +Condition", "Condition +Machines Matched"
)

_HEADING = regex(
    r"\s*(?:The Requirements expression for job |Job (?=[\d.]+ defines)|(?=[\d.]+: +(?:Run analysis|Job |Request )))"
    r"(\d{1,12})\.(\d{1,9})"
)
_STEP = regex(r"\s*\[(?P<step>\d{1,4})\]\s+(?::|(?P<slots>\d{1,9}))\s+(?P<clause>\S.*)")
_OLD_STEP = regex(r"\s*(?P<step>\d{1,3}) +(?P<clause>\(.*\)) *(?P<slots>\d{1,9})(?: .*)?$")
_ATTRIBUTE = regex(r"\s*(TARGET\.)?([A-Za-z_]\w*) = (.*?)(?: \([km]b\))?$")
_TOTAL = regex(r"Run analysis summary.* Of (\d{1,9}) ")
_COUNT = regex(
    r"\s*(\d{1,9}) (?:slots )?(?:(?P<rejected>are rejected by)|(?P<refusing>reject your job)"
    r"|(?P<willing>match and are willing|are a(?:vaila)?ble to run)|(?P<busy>match|would match))"
)
_STATUS = regex(r"\s*(?:[\d.]+: +(?:Job|Request)|WARNING: Analysis) is (\w+)")
_LONGEST_LINE = 2000


class Step(NamedTuple):
    clause: str  # may refer to other steps, as `[0] && [1]`
    slots: int | None  # that meet it; None for a step that is only defined
    evidence: Evidence


@dataclass(slots=True)
class JobAnalysis:
    job: str | None
    steps: dict[int, Step] = field(default_factory=dict)
    job_ad: ClassAd = field(default_factory=ClassAd)
    slot_ad: ClassAd = field(default_factory=ClassAd)  # shown only where the pool has one slot
    counts: dict[str, int] = field(default_factory=dict)  # of slots: total, rejected, refusing, busy, willing
    status: str | None = None  # such as `running`; a job that waits for a slot has none
    lines: dict[str, Evidence] = field(default_factory=dict)  # of the status and of each count


def split_by_job(messages: Iterable[Message]) -> Iterator[Message]:
    """The messages, with each job's analysis as one of its own."""
    for message in messages:
        if message.form != "text" or not SIGN_OF_AN_ANALYSIS.is_in(message.text):
            yield message
            continue
        rows = message.text.split("\n")
        start, job = 0, None
        for row, text in enumerate(rows):
            named = job_id(*found.groups()) if (found := _HEADING.match(text)) else job
            if job and named != job:
                yield replace(message, text="\n".join(rows[start:row]), lines=message.lines[start:row], job=job)
                start = row
            job = named
        yield replace(message, text="\n".join(rows[start:]), lines=message.lines[start:], job=job)


def parse_analysis(message: Message) -> JobAnalysis | None:
    if message.form != "text" or not SIGN_OF_AN_ANALYSIS.is_in(message.text):
        return None
    analysis, has_steps = JobAnalysis(message.job), False
    for number, line in zip(message.lines, message.text.split("\n"), strict=True):
        text = line[:_LONGEST_LINE].rstrip()
        evidence = Evidence(message.file, number, number, text.strip())
        if found := _STEP.match(text) or (None if has_steps else _OLD_STEP.match(text)):
            has_steps |= found.re.pattern == _STEP.pattern  # some versions print the older table too
            analysis.steps[int(found["step"])] = Step(
                found["clause"], int(found["slots"]) if found["slots"] else None, evidence
            )
        elif found := _ATTRIBUTE.match(text):
            (analysis.slot_ad if found[1] else analysis.job_ad).set(Attribute(found[2], found[3], message.file, number))
        elif found := _TOTAL.search(text) or _COUNT.match(text):
            kind = found.lastgroup or "total"
            analysis.counts[kind] = analysis.counts.get(kind, 0) + int(found[1])
            analysis.lines[kind] = evidence
        elif found := _STATUS.match(text):
            analysis.status, analysis.lines["status"] = found[1], evidence
    return analysis
