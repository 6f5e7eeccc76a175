"""Each job's own documents, for the probes that read them."""

from collections import defaultdict
from collections.abc import Sequence

from kb.model.document import Document, DocumentKind
from kb.model.incident import Incident
from kb.model.job import Job
from kb.parsing.facts import FileFact, parse_files
from kb.parsing.submit import Description, SubmitFile, parse_submit


class JobDocuments:
    """Each document is parsed once, however many jobs share it."""

    def __init__(self, incident: Incident) -> None:
        self._of_job: dict[tuple[DocumentKind | None, str], list[Document]] = defaultdict(list)
        self._submits: dict[str, SubmitFile] = {}
        self._files: dict[str, dict[str, FileFact]] = {}
        for document in incident.documents:
            for job in document.jobs:
                self._of_job[document.kind, job].append(document)
        # A lone submit file that was given beside a log is taken to be its jobs'.
        submits = incident.documents_of("submit")
        self._lone_submit = submits if len(submits) == 1 and not submits[0].jobs else []

    def of(self, job: Job, kind: DocumentKind) -> list[Document]:
        return self._of_job.get((kind, job.id), self._lone_submit if kind == "submit" else [])

    def submit_file(self, job: Job) -> SubmitFile | None:
        documents = self.of(job, "submit")
        if documents and documents[0].name not in self._submits:
            self._submits[documents[0].name] = parse_with_includes(documents[0], documents[1:])
        return self._submits[documents[0].name] if documents else None

    def description(self, job: Job) -> Description | None:
        submit = self.submit_file(job)
        return submit.describe(job.id) if submit else None

    def setting(self, job: Job, attribute: str, command: str) -> str | None:
        """From the job's ad, or else from its submit file."""
        if value := job.ad.text(attribute):
            return value
        description = self.description(job)
        return description.value(command) if description else None

    def files(self, job: Job) -> dict[str, FileFact]:
        """What the disk showed around the job."""
        for document in self.of(job, "facts"):
            if document.name not in self._files:
                self._files[document.name] = parse_files(document)
            if self._files[document.name]:
                return self._files[document.name]
        return {}


def parse_with_includes(document: Document, others: Sequence[Document]) -> SubmitFile:
    return parse_submit(document.text, document.name, lambda name: named(name, others))


def named(name: str, documents: Sequence[Document]) -> tuple[str, str] | None:
    """The document that another one includes under this name."""
    ending = "/" + name.lstrip("./")
    return next(((each.name, each.text) for each in documents if f"/{each.name}".endswith(ending)), None)
