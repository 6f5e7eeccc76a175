"""The answer to a paste. Its JSON form is the same from the library, the command and the service."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from kb.model.case import Actor, Basis, Kind, Source

Verdict = Literal["match", "possible", "unknown", "clean"]


@dataclass(frozen=True, slots=True)
class Evidence:
    """Lines of the input as given, counted from 1."""

    file: str
    line: int
    end_line: int
    text: str


@dataclass(frozen=True, slots=True)
class Symptom:
    """A case that was seen and that the match explains."""

    id: str
    title: str
    evidence: list[Evidence]


@dataclass(frozen=True, slots=True)
class Match:
    id: str
    title: str
    kind: Kind
    actor: Actor
    basis: Basis
    general: bool
    cause: str
    advice: str | None
    fix: list[str]
    versions: str | None
    sources: list[Source]
    score: float  # a similarity from 0 to 1, not a probability
    evidence: list[Evidence]
    symptoms: list[Symptom]
    jobs: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Code:
    """A number in the log, decoded."""

    kind: str
    value: str
    meaning: str


@dataclass(frozen=True, slots=True, order=True)
class Skipped:
    """An input, file or tool that could not be read."""

    file: str
    reason: str


@dataclass(frozen=True, slots=True)
class Diagnosis:
    verdict: Verdict
    matches: list[Match]
    harmless: list[Match]
    unexplained: list[Evidence]
    codes: list[Code]
    version: str | None  # of HTCondor, where the paste shows it
    platform: str | None
    earlier: list[Match] = field(default_factory=list)  # put right since, or of an earlier submission
    skipped: list[Skipped] = field(default_factory=list)
    read: list[str] = field(default_factory=list)  # the files that `why` read and the commands that it ran
    omitted: int = 0  # how many more faults there are than `top` allows
    is_question: bool = False  # the input was a question in words: `matches` are the closest cases, and no diagnosis

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)
