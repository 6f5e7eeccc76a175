"""All documents of one question, parsed, and what a probe makes of them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from kb.model.classad import ClassAd
from kb.model.diagnosis import Evidence, Skipped
from kb.model.document import Document, DocumentKind
from kb.model.job import Job
from kb.model.message import Message


@dataclass(slots=True)
class Incident:
    documents: list[Document]  # each with its kind
    messages: list[Message] = field(default_factory=list)
    jobs: dict[str, Job] = field(default_factory=dict)
    slots: list[ClassAd] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)  # what a condition or a probe could not check

    def jobs_of(self, document: Document) -> list[Job]:
        """Those of the document's jobs that the incident knows."""
        return [self.jobs[name] for name in document.jobs if name in self.jobs]

    def documents_of(self, kind: DocumentKind, job: Job | None = None) -> list[Document]:
        return [each for each in self.documents if each.kind == kind and (job is None or job.id in each.jobs)]

    def keep_only(self, jobs: Collection[str]) -> None:
        """Leave out what is about other jobs. These are asked about even if they are of an earlier submission."""
        wanted = set(jobs)
        self.jobs = {name: job for name, job in self.jobs.items() if name in wanted}
        for job in self.jobs.values():
            job.is_earlier = False
        others = {each.name for each in self.documents if each.jobs and wanted.isdisjoint(each.jobs)}
        self.documents = [each for each in self.documents if each.name not in others]
        self.messages = [one for one in self.messages if one.file not in others and (not one.job or one.job in wanted)]


@dataclass(frozen=True, slots=True)
class Observation:
    """A probe's finding. Where a signature finds the same case for the same job, the two join their values."""

    case_id: str | None  # None if it only overrules
    jobs: Sequence[str]
    evidence: Sequence[Evidence]
    values: Mapping[str, str] = field(default_factory=dict)  # for the case's `probe_values`
    is_sure: bool = True
    overrules: Collection[str] = ()  # the cases whose signatures no longer count for its jobs
    stops: bool = True  # false for a flaw that may have done no harm: it comes first only if it explains the rest
    is_context: bool = False  # its details and last step are added to whatever else is found for its jobs
