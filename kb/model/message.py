"""One log record or job event, however many lines it took."""

from dataclasses import dataclass
from enum import IntEnum
from sys import intern
from typing import Literal, NamedTuple

from kb.model.classad import ClassAd

Form = Literal["record", "event", "row", "ad", "text"]


class Event(IntEnum):
    """The numbers of HTCondor's job events."""

    SUBMITTED = 0
    EXECUTING = 1
    NOT_EXECUTABLE = 2
    EVICTED = 4
    TERMINATED = 5
    SHADOW_EXCEPTION = 7
    GENERIC = 8
    ABORTED = 9
    HELD = 12
    RELEASED = 13
    POST_SCRIPT = 16
    REMOTE_ERROR = 21
    RECONNECT_FAILED = 24
    AD_INFORMATION = 28
    CLUSTER_PAUSED = 37
    FILE_TRANSFER = 40


class Moment(NamedTuple):
    """When a message was written. Within a file its place decides, because clocks can be set back."""

    file: str
    place: int
    time: int | None

    def is_after(self, other: "Moment") -> bool:
        if self.file == other.file:
            return self.place > other.place
        return (self.time or 0) > (other.time or 0)


NOW = 2**62  # the time of a job's ad or row, which shows the job as it is


@dataclass(slots=True)
class Message:
    text: str  # without its header
    lines: list[int]  # the input line of each line of `text`
    form: Form = "text"  # a daemon's record, a job event, a row of condor_q -hold, a ClassAd, or anything else
    file: str = "-"
    time: str | None = None  # as printed
    job: str | None = None
    user: str | None = None
    host: str | None = None
    event: int | None = None  # a listed job that is held counts as a hold event
    ad: ClassAd | None = None  # that it was made from
    count: int = 1  # of the jobs that a row stands for; `job` is the oldest of them


def job_id(cluster: str, proc: str) -> str:
    return intern(f"{cluster.lstrip('0') or '0'}.{proc.lstrip('0') or '0'}")
