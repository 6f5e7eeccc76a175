"""Event logs on the disk, and which of a folder's logs are of the latest submission."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from kb.investigate.disk import KB, MB, Disk, shown
from kb.model.document import Document, DocumentKind
from kb.model.job import ENDED, Job
from kb.parsing.incident import parse

MOST_BYTES = 24 * MB  # of one log, and of all the logs of a folder
_SMALL = 256 * KB
_LARGE = 2 * MB
_ROUTINE_EVENTS = {"006", "028", "040"}  # image size, attributes, file transfer
_FIGURES = re.compile(
    r"^[ \t]+(?:Usr \d|\d+\s+-\s|Partitionable Res|Cpus +:|Time\w+ \(s\)|(?!DAG)\w+ = |Job terminated of its own).*",
    re.MULTILINE,
)
_EVENT_LOG = re.compile(r"^0\d\d \(\d+\.\d+\.\d+\) \d|\"EventTypeNumber\"", re.MULTILINE)
_EVENT = re.compile(r"^(0\d\d) \((\d+)\.(-?\d+)\.", re.MULTILINE)  # a whole cluster's events have proc -1


@dataclass(eq=False)
class EventLog:
    path: Path
    disk: Disk
    text: str

    @cached_property
    def jobs(self) -> dict[str, Job]:
        return jobs_in(shown(self.path), self.text, "event_log")

    @cached_property
    def cluster_sizes(self) -> Counter[str]:
        return Counter(map(cluster_of, self.jobs))

    @cached_property
    def span(self) -> tuple[int, int]:
        """The times of its first and last step."""
        times = [time for job in self.jobs.values() for _, moment in job.transitions if (time := moment.time)]
        return min(times, default=0), max(times, default=0)


def jobs_in(name: str, text: str, kind: DocumentKind | None) -> dict[str, Job]:
    return parse([Document(name, text, kind)]).jobs


def cluster_of(job_id: str) -> str:
    return job_id.partition(".")[0]


def is_event_log(start: str) -> bool:
    return _EVENT_LOG.search(start) is not None


def read_log(path: Path, disk: Disk, only_jobs: Collection[str] | None = None) -> EventLog | None:
    """With `only_jobs`, the other jobs' events in a large log are not parsed."""
    text = disk.read(path, MOST_BYTES, only_end=True)
    if text and only_jobs is not None and len(text) > _SMALL:
        text = _with_events_of(only_jobs, text)
    if text and len(text) > _LARGE:
        text = _condensed(text)
    return EventLog(path, disk, text) if text else None


def of_latest_submissions(logs: Iterable[EventLog]) -> list[EventLog]:
    """Of logs whose names differ only in the cluster, those that had not ended when the latest was begun."""
    series: dict[Path, list[EventLog]] = defaultdict(list)
    for log in logs:
        series[_series_of(log)].append(log)
    latest = []
    for path, own in series.items():
        newest = max(own, key=lambda log: max(map(int, log.cluster_sizes), default=0))
        begun = min(log.span[0] for log in own if log.cluster_sizes.keys() == newest.cluster_sizes.keys())
        present = [log for log in own if log.span[1] >= begun or any(j.state not in ENDED for j in log.jobs.values())]
        latest += present
        if len(present) < len(own):
            reason = f"{len(own) - len(present)} of these logs are of earlier submissions; name one to ask about it"
            newest.disk.gathered.note_skipped(shown(path), reason)
    return latest


def _series_of(log: EventLog) -> Path:
    name = shown(log.path)
    has_cluster = any(number in log.cluster_sizes for number in re.findall(r"\d+", name))
    is_node = any("DAGNodeName" in job.ad for job in log.jobs.values())
    if not has_cluster or is_node or len(log.cluster_sizes) != 1:
        return log.path
    (cluster,) = log.cluster_sizes
    return log.path.with_name(re.sub(rf"(?<!\d){cluster}(?:[._-]p?\d+)?(?!\d)", "*", log.path.name, count=1))


def _condensed(text: str) -> str:
    """Routine events and most usage figures become blank lines, or 10,000 jobs would take too much memory."""
    events = list(_EVENT.finditer(text))
    pieces = []
    for event, end in zip(events, [*(each.start() for each in events[1:]), len(text)], strict=False):
        piece = text[event.start() : end]
        pieces.append("\n" * piece.count("\n") if event[1] in _ROUTINE_EVENTS else _FIGURES.sub("", piece))
    return "\n" * text.count("\n", 0, events[0].start()) + "".join(pieces) if events else text


def _with_events_of(jobs: Collection[str], text: str) -> str:
    """Other events become blank lines, so line numbers hold. The last submission stays: it dates the jobs before it."""
    events = list(_EVENT.finditer(text))
    last_submission = next((event for event in reversed(events) if event[1] == "000"), None)
    pieces, at = [], 0
    for event, following in zip(events, [*events[1:], None], strict=False):
        if event is last_submission or event[3].startswith("-") or f"{int(event[2])}.{int(event[3])}" in jobs:
            end = following.start() if following else len(text)
            pieces += ["\n" * text.count("\n", at, event.start()), text[event.start() : end]]
            at = end
    return "".join(pieces) if events else text
