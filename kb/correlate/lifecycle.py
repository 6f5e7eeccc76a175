"""Which findings are over: the job went on to succeed, its hold was put right, or it was submitted anew."""

from functools import lru_cache

from kb.model.job import Job
from kb.model.message import Moment

_LOOP = 3  # holds, from which a release no longer means that the cause was put right


class Recoveries:
    """Reads each job's life once, for a job that loops may have thousands of findings."""

    def __init__(self) -> None:
        self._settled = lru_cache(1024)(_settled)

    def is_over(self, job: Job, moment: Moment | None) -> bool:
        """Whether what a message said about the job at this moment is no longer so."""
        if job.is_earlier:
            return True
        settled = self._settled(job)
        if not (moment and settled) or (settled.time is None and settled.file != moment.file):
            return False
        return not moment.is_after(settled)


def was_removed_for_a_fault(job: Job) -> bool:
    """Whether the job was held, or kept failing, when it was removed. The removal then only follows from that."""
    steps = [step for step, _ in job.transitions]
    while steps and steps[-1] in ("removed", "evicted", "released"):
        steps.pop()
    return job.state == "removed" and (steps[-1:] == ["held"] or "retried" in steps or _is_looping(job))


def _settled(job: Job) -> Moment | None:
    """The last moment up to which the job's troubles are over."""
    is_looping = _is_looping(job)
    went_on = False  # the job ran, ended or was held anew after the transition at hand
    for step, moment in reversed(job.transitions):
        if step == "succeeded":
            return moment
        if step == "submitted":  # what the same file says before it is of an older job with this id
            return moment._replace(place=moment.place - 1, time=None)
        if went_on and step == "released" and not is_looping:
            return moment
        if went_on and step in ("evicted", "retried", "released") and job.state == "failed":
            return moment
        went_on |= step in ("started", "held", "failed")
    return None


def _is_looping(job: Job) -> bool:
    return max(job.count("held"), job.ad.number("NumHolds") or 0) >= _LOOP
