"""The staff's named tokens. Only their digests are stored, so a backup lets nobody in."""

import hashlib
import re
import secrets
from typing import NamedTuple

from kb.errors import BadInput
from kb.store import clock
from kb.store.author import current_author
from kb.store.database import Database
from kb.store.migrations import HELP_DESK_FORMAT

_NAME = re.compile(r"\w[\w.@-]{0,63}")


class Token(NamedTuple):
    name: str
    created: str
    by: str


class TokenStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str) -> str:
        """Make a token, and give it. It cannot be read again."""
        if not _NAME.fullmatch(name):
            raise BadInput(f"a token's name is up to 64 letters, digits and . _ - @, not {name[:80]!r}")
        token = f"ckb_{secrets.token_urlsafe(32)}"
        with self._database.writing() as transaction:
            row = name, _digest(token), clock.now(), current_author()
            if not transaction.execute("INSERT OR IGNORE INTO tokens VALUES (?, ?, ?, ?)", row).rowcount:
                raise BadInput(f"{name} has a token; revoke it first, or choose another name")
        return token

    def revoke(self, name: str) -> None:
        if name not in {token.name for token in self.list()}:
            raise BadInput(f"no token has the name {name[:80]!r} in {self._database.path}")
        with self._database.writing() as transaction:
            transaction.execute("DELETE FROM tokens WHERE name = ?", [name])

    def holder(self, token: str) -> str | None:
        """The name of this token, if it is valid."""
        rows = self._database.rows("SELECT name FROM tokens WHERE digest = ?", _digest(token), needs=HELP_DESK_FORMAT)
        return str(rows[0][0]) if rows else None

    def list(self) -> list[Token]:
        rows = self._database.rows('SELECT name, created, "by" FROM tokens ORDER BY name', needs=HELP_DESK_FORMAT)
        return [Token(*row) for row in rows]


def _digest(token: str) -> str:
    """A token is 256 random bits, so it needs neither salt nor a slow hash."""
    return hashlib.sha256(token.encode()).hexdigest()
