"""What `why` saw on the disk, written as a document so that probes can judge it on any machine."""

import posixpath
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, get_args

from kb.model.diagnosis import Evidence
from kb.model.document import Document

FileState = Literal["is a file", "is empty", "is a folder", "is a link to nothing", "does not exist"]

# The documents about a pool, beside the ads of its jobs and slots.
DAEMON_ADS = "condor_status -any"
NEGOTIATOR_LIMITS = "condor_config_val -negotiator"
LIMITS_IN_USE = "condor_q -af ConcurrencyLimits"  # of each running job
NO_SLOTS = "condor_status (no slots)"

_TITLE = " (on the disk)"


class FileFact(NamedTuple):
    path: str  # absolute, or from the job's initial folder
    state: FileState
    evidence: Evidence

    @property
    def exists(self) -> bool:
        return self.state in ("is a file", "is empty", "is a folder")


def files_document(folder: str, states: Mapping[str, FileState], jobs: Iterable[str]) -> Document:
    lines = (f"{path} {state}\n" for path, state in states.items() if path.isprintable())
    return Document(folder + _TITLE, "".join(lines), "facts", tuple(jobs))


def parse_files(document: Document) -> dict[str, FileFact]:
    """By normalised path. Empty for facts about anything else."""
    facts = {}
    for number, line in enumerate(document.text.split("\n") if document.name.endswith(_TITLE) else (), 1):
        for state in get_args(FileState):
            if line.endswith(f" {state}"):
                path = posixpath.normpath(line.removesuffix(f" {state}"))
                facts[path] = FileFact(path, state, Evidence(document.name, number, number, line))
    return facts
