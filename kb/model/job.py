"""A job, the same whether events or an ad show it."""

from dataclasses import dataclass, field
from typing import Literal

from kb.model.classad import ClassAd

# A job that is `released` has not run since its hold.
State = Literal["idle", "running", "held", "released", "removed", "succeeded", "failed"]
Ending = Literal["exited", "signalled", "evicted", "held", "removed"]


@dataclass(slots=True)
class Attempt:
    """One run. Only an event log shows the runs apart."""

    node: str | None = None
    started: int | None = None  # seconds, as from `kb.parsing.times`
    ended: int | None = None
    ending: Ending | None = None  # None while it runs
    code: int | None = None  # the exit code or the signal


@dataclass(slots=True, eq=False)
class Job:
    """Without an ad, events fill `ad` under the usual names, such as ExitCode, HoldReason and RequestMemory."""

    id: str
    ad: ClassAd = field(default_factory=ClassAd)
    attempts: list[Attempt] = field(default_factory=list)
    state: State | None = None  # None where the input does not show it
    is_earlier: bool = False  # it had ended before the latest submission to its log, or its DAG node was run again
