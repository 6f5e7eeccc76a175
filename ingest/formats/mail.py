"""One message as it was read, whatever its format, and the limits on reading."""

import re
from dataclasses import dataclass, field
from datetime import UTC
from email.utils import parsedate_to_datetime
from typing import NamedTuple

MB = 1024 * 1024
MOST_MESSAGE_BYTES = 32 * MB  # as stored, and again for its attachments once unpacked
MOST_PARTS = 200
DEEPEST_PARTS = 20
MOST_TAGS = 30_000  # the time to parse HTML grows with the square of its depth
MOST_EXPANSION = 200  # of a gzip file, once it has given more than one message may hold
LONGEST_HEADER = 10_000


@dataclass(slots=True, kw_only=True)
class Mail:
    subject: str
    sender: str  # the From header
    body: str
    message_id: str | None = None
    references: list[str] = field(default_factory=list)  # oldest first, so the last is what it answers
    sent: int | None = None
    list_name: str = ""
    url: str | None = None
    attachments: list[str] = field(default_factory=list)  # those that are text
    unread: list[str] = field(default_factory=list)  # why an attachment was left out


class Skipped(NamedTuple):
    file: str
    reason: str


def message_ids(header: str) -> list[str]:
    bracketed = re.findall(r"<([^<>]{1,1000})>", header)
    bare = header.split() if len(header.split()) == 1 and "<" not in header else []
    return [joined for found in bracketed or bare if (joined := "".join(found.split()))]


def timestamp(date: str) -> int | None:
    try:
        moment = parsedate_to_datetime(date)
        seconds = int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())
    except (ValueError, OverflowError, IndexError):
        return None
    return seconds if 0 < seconds < 2**33 else None


def web_address(text: str) -> str | None:
    found = re.search(r"""https?://[^\s<>"']{1,1000}""", text)
    return found[0] if found else None
