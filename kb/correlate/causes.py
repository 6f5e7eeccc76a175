"""Causes before their symptoms: findings gathered by job and case, folded and put in order."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from kb.correlate.lifecycle import was_removed_for_a_fault
from kb.detect.finding import Finding
from kb.index.catalog import Catalog
from kb.model.case import Case
from kb.model.job import Job, job_order
from kb.model.message import NOW

_JUST_BEFORE = 6  # messages by which a specific cause may precede the general report of it
_FEW_FINDINGS = 5
_SAME_FAILURE = 60  # seconds between two messages of one job


@dataclass(slots=True, eq=False)
class Fault:
    """One case, with the findings that show it."""

    case: Case
    findings: Sequence[Finding]  # strongest first
    symptoms: Sequence["Fault"] = ()
    context: tuple[Finding, ...] = field(init=False)  # they tell where its jobs stand, not what is wrong with them
    _places: list[int] | None = None

    def __post_init__(self) -> None:
        self.context = tuple(one for one in self.findings if one.observation and one.observation.is_context)

    @property
    def places(self) -> list[int]:
        """The numbers of the messages that show it, in order."""
        if self._places is not None:
            return self._places
        spans = {span.message for finding in self.findings for span in finding.spans}
        places = sorted(spans or {finding.moment.place for finding in self.findings if finding.moment})
        if len(self.findings) > _FEW_FINDINGS:  # a listing has too many small faults to keep a list for each
            self._places = places
        return places

    @property
    def best(self) -> Finding:
        return self.findings[0]

    @property
    def job_set(self) -> set[str]:
        return {finding.job for fault in (self, *self.symptoms) for finding in fault.findings if finding.job}

    @property
    def jobs(self) -> list[str]:
        return sorted(self.job_set, key=job_order)

    def lies_within(self, other: "Fault") -> bool:
        """Whether every message that shows it also shows the other."""
        theirs = other.places
        return bool(self.places) and all(_is_between(theirs, place, place) for place in self.places)

    @property
    def stopped_something(self) -> bool:
        """A cause stopped the job if the hold or exit that it led to is in the input."""
        return any(finding.stops for fault in (self, *self.symptoms) for finding in fault.findings)


def fold(findings: Iterable[Finding], jobs: Mapping[str, Job], catalog: Catalog) -> list[Fault]:
    """Faults and harmless cases alike, the likeliest answer first, each holding the symptoms that it explains."""
    by_job: dict[str | None, list[Finding]] = {None: []}
    for finding in findings:
        if finding.case:
            by_job.setdefault(finding.job, []).append(finding)
    # Only findings that name no job tie the jobs together. Without those, one job at a time takes far less memory.
    names, roots = list(by_job), []
    for group in [names] if by_job[None] else ([name] for name in names):
        faults = {job: _in_order(_by_case(by_job.pop(job))) for job in group}
        roots += _roots(_parents(faults, jobs, catalog))
    return _site_case_first(_merged(_in_order(roots)))


def _roots(parents: dict[Fault, Fault | None]) -> list[Fault]:
    """The faults that fold under no other, each with all that fold under it."""
    roots = []
    symptoms: dict[Fault, list[Fault]] = {}
    for fault in parents:
        chain = [fault]
        while (parent := parents[chain[-1]]) and parent not in chain:
            chain.append(parent)
        if parent is None and len(chain) > 1:
            symptoms.setdefault(chain[-1], []).append(fault)
        else:
            roots.append(fault)
    roots = _in_order(roots)
    for root in roots:
        root.symptoms = tuple(_in_order(symptoms.pop(root, [])))
    return roots


def _site_case_first(faults: list[Fault]) -> list[Fault]:
    """A site's own case comes before a general stock one or a symptom, though nothing says that it explains them."""
    vague = takewhile(lambda fault: fault.case.layer == "stock" and not fault.best.is_specific_cause, faults)
    count = len(list(vague))
    is_next = count < len(faults) and _is_sites_own(faults[count])
    return [faults[count], *faults[:count], *faults[count + 1 :]] if is_next else faults


def _is_sites_own(fault: Fault) -> bool:
    return fault.case.layer != "stock" and fault.best.is_specific_cause and fault.best.is_confident


