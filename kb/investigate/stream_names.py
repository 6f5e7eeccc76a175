"""Telling a job's stderr and stdout by their names, where neither an ad nor a submit file names them."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Literal

from kb.investigate.disk import Disk

Stream = Literal["error", "output"]
Words = tuple[str, ...]

_ROLES: dict[str, Stream] = {
    **dict.fromkeys(("err", "errs", "error", "errors", "stderr"), "error"),
    **dict.fromkeys(("out", "outs", "output", "outputs", "stdout"), "output"),
}
_FILLERS = {"log", "logs", "txt", "condor", "clog", "userlog"}
_WORD = re.compile(r"[^\W\d_]+|\d+")


class StreamNames:
    """The files beside a log, and in folders such as `error/` next to it or to its folder."""

    def __init__(self, folder: Path, disk: Disk) -> None:
        self._by_stem: dict[tuple[Stream, Words], list[Path]] = defaultdict(list)
        self._by_numbers: dict[tuple[Stream, Words], list[Path]] = defaultdict(list)
        self._logs = sum(path.suffix == ".log" for path in disk.files_in(folder))
        is_for_logs = not _FILLERS.isdisjoint(_words(folder.name))
        others = [*disk.folders_in(folder), *(disk.folders_in(folder.parent) if is_for_logs else ())]
        for inner in dict.fromkeys([folder, *(other for other in others if _role(_words(other.name)))]):
            for path in disk.files_in(inner):
                words = _words(path.name)
                role = _role(words) or (_role(_words(inner.name)) if path.suffix in ("", ".txt") else None)
                if role and is_named_like_text(path):
                    self._by_stem[role, _stem(words)].append(path)
                    numbers = tuple(word for word in words if word.isdecimal())
                    for key in {numbers[at : at + 2] for at in range(len(numbers))}:
                        self._by_numbers[role, key].append(path)

    def by_id(self, stream: Stream, job_id: str, is_alone: bool) -> Path | None:
        """`is_alone`: the job is the only one of its cluster. A small cluster number could be any number."""
        cluster, proc = job_id.split(".")
        found = self._by_numbers.get((stream, (cluster, proc)))
        if not found and is_alone and len(cluster) > 3:
            found = self._by_numbers.get((stream, (cluster,)))
        return _only(found)

    def by_stem(self, stream: Stream, log: Path, job_id: str, is_alone: bool) -> Path | None:
        """`job.log` has `job.err` if one job wrote it, and else `job.3.err` or `err.3`."""
        stem = _stem(_words(log.name))
        cluster, proc = job_id.split(".")
        stems = [(*stem, cluster, proc), (*stem, cluster), stem] if is_alone else [(*stem, cluster, proc)]
        found = (_only(self._by_stem.get((stream, each))) for each in [*stems, (*stem, proc)])
        return next(filter(None, found), None) or (self._sole(stream) if is_alone else None)

    def _sole(self, stream: Stream) -> Path | None:
        """The only such file beside the only log, unless a number in its name speaks of another job."""
        paths = [path for (role, _), own in self._by_stem.items() if role == stream for path in own]
        path = _only(paths) if self._logs <= 1 else None
        return path if path and is_named_like_stream(path) and not re.search(r"\d", path.name) else None


def is_named_like_text(path: Path) -> bool:
    """Not `errors.py` or `output.root`."""
    suffix = _words(path.suffix)
    return all(word in _ROLES or word in _FILLERS or word.isdecimal() for word in suffix)


def is_named_like_stream(path: Path) -> bool:
    return _role(_words(path.suffix)) is not None


def _words(name: str) -> Words:
    return tuple(word.lstrip("0") or "0" if word.isdecimal() else word for word in _WORD.findall(name.lower()))


def _role(words: Words) -> Stream | None:
    return next((_ROLES[word] for word in reversed(words) if word in _ROLES), None)


def _stem(words: Words) -> Words:
    return tuple(word for word in words if word not in _ROLES and word not in _FILLERS)


def _only(paths: list[Path] | None) -> Path | None:
    return paths[0] if paths and len(paths) == 1 else None
