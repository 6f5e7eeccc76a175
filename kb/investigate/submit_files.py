"""Finding the submit file that wrote an event log, even where the folder has since been moved or tidied."""

import os
import posixpath
import re
import stat
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kb.investigate.disk import MB, Disk, joined, shown
from kb.parsing.submit import MACRO, Description, SubmitFile, Variables, macro_key, parse_submit

SUFFIXES = {".sub", ".submit", ".job", ".jdl", ".condor", ".submit_file", ".cmd", ".jds", ".htc", ".htcondor"}
_NAMED_SO = re.compile(r"(?:^|[._-])(?:submit|submitfile|condor(?=$|\.txt))(?:[._-][\w-]*)?(?:\.txt)?$", re.IGNORECASE)
_NOT_SUBMIT_FILES = {".log", ".err", ".out", ".error", ".sh", ".py", ".md", ".dag", ".zip", ".gz"}
_BACKUPS = {".bak", ".backup", ".old", ".orig", ".save", ".swp"}
_LEVELS_UP = 4
_LEVELS_AROUND = 2  # at which the folders beside the log's own are searched too
_MOST_NEARBY = 500  # submit files at one level
_MOST_UNKNOWN_MACROS = 5  # in one name; matching time grows as their power


@dataclass(slots=True, eq=False)
class Submit:
    path: Path
    file: SubmitFile
    texts: dict[str, str] = field(default_factory=dict)  # its own and those that it includes, by name


@dataclass(frozen=True, slots=True)
class Paths:
    """Turns a path as the job names it into the place where that file is now."""

    written: str  # a folder, as the job names it
    found: Path  # the same folder here
    submitted_in: Path

    def find(self, path: str) -> Path:
        if posixpath.isabs(path) != posixpath.isabs(self.written):
            return moved_to(self.submitted_in, path)
        return joined(self.found, posixpath.relpath(_rooted(path), _rooted(self.written)))


@dataclass(frozen=True, slots=True)
class Fit:
    """A submit file's words for one job, with the macros that the log's name gives away."""

    submit: Submit
    description: Description
    paths: Paths
    is_exact: bool  # its `log` leads to this very file, not only to one of that name

    def written(self, command: str) -> str | None:
        return written_path(self.description, command)

    @property
    def folder(self) -> Path:
        return self.paths.find(self.description.value("initialdir") or ".")


class SubmitFiles:
    def __init__(self) -> None:
        self._loaded: dict[tuple[Path, Disk], Submit | None] = {}
        self._nearby: dict[tuple[Path, Disk], list[Path]] = {}

    def load(self, path: Path, disk: Disk, folder: Path | None = None) -> Submit | None:
        """`folder` is where it was submitted, if not beside it."""
        if (path, disk) not in self._loaded:
            text = disk.read(path, MB)
            self._loaded[path, disk] = None if text is None else parsed(path, text, disk, folder or path.parent)
        return self._loaded[path, disk]

    def of_log(self, log: Path, job_id: str, disk: Disk) -> list[Fit]:
        """Those that fit best, from the nearest folder that has any. Several may share one log."""
        loose: list[Fit] = []
        for level, folder in enumerate(_upwards(log.parent, disk)):
            paths = (
                path for path in self._in_and_below(folder, disk) if level < _LEVELS_AROUND or path.parent == folder
            )
            submits = (self.load(path, disk) for path in paths)
            fits = [found for submit in submits if submit and (found := fit(submit, log, job_id))]
            if exact := [each for each in fits if each.is_exact]:
                return exact
            loose = loose or fits
        return loose

    def _in_and_below(self, folder: Path, disk: Disk) -> list[Path]:
        if (folder, disk) not in self._nearby:
            files = (path for inner in disk.walk(folder, 1, 50) for path in disk.files_in(inner))
            self._nearby[folder, disk] = [path for path in files if is_named_like_submit_file(path)][:_MOST_NEARBY]
        return self._nearby[folder, disk]


def moved_to(folder: Path, name: str) -> Path:
    """An absolute path whose folder this machine lacks is sought by its last parts: all may have been copied."""
    path = joined(folder, name)
    if not posixpath.isabs(name) or os.path.exists(path.parent):
        return path
    places = (folder.joinpath(*path.parts[at:]) for at in range(1, len(path.parts)))
    return next(filter(os.path.exists, places), path)


