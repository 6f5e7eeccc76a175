"""What a folder holds: DAGs, event logs, submit files and the saved output of HTCondor's tools."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from kb.investigate.dags import dag_of
from kb.investigate.disk import Disk, shown
from kb.investigate.logs import MOST_BYTES, EventLog, is_event_log, read_log
from kb.investigate.stream_names import is_named_like_stream
from kb.investigate.submit_files import is_named_like_submit_file

_DEPTH = 3
_MOST_FOLDERS = 2000
_MOST_FILES = 12_000  # that are opened to tell their kind
_LIKE_A_LOG = re.compile(r"log(?![a-z])|\.events?$", re.IGNORECASE)
_LIKE_TEXT = ("", ".txt", ".json", ".xml", ".ad", ".ads", ".long", ".classad")
_SAVED_OUTPUT = re.compile(
    r"^(?:Submitting job\(s\)|-- (?:Schedd|Submitter): |\d+\.\d+: +(?:Job|Run analysis|Request) |The Requirements expr"
    r"|<classads>| ?ID +OWNER +SUBMITTED|[\s\[]*\"?(?:ClusterId|CondorVersion|AddressV1|Activity)(?: = |\": ))",
    re.MULTILINE,
)


@dataclass(slots=True)
class Content:
    dags: list[Path] = field(default_factory=list)  # the outer ones first
    logs: list[EventLog] = field(default_factory=list)
    submit_files: list[Path] = field(default_factory=list)
    saved_outputs: list[Path] = field(default_factory=list)


def content_of(folder: Path, disk: Disk, depth: int = _DEPTH) -> Content:
    content, logs, unknown = Content(), [], []
    for path in (path for inner in disk.walk(folder, depth, _MOST_FOLDERS) for path in disk.files_in(inner)):
        if path.name.endswith(".dagman.out"):
            content.dags += filter(None, [dag_of(path)])
        elif path.name.endswith((".dagman.log", ".nodes.log", ".condor.sub")):
            continue
        elif path.suffix not in _LIKE_TEXT and is_named_like_submit_file(path):
            content.submit_files.append(path)
        elif _may_be_from_htcondor(path):
            unknown.append(path)
    if len(unknown) > _MOST_FILES:
        disk.gathered.note_skipped(shown(folder), f"only {_MOST_FILES:,} of its files were opened; name a log instead")
    for path in sorted(unknown, key=lambda path: not _LIKE_A_LOG.search(path.name))[:_MOST_FILES]:
        start = disk.start_of(path)
        if is_event_log(start):
            logs.append(path)
        elif _SAVED_OUTPUT.search(start):
            content.saved_outputs.append(path)
        elif is_named_like_submit_file(path) and re.search(r"(?im)^\s*executable\s*=", start):
            content.submit_files.append(path)
    # An outer DAG writes its last line after its sub-DAGs do, and its first before they do.
    content.dags.sort(key=lambda dag: disk.start_of(Path(f"{dag}.dagman.out"))[:17])
    content.logs = read_logs(logs, disk)
    return content


def event_logs(folder: Path, disk: Disk, depth: int) -> list[EventLog]:
    paths = (path for inner in disk.walk(folder, depth, 50) for path in disk.files_in(inner) if path.suffix == ".log")
    return read_logs([path for path in paths if is_event_log(disk.start_of(path))], disk)


def read_logs(paths: Iterable[Path], disk: Disk) -> list[EventLog]:
    """The newest first, as long as there is room."""
    statuses = {path: status for path in paths if (status := disk.status(path))}
    room, chosen = MOST_BYTES, set()
    for path in sorted(statuses, key=lambda path: -statuses[path].st_mtime):
        if room <= 0:
            reason = f"it and older logs were left out, after {MOST_BYTES >> 20} MB of newer ones"
            disk.gathered.note_skipped(shown(path), reason)
            break
        chosen.add(path)
        room -= statuses[path].st_size
    return [log for path in statuses if path in chosen and (log := read_log(path, disk))]


def is_of_dag_nodes(log: EventLog) -> bool:
    return all("DAGNodeName" in job.ad for job in log.jobs.values())


def _may_be_from_htcondor(path: Path) -> bool:
    is_text = _LIKE_A_LOG.search(path.name) is not None or path.suffix in _LIKE_TEXT
    return (is_text and not is_named_like_stream(path)) or path.name.startswith("condor_")
