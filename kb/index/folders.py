"""Folders of case files as a source of entries."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from kb.errors import InvalidCase
from kb.model.case import Entry


def case_files(folder: Path | str) -> Iterator[os.DirEntry[str]]:
    """In name order, leaving out hidden files and folders such as `.git`."""
    try:
        with os.scandir(folder) as listing:
            items = sorted(listing, key=lambda item: item.name)
    except OSError as error:
        raise InvalidCase(f"cannot read the case folder {folder}: {error.strerror}") from None
    for item in items:
        if item.name.startswith("."):
            continue
        if item.name.lower().endswith((".yaml", ".yml")):
            yield item
        elif item.is_dir(follow_symlinks=False):
            yield from case_files(item.path)


class CaseFolder:
    def __init__(self, path: Path) -> None:
        self.name = str(path.absolute())

    def stamps(self) -> dict[str, str]:
        return {item.path: _stamp(item) for item in case_files(self.name)}

    def entries(self, keys: Sequence[str]) -> Iterable[Entry]:
        from kb.parsing.case_files import read_entry

        return (read_entry(Path(key)) for key in keys)


def _stamp(item: os.DirEntry[str]) -> str:
    try:
        status = item.stat()
    except OSError:
        return ""  # reading it will name the cause
    return f"{status.st_ctime_ns}:{status.st_mtime_ns}:{status.st_size}"
