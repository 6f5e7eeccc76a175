"""Connections and transactions, with SQLite's failures turned into one clear line.

Each use opens its own connection, so threads and processes need no care. The rollback journal is kept on purpose:
WAL needs shared memory, which network file systems lack, and write access even to read.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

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

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection | None]:
        """One consistent view, or None if nothing was ever stored. It creates nothing, and needs no sqlite-utils."""
        with self._explained():
            if self._is_in_closed_home() or not self.path.exists():
                yield None
                return
            # Not mode=ro: a reader must be able to roll back what a killed writer left. A protected file still opens.
            with closing(self._connect("rw")) as connection:
                connection.execute("BEGIN")
                version = self._version(connection)
                if version in (0, migrations.VERSION):
                    yield connection if version else None
                    return
        with self.writing():
            pass  # it migrates
        with self.reading() as migrated:
            yield migrated

    @contextmanager
    def writing(self) -> Iterator["sqlite_utils.Database"]:
        """One transaction that holds the write lock from its start, on a migrated database."""
        import sqlite_utils

        with self._explained():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(self._connect("rwc")) as connection:
                database = sqlite_utils.Database(connection, execute_plugins=False)
                # Deleting the journal is the commit. Only EXTRA flushes that, so that a power cut cannot undo it.
                connection.execute("PRAGMA synchronous = EXTRA")
                connection.execute("BEGIN IMMEDIATE")
                migrations.migrate(database, self._version(connection))
                yield database
                connection.execute("COMMIT")

    def _is_in_closed_home(self) -> bool:
        """As under `sudo -u`, which may leave another user's HOME in place. `match` must work there too."""
        home = os.path.expanduser("~")
        return self.path.is_relative_to(home) and not os.access(home, os.X_OK)

    def _connect(self, mode: str) -> sqlite3.Connection:
        return sqlite3.connect(f"{self.path.as_uri()}?mode={mode}", _PATIENCE_SECONDS, uri=True, isolation_level=None)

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
