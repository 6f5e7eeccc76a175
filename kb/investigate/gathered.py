"""What `why` has gathered: all that the answer is worked out from."""

from collections.abc import Iterable

from kb.model.diagnosis import Skipped
from kb.model.document import Document, DocumentKind


class Gathered:
    def __init__(self) -> None:
        self.asked: dict[str, None] | None = None  # the jobs to answer for; None means all that the documents show
        self._jobs: dict[Document, dict[str, None]] = {}
        self._read: dict[str, None] = {}
        self._skipped: dict[Skipped, None] = {}

    @property
    def documents(self) -> list[Document]:
        return [Document(each.name, each.text, each.kind, tuple(jobs)) for each, jobs in self._jobs.items()]

    @property
    def read(self) -> list[str]:
        return list(self._read)

    @property
    def skipped(self) -> list[Skipped]:
        return list(self._skipped)

    def add(self, name: str, text: str, kind: DocumentKind | None, jobs: Iterable[str] = ()) -> None:
        """A document that is added again gains the further jobs."""
        self._jobs.setdefault(Document(name, text, kind), {}).update(dict.fromkeys(jobs))

    def note_read(self, file_or_command: str) -> None:
        self._read[file_or_command] = None

    def note_skipped(self, file_or_command: str, reason: str) -> None:
        self._skipped[Skipped(file_or_command, reason)] = None
