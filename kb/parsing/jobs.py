"""From messages to jobs: whose each message is, and what became of each job."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Generic, Literal, Protocol, TypeVar

from kb.model.classad import Attribute, ClassAd
from kb.model.job import ENDED, Attempt, Job, Step, Transition, job_order
from kb.model.message import NOW, Event, Message, Moment, job_id
from kb.parsing.events import attributes_of, is_job_ad, step_of
from kb.parsing.times import parse_time
from kb.patterns import regex

_NAMED_JOB = regex(
    r"\b(?:[Jj]ob|proc|Node \S{1,200})\s+(?:(?:with )?(?i:id):?\s+)?(?:is\s+)?"
    r"\(?(\d{1,12})\.(\d{1,9})(?:\.0\)|(?!\.?\d))"
    r"|^(\d{1,12})\.(\d{1,9}):\s",
    re.MULTILINE,
)
_MAY_NAME_A_JOB = regex(r"\.(?<=\d\.)\d")  # far quicker to search for
_STARTER_JOB = regex(r"(?<!LOCAL) universe job with ID: |Skipping execution of Job ")
_STARTER_EDGE = regex(r"STARTER\) (?:STARTING UP|pid \d+ EXITING)")
_STATUS = {"idle": 1, "released": 1, "running": 2, "removed": 3, "succeeded": 4, "failed": 4, "held": 5}

# What a record says about the job of the records around it.
Cue = Literal["starter_edge", "starter_job", "continuation"]


class _HasJob(Protocol):
    job: str | None


_Record = TypeVar("_Record", bound=_HasJob)


def moment_of(message: Message, place: int) -> Moment:
    if _shows_present_state(message):
        return Moment(message.file, place, NOW)
    return Moment(message.file, place, parse_time(message.time) if message.time else None)


def jobs_named(text: str) -> list[str]:
    if not _MAY_NAME_A_JOB.search(text):
        return []
    return list(dict.fromkeys(job_id(*filter(None, found.groups())) for found in _NAMED_JOB.finditer(text)))


def cue_of(message: Message) -> Cue | None:
    if message.text.lstrip().startswith("Hold reason:"):  # DAGMan's second line about an event
        return "continuation"
    if message.form == "record" and _STARTER_EDGE.search(message.text):
        return "starter_edge"
    return "starter_job" if message.form == "record" and message.job and _STARTER_JOB.search(message.text) else None


class JobNamer(Generic[_Record]):
    """Gives one file's records the job that their neighbours show. A starter's are of the job that it started."""

    def __init__(self) -> None:
        self.waiting: list[_Record] = []  # for their starter to name its job
        self._started: str | None = None
        self._previous: str | None = None

    def see(self, record: _Record, cue: Cue | None) -> None:
        if cue == "continuation":
            record.job = record.job or self._previous
        elif cue == "starter_edge":
            self.waiting, self._started = [], None
        elif cue == "starter_job":
            for earlier in self.waiting:
                earlier.job = record.job
            self.waiting, self._started = [], record.job
        record.job = self._previous = record.job or self._started
        if not record.job:
            self.waiting.append(record)


def assign_jobs(messages: Sequence[Message]) -> None:
    """Give the messages of one file the job that they name, or that their neighbours show."""
    namer: JobNamer[Message] = JobNamer()
    for previous, message in zip([None, *messages], messages, strict=False):
        if previous and previous.text.endswith(">>>"):  # a shadow passes on a line of its starter's log
            message.job = message.job or previous.job
        if not message.job and message.form != "ad" and len(named := jobs_named(message.text)) == 1:
            message.job = named[0]
        if (cue := cue_of(message)) or message.form == "record" or (message.job and message.form == "text"):
            namer.see(message, cue)


def without_outdated(messages: list[Message]) -> list[Message]:
    listed = {message.job for message in messages if message.job and _shows_present_state(message)}
    events: dict[str | None, list[tuple[Moment, Step | None]]] = {}
    for place, message in enumerate(messages):
        if message.job in listed and (message.event is not None or _shows_present_state(message)):
            events.setdefault(message.job, []).append((moment_of(message, place), step_of(message)))
    dropped = {moment.place for own in events.values() for moment in outdated(own)}
    return [message for place, message in enumerate(messages) if place not in dropped]


def outdated(events: Sequence[tuple[Moment, Step | None]]) -> set[Moment]:
    """What one job's ad or row says where its events, or an ad from its history, know better."""
    present = {moment for moment, _ in events if moment.time == NOW}
    last_steps = {moment.file: step for moment, step in events if step}
    has_ended, is_logged = not ENDED.isdisjoint(last_steps.values()), len(present) < len(events)
    return {
        moment
        for moment in present
        if (has_ended and last_steps.get(moment.file) not in ENDED)
        or (is_logged and moment._replace(place=moment.place + 1) in present)  # an ad's account of the past
    }


