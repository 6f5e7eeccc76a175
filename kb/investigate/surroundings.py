"""What the disk shows about the files that a job missed: whether they exist, and files with names like theirs."""

import os
import posixpath
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

from kb.investigate.disk import Disk, joined
from kb.investigate.job_files import JobFiles
from kb.investigate.logs import cluster_of
from kb.parsing.facts import FileState, files_document
from kb.parsing.file_names import (
    OUTPUT_HOLD,
    counted_from_one,
    file_in_hold_reason,
    inputs_of,
    is_similar,
    made_folders,
    missing_files,
)
from kb.parsing.scripts import fixed_outputs, inputs_in_arguments, is_guarded, lines_needing_bash, saved_in_folders

_MOST_NAMES = 5  # of one stderr, and like one name
_ENDING = 40  # lines of a stderr
_MOST_SEARCHES = 200  # for names that are spelt alike


class _Folder:
    """A job's initial folder. Only the files that bear on a fault are noted, so a bundle does not list the others."""

    def __init__(self, path: Path, disk: Disk) -> None:
        self.states: dict[str, FileState] = {}
        self.jobs: list[str] = []
        self._path = path
        self._disk = disk
        self._by_name: dict[str, list[Path]] | None = None
        self._searches = 0

    def look_up(self, name: str) -> FileState | None:
        """None where the job's owner could not tell."""
        path = joined(self._path, name)
        if name not in self.states:
            if self._disk.status(path):
                self.states[name] = "is a folder" if self._disk.is_folder(path) else "is a file"
            elif self._disk.is_folder(path.parent) and os.path.islink(path) and not os.path.exists(path):
                self.states[name] = "is a link to nothing"
            elif self._is_absent(path):
                self.states[name] = "does not exist"
        return self.states.get(name)

    def look_for(self, name: str) -> None:
        if name not in self.states and self.look_up(name) == "does not exist":
            for path in islice(self._like(joined(self._path, name)), _MOST_NAMES):
                is_inside = path.is_relative_to(self._path) and not posixpath.isabs(name)
                is_above = path.parent == self._path.parent
                self.look_up(
                    str(path.relative_to(self._path)) if is_inside else f"../{path.name}" if is_above else str(path)
                )

    def note_if_empty(self, name: str) -> None:
        path = joined(self._path, name)
        if (status := self._disk.status(path)) and not status.st_size and self._disk.is_file(path):
            self.states[name] = "is empty"

    def _is_absent(self, path: Path) -> bool:
        for inner, outer in zip([path, *path.parents], path.parents, strict=False):
            if self._disk.is_folder(outer):
                try:
                    inner.lstat()
                except (OSError, ValueError) as error:
                    return isinstance(error, FileNotFoundError)
                return False
        return False

    def _like(self, missing: Path) -> Iterator[Path]:
        if in_other_case := self._in_any_case(missing):
            yield in_other_case
        if self._by_name is None:
            self._by_name = defaultdict(list)
            for folder in [*self._disk.walk(self._path, 3, 300), self._path.parent]:
                for name in self._disk.listing(folder):
                    self._by_name[name.lower()].append(folder / name)
        yield from self._by_name.get(missing.name.lower(), ())
        self._searches += 1
        for name in self._disk.listing(missing.parent) if self._searches <= _MOST_SEARCHES else ():
            if is_similar(missing.name, name):
                yield missing.parent / name

    def _in_any_case(self, path: Path) -> Path | None:
        if self._disk.status(path):
            return path
        folder = self._in_any_case(path.parent) if path != path.parent else None
        names = self._disk.listing(folder) if folder and self._searches <= _MOST_SEARCHES else ()
        return next((folder / name for name in names if folder and name.lower() == path.name.lower()), None)


def gather_surroundings(jobs: Sequence[JobFiles], stderr: Mapping[str, str], stdout: Mapping[str, str]) -> None:
    folders: dict[tuple[Path, Disk], _Folder] = {}
    missed: dict[str, list[str]] = {}  # by what a job printed
    for files in jobs:
        if files.folder is None:
            continue
        folder = folders.setdefault((files.folder, files.disk), _Folder(files.folder, files.disk))
        folder.jobs.append(files.job.id)
        inputs = inputs_of(files.job.ad, files.description) or []
        if name := file_in_hold_reason(files.job.ad, inputs):
            folder.look_for(name)
            for other in (counted_from_one(name), *name.split()[:_MOST_NAMES]):
                folder.look_up(other)
        errors, output = stderr.get(files.job.id, ""), stdout.get(files.job.id, "")
        text = errors if errors.strip() or files.job.state == "succeeded" else output
        if text not in missed:
            missed[text] = [file.name for file in islice(missing_files(text), _MOST_NAMES) if not file.is_output]
        for name in missed[text]:
            folder.look_for(name)
        if files.job.state == "failed":
            for name in inputs_in_arguments(files.job.ad, files.description)[:_MOST_NAMES]:
                folder.note_if_empty(name)
        _note_scripts(files, folder, errors, output)
    for (path, disk), folder in folders.items():
        if folder.states:
            document = files_document(str(path), folder.states, folder.jobs)
            disk.gathered.add(document.name, document.text, document.kind, document.jobs)


def _note_scripts(files: JobFiles, folder: _Folder, stderr: str, stdout: str) -> None:
    """A script is kept only where a probe may need it, so that a bundle holds no other."""
    job = files.job
    is_one_of_several = files.log is not None and files.log.cluster_sizes[cluster_of(job.id)] > 1
    saved = saved_in_folders(stdout, files.scripts.values()) if stdout and job.state == "succeeded" else {}
    for path in saved.values():
        folder.look_up(path)
    ending = stderr.split("\n")[-_ENDING:]
    for name, script in files.scripts.items():
        outputs = [made for _, made in made_folders(script)] if job.state != "failed" else []
        written = [each.path for each in fixed_outputs(script)]
        if job.state == "succeeded":
            outputs += (path for path in written if is_one_of_several or "/" in path)
        cannot_write = any(f": {path}: " in stderr for path in written if "/" in path)
        is_silent = job.state == "failed" and not stderr.strip()
        excuses = job.state == "succeeded" and any(is_guarded(line, name, script) for line in ending)
        bears_on_stderr = is_silent or excuses or cannot_write or lines_needing_bash(stderr, name, script)
        if outputs or saved or job.ad.number("HoldReasonCode") == OUTPUT_HOLD or bears_on_stderr:
            files.disk.gathered.add(name, script, "script", [job.id])
        for output in outputs:
            folder.look_up(output)
