"""The database layer's entries, and every revision that they had."""

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from kb.errors import InvalidCase, StorageError
from kb.model.case import Entry, parse_stored_entry
from kb.store import clock
from kb.store.author import current_author
from kb.store.database import Database
from kb.store.migrations import HELP_DESK_FORMAT

if TYPE_CHECKING:
    import sqlite_utils


@dataclass(frozen=True, slots=True)
class Revision:
    revision: int
    action: str
    at: str  # UTC, ISO 8601
    entry: dict[str, Any]  # what the database held after it, in the form of a case file
    by: str | None = None  # a token's name or a login name; None for a change from before they were recorded


class EntryStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.name = str(database.path)

    def last_change(self) -> str | None:
        """Differs after any write."""
        rows = self.database.rows("SELECT stamp FROM history ORDER BY change DESC LIMIT 1")
        return str(rows[0][0]) if rows else None

    def stamps(self) -> dict[str, str]:
        return dict(self.database.rows("SELECT id, stamp FROM entries"))

    def entries(self, keys: Sequence[str]) -> Iterable[Entry]:
        query = "SELECT id, revision, body FROM entries WHERE id = ?"
        with self.database.reading() as connection:
            rows = [row for key in keys for row in connection.execute(query, [key])] if connection else []
        return [self._entry(*row) for row in rows]

    def history(self, case_id: str) -> list[Revision]:
        query = "SELECT revision, action, at, body, {} FROM history WHERE id = ? ORDER BY change"
        rows = self.database.rows(query.format('"by"'), case_id, needs=HELP_DESK_FORMAT)
        rows = rows or self.database.rows(query.format("NULL"), case_id)
        return [
            Revision(revision, action, at, self._entry(case_id, revision, body).to_dict(), by)
            for revision, action, at, body, by in rows
        ]

    def current(self, transaction: "sqlite_utils.Database", case_id: str) -> Entry:
        """The stored entry, or an empty one at revision 0."""
        row = transaction.execute("SELECT id, revision, body FROM entries WHERE id = ?", [case_id]).fetchone()
        return self._entry(*row) if row else Entry(case_id)

    def put(self, transaction: "sqlite_utils.Database", entry: Entry, action: str) -> None:
        """Store the entry as the revision after the one that it carries."""
        row = {
            "id": entry.id,
            "revision": entry.revision + 1,
            "stamp": os.urandom(6).hex(),
            "body": json.dumps(entry.to_dict()),
        }
        transaction.table("entries").insert(row, replace=True)
        transaction.table("history").insert(row | {"action": action, "at": clock.now(), "by": current_author()})

    def _entry(self, case_id: str, revision: int, body: str) -> Entry:
        try:
            return parse_stored_entry(json.loads(body), revision, case_id)
        except (InvalidCase, ValueError, TypeError) as error:
            raise StorageError(f"the database {self.name} is damaged: {error}") from None
