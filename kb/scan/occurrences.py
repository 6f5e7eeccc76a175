"""What a scan keeps of a message: what the engine found in it, and where, when and for whom it occurred."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kb.detect.finding import Finding
from kb.index.catalog import Catalog
from kb.index.signature import Signature
from kb.model.incident import Observation
from kb.model.job import Step
from kb.model.message import NOW, Moment
from kb.parsing.jobs import Cue

# A `listing` shows a job as it is now, and `output` is the job's own stderr or stdout. The last two show no fault.
Origin = Literal["record", "event", "listing", "output", "global_log_header", "omission"]

OWN_WORDS = "?"  # starts the key of a group that is named by a message's words, and not by a case
_KEYWORD = Signature("", (), "keyword")


class StoredFinding(NamedTuple):
    """A finding without its place in the text, so that it serves every message of one shape."""

    group: str  # a case's id, or OWN_WORDS and a digest of those words
    case: str  # empty for an error that no case explains
    title: str  # for a group of own words, those words; they may still hold secrets
    is_sure: bool = True  # whether `match` would call it a match
    score: float = 1.0
    mass: float = 0.0
    step: Step | None = None
    stops: bool = False
    is_guess: bool = False
    is_job_output: bool = False
    is_hedged: bool = False
    displaced: tuple[str, ...] = ()

    @classmethod
    def of(cls, finding: Finding, *, is_sure: bool) -> "StoredFinding":
        assert finding.case
        case, displaced = finding.case, tuple(case.id for case in finding.displaced)
        flags = finding.stops, finding.is_guess, finding.is_job_output, finding.is_hedged
        return cls(case.id, case.id, case.title, is_sure, finding.score, finding.mass, finding.step, *flags, displaced)

    def placed(self, job: str | None, moment: Moment, catalog: Catalog) -> Finding:
        case = catalog.case(self.case)
        # Such a symptom, like "the DAG waits for this node", tells where a job stands and not what is wrong with it.
        is_context = case and job and case.kind == "symptom" and case.probe_values
        return Finding(
            case,
            self.score,
            self.mass,
            _KEYWORD if self.is_guess else None,
            observation=Observation(self.case, (), (), is_context=True) if is_context else None,
            job=job,
            moment=moment,
            step=self.step,
            stops=self.stops,
            is_job_output=self.is_job_output,
            is_hedged=self.is_hedged,
            displaced=tuple(filter(None, map(catalog.case, self.displaced))),
        )


class Meaning(NamedTuple):
    """What all messages of one shape have in common."""

    origin: Origin
    findings: tuple[StoredFinding, ...] = ()
    step: Step | None = None
    wording: str = ""  # tells a repeat of a message from another report of the same failure
    holds: int = 0  # how often the job has been held, where its ad says so
    cue: Cue | None = None


@dataclass(slots=True, eq=False)
class Occurrence:
    """One message, or its repeats within a minute. `place` and `last` are those of the last repeat."""

    meaning: Meaning
    file: str
    place: int
    line: int
    text: bytes = b""
    first: int | None = None
    last: int | None = None
    job: str | None = None
    user: str = ""
    host: str = ""
    count: int = 1
    dag_node: str = ""
    stderr: str = ""  # the path that the job's ad gives

    @property
    def moment(self) -> Moment:
        return Moment(self.file, self.place, NOW if self.meaning.origin == "listing" else self.last)

    @property
    def minute(self) -> int | None:
        return None if self.last is None else self.last // 60