def parsed(path: Path, text: str, disk: Disk, folder: Path) -> Submit:
    texts = {shown(path): text}
    lists: dict[str, str] = {}

    def read(name: str) -> tuple[str, str] | None:
        other = joined(folder, name)
        if not disk.is_file(other) or (other_text := disk.read(other, 4 * MB)) is None:
            return None
        lists[shown(other)] = other_text
        return shown(other), other_text

    file = parse_submit(text, shown(path), read)
    included = {command.file for command in file.commands}
    return Submit(path, file, texts | {name: text for name, text in lists.items() if name in included})


def is_named_like_submit_file(path: Path) -> bool:
    suffix = path.suffix.lower()
    is_other = suffix in _NOT_SUBMIT_FILES or suffix in _BACKUPS
    return suffix in SUFFIXES or (not is_other and _NAMED_SO.search(path.name) is not None)


def describe(submit: Submit, job_id: str | None, variables: Variables | None = None) -> Description:
    return submit.file.describe(job_id, {"$env(pwd)": ".", **(variables or {})})


def written_path(description: Description, command: str) -> str | None:
    """The path that a command names, from the folder in which the job was submitted."""
    name = description.value(command)
    return name and posixpath.normpath(posixpath.join(description.value("initialdir") or "", name.strip('"')))


def fit(submit: Submit, log: Path, job_id: str) -> Fit | None:
    description = describe(submit, job_id)
    template = written_path(description, "log")
    matched = 0
    for pattern, name in zip(reversed((template or "").split("/")), reversed(log.parts), strict=False):
        if (variables := match_name(description.expand(pattern), name)) is None:
            break
        description = description.given(variables)
        matched += 1
    if not matched or not (written := written_path(description, "log")):
        return None
    home, base = submit.path.parent, log.parents[min(matched, len(log.parents)) - 1]
    is_whole = matched == written.count("/") + 1
    # It may have been submitted from a folder above its own, unless it has such a log beside it.
    is_from_above = base in home.parents and (is_whole or matched > 1) and not os.path.lexists(joined(home, written))
    is_exact = joined(home, written) == log or (is_from_above and is_whole and matched > 1)
    if not (is_exact or is_from_above or home in log.parents):
        return None
    return Fit(submit, description, Paths(posixpath.dirname(written), log.parent, base if is_whole else home), is_exact)


def match_name(template: str, name: str) -> dict[str, str] | None:
    """The values that the template's macros must have for it to give this name."""
    if "$" not in template:
        return {} if template == name else None
    keys: list[str] = []
    pattern, at = "", 0
    for macro in MACRO.finditer(template):
        key = macro_key(macro)
        value = r"(\d+)" if key in ("cluster", "process", "step", "row") else "(.*?)"
        pattern += re.escape(template[at : macro.start()]) + (f"(?:\\{keys.index(key) + 1})" if key in keys else value)
        keys += [] if key in keys else [key]
        at = macro.end()
    found = len(keys) <= _MOST_UNKNOWN_MACROS and re.fullmatch(pattern + re.escape(template[at:]), name)
    return dict(zip(keys, found.groups(), strict=True)) if found else None


def files_named(template: Path, disk: Disk) -> list[Path]:
    """The files that a path with unknown macros could stand for."""
    found = [Path(template.anchor)]
    for part in template.parts[1:]:
        if "$" not in part:
            found = [folder / part for folder in found]
        else:
            found = [each / name for each in found for name in disk.listing(each) if match_name(part, name) is not None]
    return [path for path in found if disk.is_file(path)]


def _upwards(folder: Path, disk: Disk) -> Iterator[Path]:
    """The folder and those above it, as long as they are the same person's and not shared like /tmp."""
    own = disk.status(folder)
    yield folder
    for above in folder.parents[:_LEVELS_UP]:
        status = disk.status(above)
        if (
            not own
            or not status
            or status.st_uid != own.st_uid
            or status.st_mode & stat.S_ISVTX
            or above == above.parent
        ):
            return
        yield above


def _rooted(path: str) -> str:
    """Deep enough that `..` in a relative path does not reach the root."""
    return path if os.path.isabs(path) else "/_" * 20 + "/" + path
