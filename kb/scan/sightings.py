"""What the readers find in a chunk."""

import re
from typing import Literal, NamedTuple

from kb.model.message import Event, Message
from kb.parsing.decode import CP1252_FALLBACK
from kb.privacy import ANSWERS

# A fault is shown by a log `record`, a job `event`, the event that says `held`, or a job `listed` as held.
# The others show no fault: they move a job on, or mark an `omission`, or say that a starter has `started`, which job
# the `starter` has (none, once it or the file ends), or that its log is `shared` with other starters.
Role = Literal[
    "record", "event", "held", "listed",
    "running", "finished", "removed", "released", "omission",
    "started", "starter", "shared",
]  # fmt: skip

MOVES: dict[int | None, Role] = {1: "running", 5: "finished", 9: "removed", 13: "released"}
_UNEXPLAINED = "?"
_KEPT_END = 4096  # bytes
NOWHERE = slice(0, 0)

JOB_ID = re.compile(r"\d{1,12}\.\d{1,10}", re.ASCII)
_JOB = re.compile(
    r"\((\d{1,12}\.\d{1,9})(?:\.\d{1,9}\)|\) {1,3}\([\d>]{1,20}\):)"
    r"|\b(?:[Jj]ob|proc)\s(?:(?i:id):?\s)?(?:is\s)?\(?(\d{1,12}\.\d{1,9})(?!\.?\d)"
)
_USER = re.compile(r"(?:by user|for user|DENIED to)\s(?!unauthenticated)(\w[\w.-]{0,63}\w)")
_NODE = re.compile(r"\b(?:slot|vm|glidein)[\w.-]{0,80}@(?:[\w.-]{1,80}@)?([\w.-]{0,200}\w)")
_PEER = re.compile(r"alias=([\w.-]{0,200}\w)")
_ADDRESS = re.compile(r"(?:<|from host )(\d{1,3}(?:\.\d{1,3}){3})\b")


class Fault(NamedTuple):
    """What one message shows."""

    key: str  # a case's id, or a digest of the words of an error that no case explains
    title: str
    is_sure: bool = True
    wording: str = ""  # tells a repeat of a message from another telling of the same failure


NO_FAULT = Fault("", "")


class Sighting(NamedTuple):
    fault: Fault
    role: Role
    line: int
    text: bytes = b""
    time: int | None = None
    job: str = ""
    user: str = ""
    host: str = ""


class Places(NamedTuple):
    """Where a message names its job, user and host. The same for all messages of one shape."""

    job: slice
    user: slice
    host: slice

    @classmethod
    def of(cls, text: str, start: int, end: int, *, only_nodes: bool) -> "Places":
        def first(*patterns: re.Pattern[str]) -> slice:
            found = next(filter(None, (pattern.search(text, start, end) for pattern in patterns)), None)
            return slice(*found.span(found.lastindex or 0)) if found else NOWHERE

        return cls(first(_JOB), first(_USER), first(_NODE) if only_nodes else first(_NODE, _PEER, _ADDRESS))


def unexplained_key(digest: str) -> str:
    return _UNEXPLAINED + digest


def is_unexplained(key: str) -> bool:
    return key.startswith(_UNEXPLAINED)


def role_of(message: Message) -> Role:
    if message.form == "row":
        return "listed"
    return "record" if message.event is None else "held" if message.event == Event.HELD else "event"


def omission(line: int, what: str) -> Sighting:
    return Sighting(NO_FAULT, "omission", line, f"line {line} {what}".encode())


def abridged(line: bytes) -> bytes:
    """A message says what failed at its start and why at its end; a long argument list stands between."""
    if len(line) <= 2 * _KEPT_END:
        return line
    # A secret that lost its name or its start would no longer be known as one.
    line = ANSWERS.clean(line.decode("utf-8", "surrogateescape")).encode("utf-8", "surrogateescape")
    return line if len(line) <= 2 * _KEPT_END else line[:_KEPT_END] + b" " + line[-_KEPT_END:]


def as_text(data: bytes) -> str:
    return data.decode("utf-8", CP1252_FALLBACK)
