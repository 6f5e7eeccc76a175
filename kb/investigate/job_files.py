"""Where each job's submit file, stderr and stdout are. A file that may be another job's is left out."""

import posixpath
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from kb.investigate.disk import Disk, joined, shown
from kb.investigate.logs import EventLog, cluster_of
from kb.investigate.stream_names import Stream, StreamNames
from kb.investigate.submit_files import Fit, Paths, Submit, SubmitFiles, describe, files_named, fit, match_name
from kb.model.job import Job
from kb.parsing.submit import Description

_STREAMS: tuple[Stream, ...] = get_args(Stream)
_ATTRIBUTES: dict[Stream, str] = {"error": "Err", "output": "Out"}
_NOWHERE = ("/dev/null", "NUL")
CLOCK_SKEW = 120  # seconds between the access point and a file server


@dataclass(eq=False)
class JobFiles:
    job: Job
    disk: Disk
    log: EventLog | None = None
    is_live: bool = False  # its ad is fresh from the pool, so the files' times can be held against it
    folder: Path | None = None  # its initial folder, where that is now
    submit: Submit | None = None
    description: Description | None = None
    streams: dict[Stream, Path] = field(default_factory=dict)
    scripts: dict[str, str] = field(default_factory=dict)  # their text by name, the executable first

    def take(self, found: Fit) -> None:
        self.submit, self.description = found.submit, found.description
        self.folder = self.folder or (found.folder if self.disk.is_folder(found.folder) else found.submit.path.parent)


class Finder:
    def __init__(self) -> None:
        self.submits = SubmitFiles()
        self.named: list[Submit] = []  # by the user, so they go before those that are found
        self._names: dict[tuple[Path, Disk], StreamNames] = {}
        self._of_cluster: dict[tuple[EventLog, str], list[Submit]] = {}

    def by_ad(self, files: JobFiles, paths: Paths) -> None:
        """`paths` says where the job's initial folder is now."""
        ad = files.job.ad
        files.folder = paths.find(ad.text("Iwd") or "")
        for stream, attribute in _ATTRIBUTES.items():
            if (name := ad.text(attribute)) and name not in _NOWHERE:
                files.streams[stream] = paths.find(posixpath.join(ad.text("Iwd") or "", _remapped(name, files.job)))
        if not files.is_live and not all(path.is_relative_to(paths.submitted_in) for path in files.streams.values()):
            files.disk = files.disk.as_user(ad.text("Owner") or "nobody")  # a saved ad may be anyone's
        name = ad.text("JobSubmitFile")
        if name and files.disk.is_file(path := paths.find(posixpath.join(ad.text("Iwd") or "", name))):
            if files.is_live and path.stat().st_mtime > (ad.number("QDate") or 2**62) + CLOCK_SKEW:
                files.disk.gathered.note_skipped(shown(path), "it has been changed since the job was submitted")
            elif submit := self.submits.load(path, files.disk):
                files.submit, files.description = submit, describe(submit, files.job.id)
        elif files.log and "Cmd" in ad:
            fits = [each for each in self._fits(files.log, files.job.id) if _agrees(each, files.job)]
            if len(fits) == 1:
                files.take(fits[0])

    def by_submit_file(self, files: JobFiles, found: Fit) -> None:
        files.take(found)
        for stream in _STREAMS:
            if path := self._named_by(found, stream, files):
                files.streams[stream] = path

    def by_log(self, files: JobFiles, log: EventLog) -> None:
        job = files.job.id
        fits = self._fits(log, job)
        if len({(each.folder, *each.submit.texts.values()) for each in fits}) == 1:  # copies count as one
            files.take(fits[0])
        files.folder = files.folder or log.path.parent
        if (log.path.parent, log.disk) not in self._names:
            self._names[log.path.parent, log.disk] = StreamNames(log.path.parent, log.disk)
        names, is_alone = self._names[log.path.parent, log.disk], log.cluster_sizes[cluster_of(job)] == 1
        for stream in _STREAMS:
            named = {path for each in fits if (path := self._named_by(each, stream, files))}
            existing = [path for path in named if log.disk.is_file(path)]
            path = existing[0] if len(existing) == 1 else names.by_id(stream, job, is_alone)
            if not path and not any(self._rules_out_others(each, stream, files) for each in fits):
                path = names.by_stem(stream, log.path, job, is_alone)
            if path := path or (named.pop() if len(named) == 1 else None):
                files.streams[stream] = path
            elif stream == "error" and files.job.state == "failed" and not files.job.is_earlier and (named or not fits):
                log.disk.gathered.note_skipped(f"the stderr of the jobs in {shown(log.path)}", _NOT_FOUND[bool(named)])

    def by_node_name(self, files: JobFiles, log: EventLog) -> None:
        """For a node whose submit file is gone: `fit.err` for the node `fit`."""
        if node := files.job.ad.text("DAGNodeName"):
            for stream in _STREAMS:
                suffix = _ATTRIBUTES[stream].lower()
                folders = log.disk.walk(log.path.parent, 1, 50)
                found = [each / f"{node}.{suffix}" for each in folders if f"{node}.{suffix}" in log.disk.listing(each)]
                if len(found) == 1:
                    files.streams.setdefault(stream, found[0])

    def _rules_out_others(self, found: Fit, stream: Stream, files: JobFiles) -> bool:
        """Whether the submit file leaves no doubt where the file would be, had it come back."""
        written = found.written(stream) or _NOWHERE[0]
        is_known = written in _NOWHERE or (
            "$" not in written and files.disk.is_folder(found.paths.find(written).parent)
        )
        return found.is_exact and is_known

    def _fits(self, log: EventLog, job_id: str) -> list[Fit]:
        cluster = cluster_of(job_id)
        if (log, cluster) not in self._of_cluster:
            fits = [found for submit in self.named if (found := fit(submit, log.path, job_id))]
            fits = fits or self.submits.of_log(log.path, job_id, log.disk)
            sizes = (log.cluster_sizes[cluster], None)
            of_this_size = [each for each in fits if each.description.queue.size in sizes]
            self._of_cluster[log, cluster] = [each.submit for each in of_this_size or fits]
        return [found for submit in self._of_cluster[log, cluster] if (found := fit(submit, log.path, job_id))]

    def _named_by(self, found: Fit, stream: Stream, files: JobFiles) -> Path | None:
        written = found.written(stream)
        if not written or written in _NOWHERE:
            return None
        path = found.paths.find(written)
        if "$" in written:
            # With a macro unknown, the name must hold the job's id, or the log must be this job's alone.
            template = (command := found.description.command(stream)) and command.value.lower()
            is_its_own = "$(proc" in (template or "") or (files.log is not None and len(files.log.jobs) == 1)
            candidates = files_named(path, files.disk) if is_its_own else []
            return candidates[0] if len(candidates) == 1 else None
        return None if files.log and _has_later_submission(found, stream, files.log) else path