def build_jobs(messages: Sequence[Message]) -> dict[str, Job]:
    events: dict[str, list[tuple[Moment, Message]]] = {}
    for place, message in enumerate(messages):
        if message.job and (message.event is not None or message.ad):
            events.setdefault(message.job, []).append((moment_of(message, place), message))
    jobs = {job: _job(job, own) for job, own in events.items()}
    mark_earlier(jobs, {message.file for message in messages if is_global_log_header(message)})
    return jobs


def job_after(name: str, events: Iterable[tuple[Moment, Step | None]]) -> Job:
    """The job as these steps leave it, with an empty ad."""
    job = Job(name)
    for moment, step in _in_order(list(events)):
        job = _advanced(job, step, moment)
    return job


def is_global_log_header(message: Message) -> bool:
    return message.event == Event.GENERIC and "Global JobLog" in message.text


def _shows_present_state(message: Message) -> bool:
    return message.form == "row" or bool(message.ad and is_job_ad(message.ad))


def _in_order(events: list[tuple[Moment, Step | None]]) -> list[tuple[Moment, Step | None]]:
    """One job's events by time. A step that another file has told already, as a DAG's own log does, is left empty."""
    if len(events) == 1 or len({moment.file for moment, _ in events}) == 1:
        return events
    told_by: dict[tuple[Step | None, int | None], str] = {}
    return [
        (moment, step if told_by.setdefault((step, moment.time), moment.file) == moment.file else None)
        for moment, step in sorted(events, key=lambda event: event[0].time or 0)
    ]


def _job(name: str, events: list[tuple[Moment, Message]]) -> Job:
    job, own_ad, messages = Job(name), None, dict(events)
    for moment, step in _in_order([(moment, step_of(message)) for moment, message in events]):
        message = messages[moment]
        if step == "submitted":
            job.ad = ClassAd()
        if message.ad and is_job_ad(message.ad):
            own_ad = message.ad
        else:
            for attribute in attributes_of(message):
                job.ad.set(attribute)
        job = _advanced(job, step, moment)
    _complete_ad(job, own_ad, message)
    return job


def _advanced(job: Job, step: Step | None, moment: Moment) -> Job:
    if step is None or (moment.time == NOW and job.transitions and job.transitions[-1].step == step):
        return job  # the ad agrees with the log
    if step == "submitted":  # an id is used again after a pool's queue is reset
        job = Job(job.id, job.ad)
    job.transitions.append(Transition(step, moment))
    if moment.time == NOW:
        return job
    if step == "started":
        job.attempts.append(Attempt(job.ad.text("LastRemoteHost"), moment.time))
    elif job.attempts and job.attempts[-1].ending is None:
        job.attempts[-1].ended, job.attempts[-1].ending = moment.time, step
    elif job.attempts and step == "held" and job.attempts[-1].ended == moment.time:
        job.attempts[-1].ending = step  # the eviction before it was part of the hold
    return job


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


def mark_earlier(jobs: Mapping[str, Job], shared: Collection[str]) -> None:
    """`shared` names the global event logs. They hold everyone's jobs, so a submission supersedes none."""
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
