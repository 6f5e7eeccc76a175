"""The database's entries to and from case files."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from kb.errors import BadInput, CaseExists, StorageError
from kb.index.folders import case_files
from kb.model.case import Entry, refuse_repeated_ids
from kb.parsing.case_files import dump_yaml, read_entry


def write_entries(entries: Sequence[Entry], folder: Path, *, overwrite: bool) -> int:
    """One file each, and count those written. A case that the folder already holds stays in its file."""
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is not a folder")
    held = read_entries([folder]) if folder.exists() else {}
    places = {entry.id: path for path, entry in held.items()}
    changed = {
        path: entry
        for entry in entries
        if (there := held.get(path := places.get(entry.id, folder / f"{entry.id}.yaml"))) is None
        or there.to_dict() != entry.to_dict()
    }
    for path in sorted(changed.keys() & held.keys()):
        if held[path].id != changed[path].id:
            raise BadInput(f"{path} holds the case {held[path].id}; rename that file")
        if not overwrite:
            raise CaseExists(f"{path} differs from the database, so nothing was exported")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, entry in changed.items():
            _write_whole(path, dump_yaml(entry.to_dict()))
    except OSError as error:
        raise StorageError(f"cannot export to {folder}: {error.strerror}") from None
    return len(changed)


def read_entries(paths: Iterable[Path]) -> dict[Path, Entry]:
    """The entries of these files and folders, by file."""
    files = [file for path in paths for file in (map(Path, case_files(path)) if path.is_dir() else [path])]
    entries = {file: read_entry(file) for file in files}
    refuse_repeated_ids(entries)
    return entries


def _write_whole(path: Path, text: str) -> None:
    """A server may be reading this folder, and a full disk must not cut a file short."""
    hidden = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with hidden.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        hidden.replace(path)
    finally:
        hidden.unlink(missing_ok=True)
