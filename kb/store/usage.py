"""What the service learns from being used: misses, feedback, and counts of answers. All are limited in size and age."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from sqlite3 import Connection
from typing import Any, NamedTuple

from kb.model.gap import Feedback, Gap
from kb.store import clock
from kb.store.author import current_author
from kb.store.database import Database
from kb.store.migrations import HELP_DESK_FORMAT

KEPT_DAYS = 90
MOST_MISSES = 1000
MOST_FEEDBACK = 2000


class AnswerKind(NamedTuple):
    """All that is counted of an answer."""

    day: str
    verdict: str
    case: str  # of its first match; empty without one


class UsageWriter:
    """The changes of one transaction."""

    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def miss_words(self) -> dict[str, list[str]]:
        """The words by which each miss is recognised, by id."""
        return {gap_id: json.loads(words) for gap_id, words in self._execute("SELECT id, words FROM misses")}

    def count_miss(self, gap_id: str, words: list[str], title: str, example: str) -> None:
        """Add a miss, or count it again; it keeps its first title. The latest example shows whether cases answer it."""
        self._execute(
            "INSERT INTO misses (id, words, title, example, count, first, last) VALUES (?, ?, ?, ?, 1, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET count = count + 1, last = excluded.last, example = excluded.example",
            [gap_id, json.dumps(words, ensure_ascii=False), title, example, clock.now(), clock.now()],
        )

    def count_answers(self, counts: Mapping[AnswerKind, int]) -> None:
        for kind, count in counts.items():
            self._execute(
                "INSERT INTO answers (day, verdict, case_id, count) VALUES (?, ?, ?, ?)"
                " ON CONFLICT (day, verdict, case_id) DO UPDATE SET count = count + excluded.count",
                [*kind, count],
            )

    def add_feedback(self, feedback: Feedback) -> None:
        self._execute(
            "INSERT INTO feedback (case_id, helped, comment, example, at) VALUES (?, ?, ?, ?, ?)",
            [feedback.case, feedback.helped, feedback.comment, feedback.example, feedback.at],
        )

    def set_dismissed(self, gap: Gap, dismissed: bool) -> None:
        by = current_author() if dismissed else None
        if gap.kind == "miss":
            self._execute("UPDATE misses SET dismissed_by = ? WHERE id = ?", [by, gap.id])
        else:
            self._execute("UPDATE feedback SET dismissed_by = ? WHERE case_id IS ? AND NOT helped", [by, gap.case])

    def enforce_limits(self) -> None:
        """What is too old goes; then the rarest misses, and the oldest feedback on the case that has the most.

        So a flood of either pushes out its own rows before those that staff should see.
        """
        oldest = clock.days_ago(KEPT_DAYS)
        self._execute("DELETE FROM misses WHERE last < ?", [oldest])
        self._execute("DELETE FROM feedback WHERE at < ?", [oldest])
        self._execute("DELETE FROM answers WHERE day < ?", [clock.day_of(oldest)])
        self._execute(
            "DELETE FROM misses WHERE id IN"
            " (SELECT id FROM misses ORDER BY count DESC, last DESC, rowid DESC LIMIT -1 OFFSET ?)",
            [MOST_MISSES],
        )
        for _ in range(self._execute("SELECT count(*) FROM feedback").fetchone()[0] - MOST_FEEDBACK):
            self._execute(
                "DELETE FROM feedback WHERE id ="
                " (SELECT min(id) FROM feedback GROUP BY case_id ORDER BY count(*) DESC, min(id) LIMIT 1)"
            )


class UsageStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    @contextmanager
    def writing(self) -> Iterator[UsageWriter]:
        with self._database.writing() as transaction:
            writer = UsageWriter(transaction.conn)
            yield writer
            writer.enforce_limits()

    def expire(self) -> None:
        """Delete what is too old. A database with nothing of the kind is not written to."""
        query = "SELECT 1 FROM misses WHERE last < ?1 UNION ALL SELECT 1 FROM feedback WHERE at < ?1 LIMIT 1"
        if self._rows(query, ""):
            with self.writing():
                pass

    def misses(self, since: str = "") -> list[Gap]:
        """Those last seen at or after `since`."""
        query = "SELECT id, title, count, first, last, example, dismissed_by FROM misses WHERE last >= ?"
        return [
            Gap(id=key, kind="miss", title=title, count=count, first=first, last=last, example=text, dismissed=bool(by))
            for key, title, count, first, last, text, by in self._rows(query, since)
        ]

    def feedback(self, since: str = "") -> list[Feedback]:
        """The latest first."""
        query = (
            "SELECT case_id, helped, comment, example, at, dismissed_by FROM feedback WHERE at >= ? ORDER BY id DESC"
        )
        return [
            Feedback(case_id, bool(helped), comment, example, at, bool(by))
            for case_id, helped, comment, example, at, by in self._rows(query, since)
        ]

    def answers(self) -> Counter[AnswerKind]:
        query = "SELECT day, verdict, case_id, count FROM answers WHERE day >= date(?)"
        return Counter({AnswerKind(*kind): count for *kind, count in self._rows(query, "")})

    def _rows(self, query: str, since: str) -> list[Any]:
        """The query's one parameter is `since`, or the limit on age if that is later."""
        return self._database.rows(query, max(since, clock.days_ago(KEPT_DAYS)), needs=HELP_DESK_FORMAT)
