"""From messages to jobs: whose each message is, and what became of each job."""

import re
from collections.abc import Sequence

from kb.model.classad import Attribute, ClassAd
from kb.model.job import ENDED, Attempt, Job, Step, Transition, job_order
from kb.model.message import NOW, Event, Message, Moment, job_id
from kb.parsing.events import attributes_of, is_job_ad, step_of
from kb.parsing.times import parse_time

_NAMED_JOB = re.compile(
    r"\b(?:[Jj]ob|proc|Node \S{1,200})\s+(?:(?i:id):?\s+)?(?:is\s+)?\(?(\d{1,12})\.(\d{1,9})(?:\.0\)|(?!\.?\d))"
    r"|^(\d{1,12})\.(\d{1,9}):\s",
    re.MULTILINE,
)
_STARTER_JOB = re.compile(r"(?<!LOCAL) universe job with ID: |Skipping execution of Job ")
_STARTER_EDGE = re.compile(r"STARTER\) (?:STARTING UP|pid \d+ EXITING)")
_STATUS = {"idle": 1, "released": 1, "running": 2, "removed": 3, "succeeded": 4, "failed": 4, "held": 5}


def moment_of(message: Message, place: int) -> Moment:
    if _shows_present_state(message):
        return Moment(message.file, place, NOW)
    return Moment(message.file, place, parse_time(message.time) if message.time else None)


def jobs_named(text: str) -> list[str]:
    return list(dict.fromkeys(job_id(*filter(None, found.groups())) for found in _NAMED_JOB.finditer(text)))


def assign_jobs(messages: Sequence[Message]) -> None:
    """Give the messages of one file the job that they name. A starter's lines belong to the job that it started."""
    of_this_starter: list[Message] = []
    started: str | None = None
    for previous, message in zip([None, *messages], messages, strict=False):
        if previous and message.text.lstrip().startswith("Hold reason:"):  # DAGMan's second line about an event
            message.job = message.job or previous.job
        if not message.job and message.form != "ad" and len(named := jobs_named(message.text)) == 1:
            message.job = named[0]
        if message.form != "record":
            continue
        if _STARTER_EDGE.search(message.text):
            of_this_starter, started = [], None
        of_this_starter.append(message)
        if message.job and _STARTER_JOB.search(message.text):
            if started:  # the log is shared by several starters, or a part of it is missing
                of_this_starter = []
            started = message.job
        if started:
            for own in of_this_starter:
                own.job = own.job or started
            of_this_starter = []


def without_outdated(messages: list[Message]) -> list[Message]:
    """Drop what a job's ad or row says where its events, or an ad from its history, know better."""
    logged = {message.job for message in messages if message.event is not None and not _shows_present_state(message)}
    last_steps = {
        (message.job, message.file): step for message in messages if message.job and (step := step_of(message))
    }
    ended = {job for (job, _), step in last_steps.items() if step in ENDED}

    def is_outdated(message: Message, following: Message | None) -> bool:
        if not (message.job and _shows_present_state(message)):
            return False
        is_history = bool(message.ad and following and following.ad is message.ad)
        is_stale = message.job in ended and last_steps.get((message.job, message.file)) not in ENDED
        return is_stale or (is_history and message.job in logged)

    return [one for one, next_ in zip(messages, [*messages[1:], None], strict=False) if not is_outdated(one, next_)]


def build_jobs(messages: Sequence[Message]) -> dict[str, Job]:
    events: dict[str, list[tuple[Moment, Message]]] = {}
    for place, message in enumerate(messages):
        if message.job and (message.event is not None or message.ad):
            events.setdefault(message.job, []).append((moment_of(message, place), message))
    jobs = {job: _job(job, own) for job, own in events.items()}
    _mark_earlier(jobs, messages)
    return jobs


def _shows_present_state(message: Message) -> bool:
    return message.form == "row" or bool(message.ad and is_job_ad(message.ad))