_NOT_FOUND = {
    False: "no file could be told to be theirs; give the submit file as a further target",
    True: "several submit files write this log; give the right one as the target",
}


def paths_of_saved_ad(job: Job, saved_in: Path, log: EventLog | None) -> Paths:
    """An ad that was saved to a file may have been moved, together with the job's folder."""
    iwd = job.ad.text("Iwd") or ""
    if log and (written := job.ad.text("UserLog")) and posixpath.basename(written) == log.path.name:
        return Paths(posixpath.dirname(posixpath.join(iwd, written)), log.path.parent, saved_in)
    return Paths(iwd, saved_in, saved_in)


def log_of(job: Job) -> Path | None:
    name = job.ad.text("UserLog", "DAGManNodesLog")
    return joined(Path(job.ad.text("Iwd") or "/"), name) if name and name not in _NOWHERE else None


def _remapped(name: str, job: Job) -> str:
    """With file transfer, a job that is spooled or sent on has `_condor_stderr` in its ad, and the real name apart."""
    remaps = (pair.partition("=") for pair in (job.ad.text("TransferOutputRemaps") or "").split(";"))
    return next((real.strip() for own, _, real in remaps if own.strip() == name and "://" not in real), name)


def _agrees(found: Fit, job: Job) -> bool:
    """Whether the submit file names the executable and the stderr that the job has."""
    pairs = ((found.description.value("executable"), "Cmd"), (found.description.value("error") or "/dev/null", "Err"))
    return all(
        not written or match_name(posixpath.basename(written), posixpath.basename(job.ad.text(name) or "")) is not None
        for written, name in pairs
    )


def _has_later_submission(found: Fit, stream: Stream, log: EventLog) -> bool:
    """Each submission may have a log of its own, and all of them one stderr."""
    of_any_job = Fit(found.submit, describe(found.submit, None), found.paths, found.is_exact)
    template = posixpath.basename(of_any_job.written("log") or "")
    own = (match_name(template, log.path.name) or {}).get("cluster")
    if own is None or "$(cluster" in (of_any_job.written(stream) or "").lower():
        return False
    clusters = ((match_name(template, name) or {}).get("cluster") for name in log.disk.listing(log.path.parent))
    later = max(int(cluster) for cluster in [own, *clusters] if cluster)
    if later > int(own) and stream == "error":
        name = shown(found.paths.find(found.written(stream) or ""))
        log.disk.gathered.note_skipped(name, f"cluster {later} has written it since cluster {own} did")
    return later > int(own)
