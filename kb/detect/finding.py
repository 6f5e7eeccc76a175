"""One sign of one case."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from kb.index.catalog import Catalog
from kb.index.signature import Role, Signature
from kb.model.case import Case
from kb.model.incident import Observation
from kb.model.job import Step
from kb.model.message import Moment

# Set on whole pastes with bench/accuracy.py.
CONFIDENT = 0.85
POSSIBLE = 0.72
DOUBTFUL = 0.8  # the best score where something that matters is not confirmed
GUESSED = POSSIBLE  # as an answer scores a keyword in a reason
TIE = 0.02
_OBSERVED_MASS = 50.0  # as much as a long signature


class TokenSpan(NamedTuple):
    message: int
    positions: tuple[int, ...]


@dataclass(slots=True, eq=False)
class Finding:
    case: Case | None  # None for a routine line
    score: float
    mass: float  # the summed weight of the words that were found
    signature: Signature | None = None
    spans: tuple[TokenSpan, ...] = ()  # one for each line of the signature, the heaviest first
    observation: Observation | None = None  # where a probe or a condition made it
    job: str | None = None
    moment: Moment | None = None
    step: Step | None = None  # that the job took in this message
    stops: bool = False  # the message records the end of a run or of a daemon, and not just an error on the way
    is_job_output: bool = False  # the job's own program wrote it
    line: int = 0  # in that output
    subject: str = ""  # such as the missing module; jobs that differ in it have different faults
    is_hedged: bool = False  # the words are there, but nothing shows that they stopped a job
    rival: Case | None = None  # another cause that fits the same words as well
    displaced: tuple[Case, ...] = ()  # causes that fit the same words less well; it explains what they would have

    @property
    def is_confident(self) -> bool:
        return self.score >= CONFIDENT

    @property
    def is_exact(self) -> bool:
        return self.score > 1 - TIE

    @property
    def is_specific_cause(self) -> bool:
        return self.case is not None and self.case.kind == "cause" and not self.case.general

    @property
    def role(self) -> Role | None:
        return self.signature.role if self.signature else None

    @property
    def is_guess(self) -> bool:
        return self.role == "keyword"

    @property
    def is_fault(self) -> bool:
        return self.case is not None and self.case.kind != "harmless"

    @property
    def strength(self) -> float:
        return self.mass * self.score**2


def findings_of(observation: Observation, catalog: Catalog) -> list[Finding]:
    """One for each of its jobs; none if the site has retired its case."""
    case = catalog.case(observation.case_id or "")
    if case is None or case.retired:
        return []
    score = 1.0 if observation.is_sure else DOUBTFUL
    jobs: list[str | None] = [*observation.jobs] or [None]
    return [
        Finding(case, score, _OBSERVED_MASS, observation=observation, job=job, stops=observation.stops) for job in jobs
    ]


def without_overruled(findings: list[Finding], observations: Iterable[Observation]) -> list[Finding]:
    """A signature that a probe has overruled becomes a routine line: its words are known, and mean nothing more."""
    overruled: dict[str | None, list[Collection[str]]] = {}  # by job, or by the file of a job's output
    for seen in (seen for seen in observations if seen.overrules):
        jobs: list[str | None] = [*seen.jobs] or [None]
        for key in (*jobs, *(quoted.file for quoted in seen.evidence)):
            overruled.setdefault(key, []).append(seen.overrules)

    def is_overruled(one: Finding) -> bool:
        key = one.moment.file if one.is_job_output and one.moment else one.job
        return any(one.case and one.case.id in ids for ids in overruled.get(key, ()))

    return [replace(one, case=None) if is_overruled(one) else one for one in findings] if overruled else findings