def _job(name: str, events: list[tuple[Moment, Message]]) -> Job:
    if len({moment.file for moment, _ in events}) > 1:
        events.sort(key=lambda event: event[0].time or 0)
    job, own_ad = Job(name), None
    seen: dict[tuple[Step, int | None], str] = {}
    for moment, message in events:
        step = step_of(message)
        is_copy = step and seen.setdefault((step, moment.time), moment.file) != moment.file  # as in a DAG's own log
        if step == "submitted" and not is_copy:
            job = Job(name)  # an id is used again after a pool's queue is reset
        if message.ad and is_job_ad(message.ad):
            own_ad = message.ad
        else:
            for attribute in attributes_of(message):
                job.ad.set(attribute)
        if step and not is_copy:
            _advance(job, step, moment)
    _complete_ad(job, own_ad, events[-1][1])
    return job


def _advance(job: Job, step: Step, moment: Moment) -> None:
    if moment.time == NOW and job.transitions and job.transitions[-1].step == step:
        return  # the ad agrees with the log
    job.transitions.append(Transition(step, moment))
    if moment.time == NOW:
        return
    if step == "started":
        job.attempts.append(Attempt(job.ad.text("LastRemoteHost"), moment.time))
    elif job.attempts and job.attempts[-1].ending is None:
        job.attempts[-1].ended, job.attempts[-1].ending = moment.time, step
    elif job.attempts and step == "held" and job.attempts[-1].ended == moment.time:
        job.attempts[-1].ending = step  # the eviction before it was part of the hold


def _complete_ad(job: Job, own_ad: ClassAd | None, last: Message) -> None:
    if own_ad:
        job.ad = ClassAd([*job.ad, *own_ad]) if job.ad else own_ad
        job.has_own_ad = True
        return
    cluster, proc = job.id.split(".")
    derived = {"ClusterId": cluster, "ProcId": proc, "JobStatus": _STATUS.get(job.state or "")}
    derived |= {"NumJobStarts": len(job.attempts) or None, "NumHolds": job.count("held") or None}
    for name, value in derived.items():
        if value is not None:
            job.ad.set(Attribute(name, str(value), last.file, last.lines[0]))
    if job.state not in ("held", "removed"):
        for name in ("HoldReason", "HoldReasonCode", "HoldReasonSubCode"):
            if hold := job.ad.get(name):
                job.ad.set(hold._replace(name=f"Last{name}"))
                job.ad.remove(name)


def _mark_earlier(jobs: dict[str, Job], messages: Sequence[Message]) -> None:
    # A pool's global event log holds everyone's jobs, so a submission says nothing about those before it.
    shared = {one.file for one in messages if one.event == Event.GENERIC and "Global JobLog" in one.text}
    latest: dict[tuple[str, str | None], tuple[Job, Moment]] = {}  # submission, by log and DAG node
    newest: dict[str, tuple[int, Moment]] = {}  # cluster, by log, with its first transition
    for job in jobs.values():
        for _, moment in job.transitions:
            if job_order(job.id)[0] > newest.get(moment.file, (-1,))[0]:
                newest[moment.file] = job_order(job.id)[0], moment
        if job.transitions and job.transitions[0].step == "submitted":
            moment = job.transitions[0].moment
            for node in {None, job.ad.text("DAGNodeName")}:
                known = latest.get((moment.file, node))
                if moment.file not in shared and (known is None or moment.is_after(known[1])):
                    latest[moment.file, node] = job, moment
    for job in jobs.values():
        end = next((moment for step, moment in job.transitions if step in ENDED), None)
        if end and (known := latest.get((end.file, job.ad.text("DAGNodeName")))):
            is_same_cluster = known[0].id.partition(".")[0] == job.id.partition(".")[0]
            job.is_earlier = known[1].is_after(end) and not is_same_cluster
        if end and job.state == "removed" and not job.is_earlier and end.time != NOW and end.file not in shared:
            # An excerpt may lack the submission itself.
            cluster, start = newest[end.file]
            job.is_earlier = cluster > job_order(job.id)[0] and start.is_after(end) and "DAGNodeName" not in job.ad
