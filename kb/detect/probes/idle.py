"""Why each idle job is not running: from the ads if they are at hand, else from an analysis, else from its log."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kb.detect.evaluator import CannotEvaluate, scope_of
from kb.detect.probes.analyses import observe_analysis
from kb.detect.probes.limits import Limits
from kb.detect.probes.matchmaking import Matchmaking
from kb.detect.probes.slots import Slots
from kb.detect.probes.unmet_clause import overruled_cases
from kb.model.classad import ClassAd
from kb.model.diagnosis import Evidence, Skipped
from kb.model.incident import Incident, Observation
from kb.model.job import WAITING, Job, job_order
from kb.model.message import Event
from kb.parsing.analysis import parse_analysis
from kb.parsing.facts import NO_SLOTS
from kb.tables import read_table

_UNMATCHED_UNIVERSES = (7, 9, 12)  # scheduler, grid and local
_RECONNECT_FAILED = 1008  # VacateReasonCode
_MOST_KINDS = 300  # of jobs
_ABOUT_SIZE = ("request-memory-matches-nothing", "request-disk-matches-nothing")


def idle_jobs(incident: Incident) -> Iterator[Observation]:
    answered: set[str | None] = set()
    for observation in _from_ads(incident):
        answered.update(observation.jobs)
        yield observation
    for analysis in filter(None, map(parse_analysis, incident.messages)):
        job = incident.jobs.get(analysis.job or "")
        if job and (job.state not in WAITING or job.ad.number("JobUniverse") in _UNMATCHED_UNIVERSES):
            yield Observation(None, [job.id], [], overrules=overruled_cases())  # its counts say nothing of such a job
        elif analysis.job not in answered and (seen := observe_analysis(analysis)):
            answered.add(analysis.job)
            yield replace(seen, jobs=[analysis.job] if analysis.job else [])
    for message in incident.messages:
        job = incident.jobs.get(message.job or "")
        is_untried = job and job.state == "idle" and len(job.transitions) <= 1 and not job.starts
        if job and is_untried and job.id not in answered and (message.event == Event.SUBMITTED or message.ad):
            answered.add(job.id)
            line = message.lines[0]
            submitted = Evidence(message.file, line, line, message.text.partition("\n")[0].partition(": <")[0])
            evidence = job.ad.evidence("JobStatus") if job.has_own_ad else [submitted]
            yield Observation("job-not-started-yet", [job.id], evidence)


def _from_ads(incident: Incident) -> Iterator[Observation]:
    waiting = [job for job in incident.jobs.values() if job.has_own_ad and job.state in WAITING]
    waiting = [job for job in waiting if job.ad.number("JobUniverse") not in _UNMATCHED_UNIVERSES]
    waiting.sort(key=lambda job: job_order(job.id))
    if waiting and any(document.name == NO_SLOTS for document in incident.documents):
        ids, evidence = [job.id for job in waiting], waiting[0].ad.evidence("JobStatus")
        yield Observation("analysis-sees-no-machines", ids, evidence, overrules=overruled_cases())
    if not (waiting and incident.slots):
        return
    slots, limits = Slots(incident.slots), Limits(incident)
    cut_off = {message.job for message in incident.messages if message.event == Event.RECONNECT_FAILED}
    unchecked: dict[str, list[str]] = {}
    for number, jobs in enumerate(_alike(waiting, slots)):
        ids = [job.id for job in jobs]
        try:
            if number >= _MOST_KINDS:
                raise CannotEvaluate(f"only {_MOST_KINDS} kinds of job are compared with the slots")
            for seen in _observe(jobs[0].ad, slots, limits, jobs[0].id in cut_off):
                yield replace(seen, jobs=ids, overrules=overruled_cases() | {seen.case_id or ""})
        except CannotEvaluate as error:
            unchecked.setdefault(str(error), []).extend(ids)
    for reason, ids in unchecked.items():
        more = f" and {len(ids) - 1} more" * (len(ids) > 1)
        incident.skipped.append(Skipped(f"the requirements of job {ids[0]}{more}", reason))


def _alike(jobs: Sequence[Job], slots: Slots) -> list[list[Job]]:
    """The largest group first. A job of which only a part of the ad was read joins one of its autocluster."""
    groups: dict[object, list[Job]] = {}
    of_autocluster: dict[str | None, list[Job]] = {}
    names: dict[str, list[str]] = {}
    for job in jobs:
        if requirements := job.ad.get("Requirements"):
            if requirements.expression not in names:
                reached = slots.names_reached("Requirements", job.ad)
                names[requirements.expression] = [*reached, *read_table("idle")["job_attributes"]]
            group = groups.setdefault(scope_of(job.ad, names[requirements.expression]), [])
            group.append(job)
            of_autocluster[job.ad.text("AutoClusterId")] = group
    for job in jobs:
        if "Requirements" not in job.ad and (autocluster := job.ad.text("AutoClusterId")):
            of_autocluster.get(autocluster, []).append(job)
    return sorted(groups.values(), key=len, reverse=True)


def _observe(job: ClassAd, slots: Slots, limits: Limits, was_cut_off: bool) -> list[Observation]:
    requirements = job.get("Requirements")
    assert requirements
    matchmaking = Matchmaking(job, requirements, slots)
    fitting = slots.among(matchmaking.fitting)
    obstacles = [] if fitting else matchmaking.obstacles()
    node = (job.text("LastRemoteHost") or "").rpartition("@")[2]
    was_cut_off |= job.number("VacateReasonCode") == _RECONNECT_FAILED
    # The collector keeps the ads of a dead node for a while.
    left = job.number("EnteredCurrentStatus") or 0
    is_stale = all(slot.text("Machine") == node and (slot.number("LastHeardFrom") or 0) < left for slot in fitting)
    is_gone = not any(slot.text("Machine") == node for slot in slots.ads)
    has_outgrown = any(each.case_id in _ABOUT_SIZE for each in obstacles) and not was_cut_off
    if node and (was_cut_off and is_stale if fitting else is_gone and not has_outgrown):
        values = {"host": node, "clause": "".join(each.values.get("clause", "") for each in obstacles[:1])}
        evidence = [*job.evidence("LastRemoteHost", "VacateReason"), *(each.evidence[0] for each in obstacles[:1])]
        return [Observation("only-matching-node-lost", (), evidence, values)]
    return obstacles or [next(limits.of(job, fitting), None) or _waiting(job, fitting, slots)]


def _waiting(job: ClassAd, fitting: Sequence[ClassAd], slots: Slots) -> Observation:
    values = {"fitting": str(len(fitting)), "total": str(len(slots.ads))}
    return Observation("job-only-has-to-wait", (), job.evidence("JobStatus"), values)
