"""Reading a user's files: only regular ones, only the ends of large ones, and only what their owner could read."""

import os
import re
import stat
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from kb.errors import BadInput, reason_of
from kb.investigate.access import User, other_user
from kb.investigate.gathered import Gathered
from kb.parsing.decode import decode

KB = 1024
MB = 1024 * KB
MOST_ENTRIES = 100_000  # of one folder

Listing = dict[str, bool]  # for each name, whether it is a folder
# Without O_NONBLOCK, a file that was swapped for a pipe would block for ever.
_FLAGS = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_NOCTTY", 0) | getattr(os, "O_BINARY", 0)


class Disk:
    """Notes in `gathered` each file that it reads or cannot read. Paths are absolute."""

    def __init__(self, gathered: Gathered, user: User | None = None) -> None:
        self.gathered = gathered
        self._user = user
        self._listings: dict[Path, Listing] = {}
        self._others: dict[User | None, Disk] = {user: self}

    def as_user(self, name_or_uid: str | int) -> "Disk":
        """The disk as this user sees it. One that already stands for another user stays theirs."""
        user = self._user or other_user(name_or_uid)
        if user not in self._others:
            self._others[user] = Disk(self.gathered, user)
        return self._others[user]

    def status(self, path: Path) -> os.stat_result | None:
        """None for a path that does not exist or may not be read."""
        try:
            status = path.stat()
            return status if self._user is None or self._user.may_read(path, status) else None
        except (OSError, ValueError):
            return None

    def is_file(self, path: Path) -> bool:
        return (status := self.status(path)) is not None and stat.S_ISREG(status.st_mode)

    def is_folder(self, path: Path) -> bool:
        return (status := self.status(path)) is not None and stat.S_ISDIR(status.st_mode)

    def listing(self, folder: Path) -> Listing:
        """Without hidden names. A link to a folder does not count as one, so that no walk loops."""
        if folder not in self._listings:
            self._listings[folder] = {}
            try:
                if self.is_folder(folder):
                    with os.scandir(folder) as entries:
                        names = {
                            each.name: each.is_dir(follow_symlinks=False) for each in islice(entries, MOST_ENTRIES)
                        }
                    self._listings[folder] = {name: names[name] for name in sorted(names) if name[0] != "."}
                    if len(names) == MOST_ENTRIES:
                        self.gathered.note_skipped(shown(folder), f"only {MOST_ENTRIES:,} of its files were listed")
            except OSError as error:
                self.gathered.note_skipped(shown(folder), reason_of(error))
        return self._listings[folder]

    def files_in(self, folder: Path) -> list[Path]:
        return [folder / name for name, is_folder in self.listing(folder).items() if not is_folder]

    def folders_in(self, folder: Path) -> list[Path]:
        return [folder / name for name, is_folder in self.listing(folder).items() if is_folder]

    def walk(self, top: Path, depth: int, most: int) -> Iterator[Path]:
        """The folder and those down to `depth` below it, the nearest first."""
        level = [top]
        for _ in range(depth + 1):
            yield from level[:most]
            most -= len(level)
            if most <= 0:
                return
            level = [inner for folder in level for inner in self.folders_in(folder)]

    def start_of(self, path: Path) -> str:
        """Enough of a file to tell its kind; empty if it cannot be read."""
        try:
            with self._open(path) as stream:
                start = stream.read(min(4 * KB, os.fstat(stream.fileno()).st_size))
        except (OSError, ValueError):
            return ""
        self.gathered.note_read(shown(path))
        return _text(start)

    def read(self, path: Path, limit: int, *, only_end: bool = False) -> str | None:
        """The text, or of a file over `limit` bytes its start and its end. None if it cannot be read."""
        try:
            with self._open(path) as stream:
                size = os.fstat(stream.fileno()).st_size
                data = stream.read(size) if size <= limit else _ends(stream, size, 0 if only_end else limit // 4, limit)
        except (OSError, ValueError) as error:
            self.gathered.note_skipped(shown(path), reason_of(error) if isinstance(error, OSError) else str(error))
            return None
        self.gathered.note_read(shown(path))
        if size > limit:
            part = "its end was" if only_end else "its start and its end were"
            reason = f"it has {size:,} bytes, so only {part} read; line numbers count the lines read"
            self.gathered.note_skipped(shown(path), reason)
        return _text(data)

    def read_bytes(self, path: Path, limit: int) -> bytes:
        try:
            with self._open(path) as stream:
                return stream.read(limit)
        except OSError as error:
            raise BadInput(f"cannot read {shown(path)}: {reason_of(error)}") from None

    def _open(self, path: Path) -> BinaryIO:
        self._check(path, path.stat())  # merely opening a device can set it off
        stream = os.fdopen(os.open(path, _FLAGS), "rb")
        try:
            self._check(path, os.fstat(stream.fileno()))
        except OSError:
            stream.close()
            raise
        return stream

    def _check(self, path: Path, status: os.stat_result) -> None:
        if not stat.S_ISREG(status.st_mode):
            raise OSError("not a regular file")
        if self._user and not self._user.may_read(path, status):
            raise OSError(f"the job's owner, {self._user.name}, may not read it")


def shown(path: Path) -> str:
    """The path as the user would type it."""
    try:
        name = str(path.relative_to(os.getcwd()))
    except (OSError, ValueError):
        name = str(path)
    return name.encode(errors="replace").decode()


def joined(folder: Path, name: str) -> Path:
    return Path(os.path.normpath(folder / name))


def _ends(stream: BinaryIO, size: int, first: int, limit: int) -> bytes:
    """Whole lines only: half a line could be half a secret, which nothing would recognise."""
    start = stream.read(first)
    stream.seek(size - (limit - first))
    end = stream.read(limit - first)
    line_break = re.search(rb"[\r\n]", end) or re.search(rb"\s", end)
    return start[: start.rfind(b"\n") + 1] + (end[line_break.end() :] if line_break else b"...\n")


def _text(data: bytes) -> str:
    try:
        return decode(data)
    except BadInput:  # empty, or a job wrote binary data between its lines
        return re.sub(r"[\x00-\x08\x0e-\x1a\x1c-\x1f\ufffd]+", " ", data.decode(errors="replace")).strip(" ")