def _parents(
    faults: dict[str | None, list[Fault]], jobs: Mapping[str, Job], catalog: Catalog
) -> dict[Fault, Fault | None]:
    """The cause that each fault folds under: one of its own job's, or one that names no job."""
    nameless = faults.get(None, [])
    # They matter only to faults that name no job, and sorting them is costly where there are many.
    of_jobs = _in_order([fault for job, own in faults.items() if job for fault in own]) if nameless else []
    # Where other lines name the job of a cause, the lines that name none are about that job too.
    of_some_job = {fault.case.id for fault in of_jobs}
    of_any_job = [fault for fault in nameless if fault.case.id not in of_some_job or len(faults) == 2]
    shared_ranks = {fault: _rank(fault) for fault in of_any_job}  # each may have thousands of findings
    graph = CauseGraph(catalog)
    parents: dict[Fault, Fault | None] = {}
    for job, own in faults.items():
        others = of_any_job if job else of_jobs if own else []
        causes = sorted([*own, *others], key=lambda one: shared_ranks.get(one) or _rank(one)) if others else own
        is_removal_a_symptom = job in jobs and was_removed_for_a_fault(jobs[job or ""])
        for fault in own:
            if is_removal_a_symptom and (ended := [one for one in own if one.best.step in ("held", "retried")]):
                if fault.best.step == "removed":
                    parents[fault] = ended[0]
                    continue
                causes = [cause for cause in causes if cause.best.step != "removed"]
            parents[fault] = next((cause for cause in causes if graph.absorbs(cause, fault)), None)
    folded = {fault.case.id: parent for fault in of_jobs if (parent := parents[fault])}
    standing = {fault.case.id for fault in of_jobs if not parents[fault]}
    for fault in nameless:
        if not parents[fault] and fault.case.id not in standing:
            parents[fault] = folded.get(fault.case.id)
    return parents


class CauseGraph:
    """Which fault accounts for which."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def absorbs(self, cause: Fault, other: Fault) -> bool:
        if cause.case is other.case:
            return False
        if other.context and cause.case.kind != "harmless" and cause.best.job == other.best.job:
            return not cause.context and not self._explains(other, cause)
        explains = self._explains(cause, other)
        if not cause.best.is_confident:  # the general report right after it bears a partial match out
            is_related = explains or other.lies_within(cause)
            return is_related and other.case.general and _is_more_specific(cause, other)
        if explains and cause.case.kind == "harmless":
            return _has_recovered(cause, other)
        if explains:
            return not (other.best.is_confident and self._explains(other, cause)) or _rank(cause) < _rank(other)
        if cause.best.is_job_output and cause.best.is_specific_cause and other.best.step in ("failed", "retried"):
            return True  # the program's own words say more than its exit status
        if _is_sites_own(cause) and other.case.general and (other.best.is_job_output or other.best.step == "failed"):
            return True  # such as a case saved from a stderr, which is now pasted below the job's log
        return _is_more_specific(cause, other) and not self._explains(other, cause)

    def _explains(self, cause: Fault, other: Fault) -> bool:
        return any(other.case.id in self._catalog.explained_by(case) for case in (cause.case, *cause.best.displaced))


def _by_case(findings: Iterable[Finding]) -> list[Fault]:
    grouped: dict[str, tuple[Case, list[Finding]]] = {}
    for finding in findings:
        if finding.case:
            grouped.setdefault(finding.case.id, (finding.case, []))[1].append(finding)
    return [
        Fault(case, tuple(sorted([finding for finding in own if finding.is_confident] or own, key=_weakness)))
        for case, own in grouped.values()
    ]


def _weakness(finding: Finding) -> tuple[bool, int, bool, bool]:
    is_doubtful = finding.is_guess or finding.is_hedged or bool(finding.rival)
    return is_doubtful, -round(finding.strength), not finding.stops, finding.step not in ("held", "failed")


def _merged(roots: list[Fault]) -> list[Fault]:
    """One fault for each case and subject. Of the faults that are some job's answer, that of most jobs comes first."""
    by_case: dict[tuple[str, str], list[Fault]] = {}
    answers: dict[str, str] = {}  # the case of each job
    for root in roots:
        by_case.setdefault((root.case.id, root.best.subject), []).append(root)
        if root.case.kind != "harmless":
            for job in root.job_set:
                answers.setdefault(job, root.case.id)
    merged = [_joined(parts) for parts in by_case.values()]
    answering = set(answers.values())
    places = [at for at, fault in enumerate(merged) if fault.case.id in answering]
    # A bare exit status says less than one job's own words, which may be all that is left of a shared stderr.
    has_own_words = any(fault.best.is_job_output and not fault.best.is_hedged for fault in merged)

    def order(fault: Fault) -> tuple[bool, bool, int]:
        is_bare_exit = has_own_words and fault.case.general and fault.best.step == "failed"
        steps = {finding.step for shown in (fault, *fault.symptoms) for finding in shown.findings} - {None}
        is_on_the_way = steps == {"evicted"} or (fault.case.kind == "symptom" and not steps)
        return fault.best.step in ("removed", "evicted") or is_on_the_way, is_bare_exit, -len(fault.job_set)

    by_size = sorted((merged[at] for at in places), key=order)
    for at, fault in zip(places, by_size, strict=True):
        merged[at] = fault
    return merged


