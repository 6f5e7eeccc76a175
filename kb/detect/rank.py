"""Causes before their symptoms: findings gathered by case, folded and put in order."""

from bisect import bisect_left
from dataclasses import dataclass, field

from kb.detect.findings import Finding
from kb.detect.paste import Paste
from kb.index.catalog import Catalog
from kb.model.case import Case

_JUST_BEFORE = 6  # messages by which a specific cause may precede the general report of it


@dataclass(eq=False)
class Fault:
    """One case, with everything in the paste that shows it."""

    case: Case
    findings: list[Finding]  # strongest first
    stopped_something: bool
    messages: list[int]
    symptoms: list["Fault"] = field(default_factory=list)

    @property
    def best(self) -> Finding:
        return self.findings[0]


def rank(findings: list[Finding], paste: Paste) -> list[Fault]:
    """Faults and harmless cases alike, the likeliest answer first, each holding the symptoms that it explains."""
    faults = sorted(_by_case(findings, paste), key=lambda fault: -_priority(fault, paste))
    explained = {
        fault: {name for case in (fault.case, *fault.best.displaced) for name in explained_ids(case, paste.catalog)}
        for fault in faults
    }

    def absorbs(cause: Fault, other: Fault) -> bool:
        if cause is other:
            return False
        if not cause.best.is_confident:  # the general report right after it bears a partial match out
            is_related = other.case.id in explained[cause] or set(other.messages) <= set(cause.messages)
            return is_related and other.case.general and _is_more_specific(cause, other)
        if other.case.id in explained[cause]:
            is_mutual = cause.case.id in explained[other] and other.best.is_confident
            if cause.case.kind == "harmless":
                return _recovered(cause, other, paste)
            return not is_mutual or faults.index(cause) < faults.index(other)
        return cause.case.id not in explained[other] and _is_more_specific(cause, other)

    parents = {fault: next((cause for cause in faults if absorbs(cause, fault)), None) for fault in faults}
    roots = []
    for fault in faults:
        chain = [fault]
        while (parent := parents[chain[-1]]) and parent not in chain:
            chain.append(parent)
        if parent is None and len(chain) > 1:
            chain[-1].symptoms.append(fault)
        else:
            roots.append(fault)
    for root in roots:
        # A cause stopped the job if the hold or exit that it led to is in the paste.
        root.stopped_something |= any(symptom.stopped_something for symptom in root.symptoms)
    return sorted(roots, key=lambda fault: -_priority(fault, paste))


def explained_ids(case: Case, catalog: Catalog) -> set[str]:
    """What the case explains, directly or through other cases. A harmless case excuses only what it names."""
    if case.kind == "harmless":
        return set(case.explains)
    found: set[str] = set()
    waiting = list(case.explains)
    while waiting:
        case_id = waiting.pop()
        if case_id not in found:
            found.add(case_id)
            waiting += other.explains if (other := catalog.case(case_id)) else ()
    return found


def _by_case(findings: list[Finding], paste: Paste) -> list[Fault]:
    grouped: dict[str, tuple[Case, list[Finding]]] = {}
    for finding in findings:
        if finding.case:
            grouped.setdefault(finding.case.id, (finding.case, []))[1].append(finding)
    faults = []
    for case, own in grouped.values():
        confident = [finding for finding in own if finding.is_confident] or own
        stops = {finding: paste.stops_something(finding.spots[0].message) for finding in confident}
        confident.sort(
            key=lambda finding: (
                finding.is_guess or finding.rival is not None,
                -round(finding.strength),
                not stops[finding],
            )
        )
        messages = sorted({spot.message for finding in confident for spot in finding.spots})
        faults.append(Fault(case, confident, any(stops.values()), messages))
    return faults


def _priority(fault: Fault, paste: Paste) -> float:
    best = fault.best
    standing = 3 if best.is_specific_cause else 2 if fault.case.kind == "cause" else 1
    doubt = 0.8 if best.is_guess else 0 if best.is_confident else 1.4
    earliness = 1 - fault.messages[0] / len(paste.messages)
    return standing - doubt + 1.2 * fault.stopped_something + 0.4 * min(best.strength, 50) / 50 + 0.3 * earliness


def _is_more_specific(cause: Fault, other: Fault) -> bool:
    """A general case yields to a specific one of its area, or one that it follows closely; a symptom, on its line."""
    if cause.case.kind != "cause" or other.best.is_specific_cause or other.case.kind == "harmless":
        return False
    if other.case.kind == "symptom":
        return set(other.messages) <= set(cause.messages)
    if cause.case.general:
        return False
    return cause.case.area == other.case.area or any(
        _closely_follows(index, cause.messages) for index in other.messages
    )


def _closely_follows(index: int, earlier: list[int]) -> bool:
    at = bisect_left(earlier, index - _JUST_BEFORE)
    return at < len(earlier) and earlier[at] <= index


def _recovered(harmless: Fault, other: Fault, paste: Paste) -> bool:
    """A harmless case excuses a symptom only if, for each job, the symptom does not come back well after it."""
    last = {paste.messages[index].job: index for index in harmless.messages}
    return all(index <= last.get(paste.messages[index].job, last.get(None, -9)) + 2 for index in other.messages)
