"""One log record or job event, however many lines it took."""

from dataclasses import dataclass
from typing import Literal

Form = Literal["record", "event", "row", "ad", "text"]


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
    event: int | None = None  # the event number; a listed job that is held counts as event 12


HELD_EVENT = 12


def job_id(cluster: str, proc: str) -> str:
    return f"{cluster.lstrip('0') or '0'}.{proc.lstrip('0') or '0'}"
