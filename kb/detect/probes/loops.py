"""Jobs that start again and again: how often, and what sends them back."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from kb.detect.probes.job_documents import JobDocuments
from kb.model.diagnosis import Evidence
from kb.model.incident import Incident, Observation
from kb.model.job import Job
from kb.model.message import Event, Message
from kb.parsing.times import parse_time
from kb.tables import read_table

_LOOP = 3  # starts, from which evictions are more than bad luck
_MANY_CHECKPOINTS = 8
_SAVED = "Finished transferring output"
_HASTY_SECONDS = 20  # between checkpoints


def looping_jobs(incident: Incident) -> Iterator[Observation]:
    events: dict[str | None, list[Message]] = defaultdict(list)
    for message in incident.messages:
        if message.event is not None:
            events[message.job].append(message)
    documents = JobDocuments(incident)
    for job in incident.jobs.values():
        own = events[job.id]
        if job.state != "succeeded" and (
            seen := _rerun(job, own) or _released(job, own) or _checkpointing(job, own, documents) or _evicted(job)
        ):
            yield seen


def _rerun(job: Job, events: Sequence[Message]) -> Observation | None:
    # A run that ended in a hold was sent back by its release.
    completions = (job.ad.number("NumJobCompletions") or 0) - (job.ad.number("NumHolds") or 0)
    ended = max(job.count("retried") + job.count("failed"), completions)
    policy = _policy("OnExitRemove", job, events) if job.starts > 1 else None
    if not policy or (ended < 2 and job.has_own_ad):
        return None
    expression, evidence = policy
    values = {"rule": expression, "retries": job.ad.text("JobMaxRetries") or ""}
    if job.ad.number("ExitCode") == 0 and not job.ad.is_true("ExitBySignal") and job.state in ("idle", "running"):
        return Observation("job-rerun-after-success", [job.id], [evidence, *_starts(job)], values)
    case = "job-failed-every-retry" if job.state == "failed" else "job-run-again-after-exit"
    return Observation(case, [job.id], [evidence, *_starts(job)], values, is_context=True)


def _released(job: Job, events: Sequence[Message]) -> Observation | None:
    holds = max(job.count("held"), job.ad.number("NumHolds") or 0)
    policy = _policy("PeriodicRelease", job, events) if holds > 1 and job.state != "failed" else None
    if not policy:
        return None
    values = {"rule": policy[0], "holds": str(holds)}
    return Observation("job-released-again-and-again", [job.id], [policy[1]], values, is_context=True)


def _checkpointing(job: Job, events: Sequence[Message], documents: JobDocuments) -> Observation | None:
    """Each checkpoint is an output transfer in mid-run, which has an event for its start and one for its end."""
    if job.state == "failed":
        return None
    start = max((at for at, each in enumerate(events) if each.event == Event.EXECUTING and not each.ad), default=0)
    transfers = [each for each in events[start:] if each.event == Event.FILE_TRANSFER and _SAVED in each.text]
    times = [time for each in transfers if (time := parse_time(each.time or ""))]
    count, seconds = len(times), max(times, default=0) - min(times, default=0)
    code, evidence = job.ad.text("SuccessCheckpointExitCode"), job.ad.evidence("SuccessCheckpointExitCode")
    if count < _MANY_CHECKPOINTS and code and job.state == "running" and "ServerTime" in job.ad:
        count = (job.ad.number("NumOutputTransferStarts") or 0) // max(job.starts, 1)
        seconds = (job.ad.number("ServerTime") or 0) - (job.ad.number("JobCurrentStartDate") or 0)
        evidence += job.ad.evidence("NumOutputTransferStarts")
    if count < _MANY_CHECKPOINTS or seconds > count * _HASTY_SECONDS:
        return None
    description = None if code else documents.description(job)
    code = code or (description.value("checkpoint_exit_code") if description else None)
    evidence += [_first_line(each) for each in transfers[-2:]]
    values = {"checkpoints": str(count), "seconds": str(seconds), "code": code or ""}
    return Observation("job-checkpoints-without-end", [job.id], evidence, values, is_sure=bool(code))


def _evicted(job: Job) -> Observation | None:
    evicted = [run for run in job.attempts if run.ending == "evicted"]
    others = sum(job.ad.number(name) or 0 for name in ("NumHolds", "NumJobCompletions"))
    count = len(evicted) if job.attempts else job.starts - others - (job.state != "idle")
    if count < _LOOP or job.state not in ("idle", "running", "removed"):
        return None
    longest = max((run.ended - run.started for run in evicted if run.started and run.ended), default=None)
    values = {"evictions": str(count), "longest": "" if longest is None else str(longest)}
    return Observation("job-evicted-again-and-again", [job.id], _starts(job), values, is_context=True)


def _policy(attribute: str, job: Job, events: Sequence[Message]) -> tuple[str, Evidence] | None:
    """The expression that sent the job back: as the last such event states it, or else as its ad does."""
    pattern = re.compile(read_table("idle")["sent_back_by"][attribute], re.IGNORECASE)
    for message in reversed(events):
        for number, line in zip(message.lines, message.text[:4000].split("\n"), strict=False):
            if found := pattern.search(line):
                return found[1], Evidence(message.file, number, number, line.strip())
    if (reason := job.ad.get("ReleaseReason")) and (found := pattern.search(reason.expression[:4000])):
        return found[1], reason.as_evidence()
    own = job.ad.get(attribute)
    never = "true" if attribute == "OnExitRemove" else "false"
    return (own.expression, own.as_evidence()) if own and own.expression.lower() != never else None


def _starts(job: Job) -> list[Evidence]:
    return job.ad.evidence("NumJobStarts") if job.has_own_ad else []


def _first_line(message: Message) -> Evidence:
    line = message.lines[0]
    return Evidence(message.file, line, line, " ".join([message.time or "", message.text.partition("\n")[0]]))
