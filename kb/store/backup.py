"""A copy of the database, made while others go on using it."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from kb.errors import BadInput, StorageError
from kb.store.database import Database
from kb.store.migrations import APPLICATION_ID

_APPLICATION_ID_BYTES = slice(68, 72)  # of an SQLite file's header


def backup(database: Database, target: Path) -> None:
    """Write one consistent, checked copy. `target` holds either all of it or what it held before."""
    try:
        _refuse_unfit(database, target)
        with tempfile.TemporaryDirectory(prefix=".condor-kb-backup-", dir=target.parent) as folder:
            copy = Path(folder, "copy.db")
            _copy(database, copy, target)
            shutil.copymode(database.path, copy)
            copy.replace(target)
        _flush_folder(target.parent)
    except OSError as error:
        raise StorageError(f"cannot write the backup {target}: {error.strerror}") from None


def _refuse_unfit(database: Database, target: Path) -> None:
    if not target.exists():
        return
    if not target.is_file():
        raise BadInput(f"{target} is not a file; name the file to write, such as cases-backup.db")
    if database.path.exists() and target.samefile(database.path):
        raise BadInput(f"{target} is the database itself; name another file")
    with target.open("rb") as file:
        header = file.read(_APPLICATION_ID_BYTES.stop)
    if header and header[_APPLICATION_ID_BYTES] != APPLICATION_ID.to_bytes(4):
        raise BadInput(f"{target} exists and is not an earlier backup; name another file")


def _copy(database: Database, path: Path, target: Path) -> None:
    with closing(sqlite3.connect(path)) as copy:
        with database.reading() as source:
            if source is None:
                raise BadInput(f"there is nothing to back up: nothing was ever stored in {database.path}")
            try:
                source.backup(copy)
            except sqlite3.OperationalError as error:
                raise _no_room(target, error) from None
        # The check reads every page, so it runs on the copy, where it keeps no writer waiting.
        try:
            is_sound = copy.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
            copy.execute("VACUUM")  # format 1 may hold deleted mail in its free pages
        except sqlite3.OperationalError as error:
            raise _no_room(target, error) from None
        except sqlite3.DatabaseError:
            is_sound = False
    if not is_sound:
        raise StorageError(f"the database {database.path} is damaged, so no backup was made; keep your earlier ones")


def _no_room(target: Path, error: sqlite3.OperationalError) -> StorageError:
    return StorageError(f"cannot write the backup {target}: {error}; the disk or quota may be full")


def _flush_folder(folder: Path) -> None:
    """SQLite flushed the file; its new name must survive a power cut too."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
