"""The rows of the `drafts` table. A draft stays there once decided, so that no import brings it back."""

import json
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from kb.errors import StorageError
from kb.model.draft import Draft
from kb.store.author import current_author


class Row(NamedTuple):
    thread: int
    draft: Draft


def select(connection: Connection, column: str, value: str | int) -> list[Row]:
    """Oldest first."""
    rows = connection.execute(f"SELECT id, thread, body FROM drafts WHERE {column} = ? ORDER BY thread, id", [value])
    return [Row(thread, _parsed(draft_id, body)) for draft_id, thread, body in rows]


def put(connection: Connection, thread: int, draft: Draft) -> Draft:
    """Store the draft as the revision after the one that it carries."""
    draft = replace(draft, case=replace(draft.case, revision=draft.case.revision + 1))
    row = draft.case.id, thread, draft.state, draft.case.revision, json.dumps(draft.to_dict()), current_author()
    connection.execute('REPLACE INTO drafts (id, thread, state, revision, body, "by") VALUES (?, ?, ?, ?, ?, ?)', row)
    return draft


def delete(connection: Connection, draft_id: str) -> None:
    connection.execute("DELETE FROM drafts WHERE id = ?", [draft_id])


def _parsed(draft_id: str, body: str) -> Draft:
    try:
        return Draft.from_json(body)
    except (ValueError, TypeError, KeyError, AttributeError):
        raise StorageError(f"the database is damaged: the draft {draft_id} cannot be read") from None