def _joined(parts: Sequence[Fault]) -> Fault:
    symptoms: dict[str, list[Fault]] = {}
    for symptom in (symptom for part in parts for symptom in part.symptoms):
        symptoms.setdefault(symptom.case.id, []).append(symptom)
    findings = sorted((finding for part in parts for finding in part.findings), key=lambda one: not one.is_confident)
    return Fault(parts[0].case, findings, [_joined(same) for same in symptoms.values()])


def _in_order(faults: list[Fault]) -> list[Fault]:
    return sorted(faults, key=_rank) if len(faults) > 1 else faults


def _rank(fault: Fault) -> tuple[float, int, float]:
    """Specific before general, sure before doubtful, what stopped the job before what stands nearby; then first."""
    best = fault.best
    standing = 3 if best.is_specific_cause else 2 if fault.case.kind == "cause" else 1
    doubt = 0.8 if best.is_guess else 0 if best.is_confident else 1.4
    # In a job's own output the first error leads to the others, however long their messages are.
    strength = 50 if best.is_job_output else min(best.strength, 50)
    priority = standing - doubt - 0.5 * best.is_hedged + 1.2 * fault.stopped_something + 0.4 * strength / 50
    return -priority, best.line or next(iter(fault.places), 0), -best.strength


def _is_more_specific(cause: Fault, other: Fault) -> bool:
    """A general case yields to a specific one of its area, or one that it follows closely; a symptom, on its line."""
    if cause.case.kind != "cause" or other.best.is_specific_cause or other.case.kind == "harmless":
        return False
    if other.case.kind == "symptom":
        return other.lies_within(cause)
    if cause.case.general or (cause.best.is_hedged and other.best.is_job_output):
        return False
    if cause.case.area == other.case.area:
        return True
    if cause.best.job and cause.best.job == other.best.job:
        return any(_is_same_failure(one, other.best) for one in cause.findings)
    if len(cause.places) < len(other.places):  # either may be in thousands of messages
        return any(_is_between(other.places, place, place + _JUST_BEFORE) for place in cause.places)
    return any(_is_between(cause.places, place - _JUST_BEFORE, place) for place in other.places)


def _is_same_failure(one: Finding, other: Finding) -> bool:
    times = [finding.moment.time for finding in (one, other) if finding.moment and finding.moment.time != NOW]
    known = [time for time in times if time is not None]
    return len(known) < 2 or abs(known[0] - known[1]) <= _SAME_FAILURE


def _is_between(places: Sequence[int], first: int, last: int) -> bool:
    """Whether any of these sorted places is."""
    at = bisect_left(places, first)
    return at < len(places) and places[at] <= last


def _has_recovered(harmless: Fault, other: Fault) -> bool:
    """A harmless case excuses a symptom only if the symptom does not come back well after it."""
    return not (harmless.places and other.places) or other.places[-1] <= harmless.places[-1] + 2
