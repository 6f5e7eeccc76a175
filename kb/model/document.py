"""A named input."""

from dataclasses import dataclass
from typing import Literal

DocumentKind = Literal[
    "event_log",
    "daemon_log",
    "ads",  # of jobs or slots, in any of HTCondor's output formats
    "listing",  # a table of condor_q or condor_history
    "analysis",  # of condor_q -better-analyze
    "dagman_out",
    "submit",
    "dag",
    "stderr",
    "stdout",
    "script",  # the job's own wrapper; only probes read it
    "script",  # the job's own wrapper
    "facts",  # what `why` saw on the disk or in the configuration; only probes read it
    "text",
]


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    text: str
    kind: DocumentKind | None = None  # None leaves it to the content and the name
    jobs: tuple[str, ...] = ()  # whose submit file, stderr or stdout this is, where the caller knows
