"""A job, the same whether events or an ad show it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kb.model.classad import ClassAd
from kb.model.message import Moment

# A job is `retried` when its program failed and a policy sent it back to the queue.
Step = Literal["submitted", "started", "evicted", "retried", "held", "released", "removed", "succeeded", "failed"]
# A job that is `released` has not run since its hold.
State = Literal["idle", "running", "held", "released", "removed", "succeeded", "failed"]

ENDED: frozenset[State | Step | None] = frozenset({"removed", "succeeded", "failed"})
WAITING: frozenset[State | None] = frozenset({"idle", "released"})
_STATE_AFTER: dict[Step, State] = {
    "submitted": "idle",
    "started": "running",
    "evicted": "idle",
    "retried": "idle",
    "held": "held",
    "released": "released",
    "removed": "removed",
    "succeeded": "succeeded",
    "failed": "failed",
}


class Transition(NamedTuple):
    step: Step
    moment: Moment


@dataclass(slots=True)
class Attempt:
    """One run. Only an event log shows the runs apart."""

    node: str | None = None
    started: int | None = None  # seconds, as from `kb.parsing.times`
    ended: int | None = None
    ending: Step | None = None  # None while it runs


@dataclass(slots=True, eq=False)
class Job:
    """Without an ad, events fill `ad` under the usual names, such as ExitCode, HoldReason and RequestMemory."""

    id: str
    ad: ClassAd = field(default_factory=ClassAd)
    transitions: list[Transition] = field(default_factory=list)  # since its submission
    attempts: list[Attempt] = field(default_factory=list)
    has_own_ad: bool = False  # from the queue or the history
    is_earlier: bool = False  # it had ended before the latest submission to its log, or its DAG node was run again

    @property
    def state(self) -> State | None:
        """None where the input does not show it."""
        if self.transitions:
            return _STATE_AFTER[self.transitions[-1].step]
        return "idle" if self.ad.number("JobStatus") == 1 else None

    @property
    def starts(self) -> int:
        return max(len(self.attempts), self.ad.number("NumJobStarts") or 0)

    def count(self, step: Step) -> int:
        return sum(transition.step == step for transition in self.transitions)


def job_order(job: str) -> tuple[int, ...]:
    return tuple(int(number) for number in job.split("."))
