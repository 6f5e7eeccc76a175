"""Connections and transactions, with SQLite's failures turned into one clear line.

Each use opens its own connection, so threads and processes need no care. The rollback journal is kept on purpose:
WAL needs shared memory, which network file systems lack, and write access even to read.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kb.errors import StorageError
from kb.store import migrations

if TYPE_CHECKING:
    import sqlite_utils

_PATIENCE_SECONDS = 30
_CAUSES = {
    "SQLITE_FULL": "cannot grow: the disk or quota is full. Nothing was changed",
    "SQLITE_NOTADB": "is damaged or not a database. It was left as it is; restore a backup or name another with --db",
    "SQLITE_CORRUPT": "is damaged. It was left as it is; restore a backup or name another with --db",
    "SQLITE_READONLY": "is read-only, or its folder is",
    "SQLITE_CANTOPEN": "cannot be opened; check the path and its permissions",
    "SQLITE_BUSY": f"stayed locked by another process for {_PATIENCE_SECONDS} seconds",
    "SQLITE_IOERR": "could not be read or written: the disk or quota may be full. Nothing was changed",
}


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        # As under `sudo -u`, which may leave another user's HOME in place. `match` must work there too.
        home = os.path.expanduser("~")
        self._is_in_closed_home = not os.access(home, os.X_OK) and self.path.is_relative_to(home)

    @contextmanager
    def reading(self, needs: int = 1) -> Iterator[sqlite3.Connection | None]:
        """One consistent view; None if nothing was ever stored, or the format is older than the one that it `needs`.

        It creates and migrates nothing, and does not import sqlite-utils.
        """
        with self._explained(), ExitStack() as stack:
            if self._is_in_closed_home or not self.path.exists():
                yield None
                return
            try:
                connection, version = self._begin_reading(self.path, stack)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname.startswith("SQLITE_BUSY") or not _journal_of(self.path).exists():
                    raise
                connection, version = self._begin_reading(self._private_copy(stack), stack)
            yield connection if version >= needs else None

    def rows(self, query: str, *parameters: str, needs: int = 1) -> list[Any]:
        with self.reading(needs) as connection:
            return connection.execute(query, parameters).fetchall() if connection else []

    @contextmanager
    def writing(self) -> Iterator["sqlite_utils.Database"]:
        """One transaction that holds the write lock from its start, on a migrated database."""
        import sqlite_utils

        with self._explained():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(_connect(self.path, "rwc")) as connection:
                database = sqlite_utils.Database(connection, execute_plugins=False)
                # Deleting the journal is the commit. Only EXTRA flushes that, so that a power cut cannot undo it.
                connection.execute("PRAGMA synchronous = EXTRA")
                # Some builds of SQLite would leave deleted mail and pastes readable in the file.
                connection.execute("PRAGMA secure_delete = ON")
                connection.execute("BEGIN IMMEDIATE")
                version = self._version(connection)
                migrations.migrate(database, version)
                yield database
                connection.execute("COMMIT")
                if version == 1:  # written without secure_delete
                    with suppress(
                        sqlite3.OperationalError
                    ):  # the change is made, whether or not there is room for this
                        connection.execute("VACUUM")

    def _begin_reading(self, path: Path, stack: ExitStack) -> tuple[sqlite3.Connection, int]:
        # Not mode=ro: a reader must be able to roll back what a killed writer left. A protected file still opens.
        connection = stack.enter_context(closing(_connect(path, "rw")))
        connection.execute("BEGIN")
        return connection, self._version(connection)

    def _private_copy(self, stack: ExitStack) -> Path:
        """The database and a killed writer's journal, for a user who may not roll that back in place."""
        import shutil
        import tempfile

        journal = _journal_of(self.path)
        with suppress(OSError):
            copy = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="condor-kb-")), "cases.db")
            shutil.copyfile(journal, _journal_of(copy))
            shutil.copyfile(self.path, copy)
            if journal.read_bytes() == _journal_of(copy).read_bytes():  # or a writer came in between
                return copy
        raise StorageError(
            f"the database {self.path} holds the unfinished change of a writer that was killed;"
            " any condor-kb command run by a user who may write to it puts that right"
        )

    def _version(self, connection: sqlite3.Connection) -> int:
        owner, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if (tables or owner or version) and owner != migrations.APPLICATION_ID:
            raise StorageError(f"the database {self.path} belongs to another program; name another with --db")
        if version > migrations.VERSION:
            raise StorageError(
                f"the database {self.path} is from a later condor-kb (format {version}); upgrade to open it"
            )
        return int(version)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            family = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
            raise StorageError(f"the database {self.path} {_CAUSES.get(family, f'failed: {error}')}") from None
        except OSError as error:
            raise StorageError(f"the database {self.path} cannot be opened: {error.strerror}") from None


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.as_uri()}?mode={mode}", timeout=_PATIENCE_SECONDS, uri=True, isolation_level=None)


def _journal_of(path: Path) -> Path:
    return Path(f"{path.resolve()}-journal")
