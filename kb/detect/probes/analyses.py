"""The deciding line of a `condor_q -better-analyze`, for when the ads themselves are not at hand."""

import re
from dataclasses import replace

from kb.detect.probes.unmet_clause import job_values, overruled_cases, topic_of, unmet_clause
from kb.model.incident import Observation
from kb.parsing.analysis import JobAnalysis, Step
from kb.parsing.expressions import clauses_of
from kb.patterns import regex

_REFERENCE = regex(r"(?<![\w)])\[(\d{1,4})\]")
_BOTH = regex(r"\[(\d{1,4})\] && \[(\d{1,4})\]")
_LONGEST_CLAUSE = 2000


def observe_analysis(analysis: JobAnalysis) -> Observation | None:
    """None where its signatures say all that it shows."""
    counts = analysis.counts
    if analysis.status in ("running", "being", "completed"):
        case = "job-is-not-waiting"
        return Observation(case, (), [analysis.lines["status"]], overrules=overruled_cases())
    if analysis.status:  # held, removed, in a cool down, or of a universe that needs no slot
        return None
    unmet = [step for _, step in sorted(analysis.steps.items()) if step.slots == 0]
    if counts.get("willing"):
        evidence = [analysis.lines["willing"]]
        return Observation("job-not-yet-negotiated", (), evidence, is_sure=False, overrules=_cases_of(unmet))
    if counts.get("refusing") and counts["refusing"] + counts.get("rejected", 0) == counts.get("total"):
        return Observation("machines-refuse-job", (), [analysis.lines["refusing"]], overrules=overruled_cases())
    is_empty_pool = counts.get("total") == 0 or not (counts or any(step.slots for step in analysis.steps.values()))
    if is_empty_pool:
        return None
    alternatives = _alternatives(analysis.steps)
    needed = [step for step in unmet if step not in alternatives]
    blameless = _cases_of(unmet) - _cases_of(needed)
    if not needed or counts.get("busy") or counts.get("refusing"):
        return Observation(None, (), [], overrules=blameless) if blameless else None
    step = needed[0]
    if both := _BOTH.fullmatch(step.clause):
        seen = _conflict(analysis, step, [analysis.steps.get(int(number)) for number in both.groups()])
    else:
        clause = clauses_of(_spelt_out(step.clause, analysis.steps))
        seen = unmet_clause(" && ".join(clause), analysis.job_ad, [analysis.slot_ad] if analysis.slot_ad else [])
        seen = replace(seen, evidence=[step.evidence, *seen.evidence])
    # A signature may know a clause that has no topic, or capture a value from it.
    if seen.case_id == "requirements-match-nothing":
        return replace(seen, overrules={seen.case_id, *blameless})
    return replace(seen, overrules=overruled_cases() - {seen.case_id})


def _cases_of(steps: list[Step]) -> set[str]:
    """Those that have a signature for one of these rows."""
    return {topic.case for step in steps if (topic := topic_of(step.clause))}


def _alternatives(steps: dict[int, Step]) -> set[Step]:
    """The steps that are part of an ||, as that for FileSystemDomain is by default."""
    alternatives: set[int] = set()
    for number, step in sorted(steps.items(), reverse=True):
        if number in alternatives or not _BOTH.fullmatch(step.clause):
            alternatives.update(map(int, _REFERENCE.findall(step.clause)))
    return {step for number, step in steps.items() if number in alternatives}


def _conflict(analysis: JobAnalysis, step: Step, sides: list[Step | None]) -> Observation:
    values: dict[str, str] = {}
    evidence = [step.evidence]
    for name, side in zip(("first", "second"), sides, strict=True):
        if side:
            values |= {name: _spelt_out(side.clause, analysis.steps), f"{name}_slots": str(side.slots or "")}
            evidence.append(side.evidence)
    values["job_values"] = job_values(_spelt_out(step.clause, analysis.steps), analysis.job_ad)
    return Observation("requirements-conflict", (), evidence, values)


def _spelt_out(clause: str, steps: dict[int, Step]) -> str:
    """With the text of each step that it refers to."""

    def text(found: re.Match[str]) -> str:
        inner = steps[int(found[1])].clause if int(found[1]) in steps else found[0]
        return f"({inner})" if "||" in inner else inner

    for _ in range(10):
        if len(clause) < _LONGEST_CLAUSE:
            clause = _REFERENCE.sub(text, clause)
    return clause[:_LONGEST_CLAUSE]
