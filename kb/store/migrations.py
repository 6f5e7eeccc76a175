"""The schema, as steps. A released step never changes: add a new one, and test it on tests/fixtures.

Only a write migrates, so that a user who may only read is never locked out. Steps therefore only add.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

APPLICATION_ID = 0x434B4221  # "CKB!"


def _first_release(database: "Database") -> None:
    # `body` is the entry as JSON, in the form of its case file. `stamp` is random, and keys the derived index.
    database.table("entries").create({"id": str, "revision": int, "stamp": str, "body": str}, pk="id")
    database.table("entries").create_index(["id", "stamp"])
    database.table("history").create(
        {"change": int, "id": str, "revision": int, "stamp": str, "action": str, "at": str, "body": str}, pk="change"
    )
    database.table("history").create_index(["id"])
    # Imported mail, without addresses or secrets. `key` and `topic` are digests of a Message-ID and of a subject.
    mail = database.table("mail").create(
        {"id": int, "key": str, "thread": int, "topic": str, "sent": int, "pending": int, "body": str}, pk="id"
    )
    mail.create_index(["key"], unique=True)
    for columns in (["thread"], ["topic", "sent"], ["pending", "thread"]):
        mail.create_index(columns)
    # The thread of every message that was read or referred to.
    database.table("mail_links").create({"key": str, "thread": int}, pk="key").create_index(["thread"])
    database.table("drafts").create(
        {"id": str, "thread": int, "state": str, "revision": int, "body": str}, pk="id"
    ).create_index(["thread"])


def _help_desk(database: "Database") -> None:
    """Authors, tokens, and what the service learns from being used."""
    for table in ("history", "drafts"):
        database.execute(f'ALTER TABLE {table} ADD COLUMN "by" TEXT')
    database.table("tokens").create({"name": str, "digest": str, "created": str, "by": str}, pk="name")
    # `words` is a JSON list: the line that states the fault, without its values.
    database.table("misses").create(
        {"id": str, "words": str, "title": str, "example": str, "count": int, "first": str, "last": str}
        | {"dismissed_by": str},
        pk="id",
    )
    database.table("feedback").create(
        {"id": int, "case_id": str, "helped": int, "at": str, "dismissed_by": str, "comment": str, "example": str},
        pk="id",
    ).create_index(["case_id"])
    database.table("answers").create(
        {"day": str, "verdict": str, "case_id": str, "count": int}, pk=("day", "verdict", "case_id")
    )


_STEPS: tuple[Callable[["Database"], None], ...] = (_first_release, _help_desk)
HELP_DESK_FORMAT = 2
VERSION = len(_STEPS)


def migrate(database: "Database", version: int) -> None:
    """The caller holds the write lock, so two first runs cannot collide."""
    if version < VERSION:
        for step in _STEPS[version:]:
            step(database)
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {VERSION}")
