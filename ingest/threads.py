"""Threading, in the database: memory stays flat, and a reply finds its thread in a later import too."""

import json
from collections.abc import Collection, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from ingest.digests import digest
from ingest.posts import Post
from ingest.subjects import Subject

# Subjects such as "Job on hold" come back for years, each time about something else.
_SUBJECT_REACH_SECONDS = 45 * 24 * 3600
_NEIGHBOURS = (
    "SELECT thread FROM mail WHERE topic = :topic AND sent BETWEEN :sent - :reach AND :sent ORDER BY sent DESC LIMIT 1",
    "SELECT thread FROM mail WHERE topic = :topic AND sent BETWEEN :sent + 1 AND :sent + :reach ORDER BY sent LIMIT 1",
)
_UNDATED_NEIGHBOUR = "SELECT thread FROM mail WHERE topic = :topic AND sent IS NULL ORDER BY id DESC LIMIT 1"


class Thread(NamedTuple):
    id: int
    size: int  # with the messages whose text was not kept
    posts: list[Post]  # in the order of writing


def stored_keys(connection: Connection, keys: Sequence[str]) -> set[str]:
    query = "SELECT mail.key FROM json_each(?) JOIN mail ON mail.key = value WHERE body IS NOT NULL"
    return {key for (key,) in connection.execute(query, [json.dumps(keys)])}


def store(connection: Connection, post: Post) -> None:
    """File the post under its thread, which may join threads that seemed separate."""
    if connection.execute("UPDATE mail SET body = ?, pending = 1 WHERE key = ?", [post.to_json(), post.key]).rowcount:
        return
    topic = Subject(post.title, post.is_reply, "").topic
    topic = topic and digest(topic)
    keys = [post.key, *post.references]
    linked = "SELECT thread FROM json_each(?) JOIN mail_links ON mail_links.key = value"
    threads = {thread for (thread,) in connection.execute(linked, [json.dumps(keys)])}
    if topic:
        _join_by_subject(connection, post, topic, threads)
    (number,) = connection.execute("SELECT coalesce(max(id), 0) + 1 FROM mail").fetchone()
    thread = min(threads, default=number)
    for other in threads - {thread}:
        for table in ("mail", "mail_links", "drafts"):
            connection.execute(f"UPDATE {table} SET thread = ? WHERE thread = ?", [thread, other])
    connection.executemany("INSERT OR IGNORE INTO mail_links VALUES (?, ?)", [(key, thread) for key in keys])
    connection.execute(
        "INSERT INTO mail (id, key, thread, topic, sent, pending, body) VALUES (?, ?, ?, ?, ?, 1, ?)",
        [number, post.key, thread, topic, post.sent, post.to_json()],
    )


def pending_threads(connection: Connection) -> list[int]:
    """Those with a message that no draft has taken in, even from an import that was interrupted."""
    return [thread for (thread,) in connection.execute("SELECT DISTINCT thread FROM mail WHERE pending = 1 ORDER BY 1")]


def load(connection: Connection, thread: int) -> Thread:
    bodies = [body for (body,) in connection.execute("SELECT body FROM mail WHERE thread = ? ORDER BY id", [thread])]
    return Thread(thread, len(bodies), _in_order([Post.from_json(body) for body in bodies if body]))


def settle(connection: Connection, thread: Thread, *, keep_text: bool) -> bool:
    """Mark the thread as dealt with, unless another import has added to it since it was loaded."""
    if connection.execute("SELECT count(*) FROM mail WHERE thread = ?", [thread.id]).fetchone() != (thread.size,):
        return False
    connection.execute(
        "UPDATE mail SET pending = 0, body = CASE WHEN ? THEN body END WHERE thread = ?", [keep_text, thread.id]
    )
    return True


def count_threads(connection: Connection, keys: Collection[str]) -> tuple[int, int]:
    """How many threads these messages are in, and how many of those have no draft."""
    query = """
        SELECT count(*), coalesce(sum(NOT EXISTS (SELECT 1 FROM drafts WHERE drafts.thread = seen.thread)), 0)
        FROM (SELECT DISTINCT thread FROM json_each(?) JOIN mail ON mail.key = value) AS seen"""
    threads, passed_over = connection.execute(query, [json.dumps(list(keys))]).fetchone()
    return threads, passed_over


def _join_by_subject(connection: Connection, post: Post, topic: str, threads: set[int]) -> None:
    """Add the threads of the nearest messages with this subject, unless they are about someone else's log."""
    values = {"topic": topic, "sent": post.sent, "reach": _SUBJECT_REACH_SECONDS}
    for query in _NEIGHBOURS if post.sent else [_UNDATED_NEIGHBOUR]:
        for (thread,) in connection.execute(query, values).fetchall():
            if thread not in threads:
                ours, theirs = post if post.asks else _question(connection, threads), _question(connection, {thread})
                if not (ours and theirs) or ours.is_by_author_of(theirs):
                    threads.add(thread)


def _question(connection: Connection, threads: Collection[int]) -> Post | None:
    query = "SELECT body FROM json_each(?) JOIN mail ON thread = value WHERE json_extract(body, '$.asks') LIMIT 1"
    row = connection.execute(query, [json.dumps(list(threads))]).fetchone()
    return Post.from_json(row[0]) if row else None


def _in_order(posts: list[Post]) -> list[Post]:
    """By date, but never before what it answers: clocks are often wrong."""
    if all(post.sent for post in posts):
        posts = sorted(posts, key=lambda post: post.sent or 0)
    by_key = {post.key: post for post in posts}
    ordered: dict[str, Post] = {}
    for post in [*[post for post in posts if not post.is_reply][:1], *posts]:
        chain: dict[str, Post] = {}
        ancestor: Post | None = post
        while ancestor and ancestor.key not in ordered and ancestor.key not in chain:
            chain[ancestor.key] = ancestor
            ancestor = by_key.get(ancestor.references[-1]) if ancestor.references else None
        ordered |= reversed(chain.items())
    return list(ordered.values())
