"""All documents of one question, parsed, and what a probe makes of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from kb.model.classad import ClassAd
from kb.model.diagnosis import Evidence
from kb.model.document import Document, DocumentKind
from kb.model.job import Job
from kb.model.message import Message


@dataclass(slots=True)
class Incident:
    documents: list[Document]  # each with its kind
    messages: list[Message] = field(default_factory=list)
    jobs: dict[str, Job] = field(default_factory=dict)
    slots: list[ClassAd] = field(default_factory=list)

    def documents_of(self, kind: DocumentKind, job: Job | None = None) -> list[Document]:
        return [each for each in self.documents if each.kind == kind and (job is None or job.id in each.jobs)]


@dataclass(frozen=True, slots=True)
class Observation:
    """A probe's finding. Where a signature finds the same case for the same job, the two join their values."""

    case_id: str
    jobs: Sequence[str]
    evidence: Sequence[Evidence]
    values: Mapping[str, str] = field(default_factory=dict)  # for the case's `probe_values`
    is_sure: bool = True
