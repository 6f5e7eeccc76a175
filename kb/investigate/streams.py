"""Reading the jobs' stderr and stdout, unless another job has written the same file since."""

import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from kb.investigate.disk import KB, MB, shown
from kb.investigate.job_files import CLOCK_SKEW, JobFiles
from kb.investigate.stream_names import Stream
from kb.model.document import DocumentKind
from kb.model.job import ENDED, Job, job_order
from kb.parsing.file_names import missing_files, saved_files
from kb.parsing.job_output import find_errors, read_job_output
from kb.parsing.tokens import shape

_KINDS: dict[Stream, DocumentKind] = {"error": "stderr", "output": "stdout"}
_MOST_BYTES: dict[Stream, int] = {"error": MB, "output": 128 * KB}  # of one file
_ALL_BYTES = 16 * MB
_LEAST_BYTES = 4 * KB
_MOST_WHOLE = 50
_ENDING = 20  # lines
_LINES_AFTER = 3  # that belong to the report of an error
_MOST_STDOUTS = 50


class _Documents:
    """Equal files are one document. Past the first few, so are files that end in the same errors, cut down to those."""

    def __init__(self) -> None:
        self._by_text: dict[str, tuple[str, str]] = {}
        self._by_errors: dict[tuple[str, ...], tuple[str, str]] = {}

    def for_file(self, name: str, text: str) -> tuple[str, str]:
        """The name and the text of the document that stands for this file."""
        if text in self._by_text or not text.strip() or len(self._by_text) < _MOST_WHOLE:
            return self._by_text.setdefault(text, (name, text))
        errors = list(find_errors(read_job_output(text, name)))
        deciding = ([error for error in errors if error.is_fatal] or errors)[-2:]
        ended = [str(text.count("\n") - error.line < _ENDING) for error in deciding[-1:]]  # or the program went on
        key = (*(shape(error.text) for error in deciding), *ended, *(file.name for file in missing_files(text)))
        if key not in self._by_errors:
            lines = text.rstrip().split("\n")
            rows = {row for error in deciding for row in range(error.first_line - 1, error.line + _LINES_AFTER)}
            kept = (line if row in rows or row >= len(lines) - _LINES_AFTER else "" for row, line in enumerate(lines))
            self._by_errors[key] = name, "\n".join(kept)
        return self._by_errors[key]


def read_streams(everyone: Sequence[JobFiles], wanted: Sequence[JobFiles], stream: Stream) -> dict[str, str]:
    """Gathers the wanted jobs' files, and gives their text by job. Any other job may own a shared file."""
    writers: dict[Path, list[JobFiles]] = defaultdict(list)
    for files in everyone:
        if stream in files.streams and _has_run(files.job):
            writers[files.streams[stream]].append(files)
    own = [files for files in wanted if files.streams.get(stream) in writers and _has_run(files.job)]
    if stream == "output":
        own = sorted(own, key=lambda files: files.job.state == "succeeded")[:_MOST_STDOUTS]
    limit = max(min(_MOST_BYTES[stream], _ALL_BYTES // max(len(own), 1)), _LEAST_BYTES)
    last_writers = {path: max(sharers, key=_order_of_writing) for path, sharers in writers.items()}
    documents = _Documents()
    texts = {}
    for files in own:
        path, gathered = files.streams[stream], files.disk.gathered
        if doubt := _why_not_its_own(files, path, last_writers[path], len(writers[path]) > 1):
            if stream == "error":
                gathered.note_skipped(shown(path), doubt)
        elif not os.path.exists(path) and (files.job.state != "failed" or stream == "output"):
            continue  # it has not come back yet, or is not missed
        elif (text := files.disk.read(path, limit)) is not None:
            if stream == "output" and files.job.state == "succeeded" and not _ends_in_crash(text):
                text = _only_saved_files(text)  # the rest is the job's result, which a bundle should not hold
                if not text:
                    continue
            name, texts[files.job.id] = documents.for_file(shown(path), text)
            gathered.add(name, texts[files.job.id], _KINDS[stream], [files.job.id])
    return texts


def _ends_in_crash(text: str) -> bool:
    ending = "\n".join(text.rstrip().split("\n")[-_ENDING:])
    return any(error.is_crash for error in find_errors(read_job_output(ending, "-")))


def _only_saved_files(text: str) -> str:
    saved = saved_files(text)
    return "\n".join(line if number in saved else "" for number, line in enumerate(text.split("\n"), 1)).rstrip()


def _has_run(job: Job) -> bool:
    return job.starts > 0 or job.state in ("failed", "succeeded", "running")


def _order_of_writing(files: JobFiles) -> tuple[int, tuple[int, ...]]:
    logged = files.log.jobs.get(files.job.id) if files.log else None
    # Places in a log, as old logs have no year.
    steps = [moment.place for step, moment in (logged.transitions if logged else ()) if step != "removed"]
    has_one_log = files.log is not None and len(files.log.jobs) > 1
    time = files.job.ad.number("EnteredCurrentStatus") or (files.log.span[1] if files.log else 0)
    return steps[-1] if steps and has_one_log else time, job_order(files.job.id)


def _why_not_its_own(files: JobFiles, path: Path, last: JobFiles, is_shared: bool) -> str | None:
    job = files.job
    if last is not files:
        return f"several jobs write it, and job {last.job.id} ran last"
    if not files.is_live:
        has_come_back = job.state in ("failed", "succeeded") or "ExitBySignal" in job.ad or job.state == "held"
        return (
            f"job {job.id} did not finish, so it may be an earlier job's" if is_shared and not has_come_back else None
        )
    status = files.disk.status(path)
    slack = 2 if files.log and len(files.log.jobs) > 1 else CLOCK_SKEW
    if status and status.st_mtime < (job.ad.number("QDate") or 0) - slack:
        return f"it is older than job {job.id}"
    if status and job.state in ENDED and status.st_mtime > (job.ad.number("EnteredCurrentStatus") or 2**62) + slack:
        return f"it was written after job {job.id} had ended"
    return None
