"""All that needs to be worked out about a piece of log, kept so that it serves each later piece of the same shape."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

from kb.detect.examination import Examination
from kb.model.message import Message
from kb.parsing.tokens import is_code, tokenize
from kb.scan.judge import Parts, Verdict
from kb.scan.sightings import MOVES, NO_FAULT, NOWHERE, Fault, Places, Role, role_of

_ZERO_DIGITS = bytes.maketrans(b"123456789", b"000000000")
# A Windows status is told from other numbers by its digits alone, so a shape can only show where one may be.
_MAYBE_WINDOWS_STATUS = re.compile(rb"\b(?:(?:0x)?[Cc]0000\w{3}|0{10})\b")
_WINDOWS_STATUS_STARTS = (b"10737", b"32212", b"C0000", b"c0000", b"0xC0000", b"0xc0000")
_MASKED_ANYWAY = re.compile(rb"0(?:000\?[^\s<>]{0,2000}+(?=>)|0*+_[0a-f]{4}(?:_0++)?\b|[0a-f]{7,}+\b|0*+)")
_EVENT_NUMBER = re.compile(rb"\d{3}(?=\s+\(\d)")

# A starter names its job once, as it starts or skips it.
# Local universe starters share one log, so their lines cannot be told apart this way.
_STARTER = re.compile(
    rb"(?P<shared>LOCAL universe job)|(?:universe job with ID:|Skipping execution of Job) (?P<job>\d{1,12}\.\d{1,9})"
    rb"|STARTER\) (?:(?P<started>STARTING UP)|pid \d+ EXITING)"
)


class Mark(NamedTuple):
    """A sighting, with places where its values will be."""

    fault: Fault
    role: Role
    line: int  # from 0
    text: slice
    time: slice
    places: Places


@dataclass(slots=True, eq=False)
class Template:
    marks: list[Mark]
    parts: Parts
    needs_context: bool
    job: slice  # in the header
    messages: list[Message]  # kept only where there are parts


def shape_of(data: bytes) -> bytes:
    """`tokens.shape` for a whole chunk: each digit becomes 0, in its place."""
    return data.translate(_ZERO_DIGITS)


def outline_of(shape: bytes) -> bytes:
    """A shape without what masking drops anyway: the length of numbers, hexadecimal ids and the rest of an address.

    It has lost its places, so it can only say that a shape is quiet, and only of shapes that hold no codes.
    """
    return _MASKED_ANYWAY.sub(b"0", shape)


def has_codes(outline: bytes) -> bool:
    """With its values cut down to one digit: `status 1` has a code, though `status 1f2e3d4c` has none."""
    return any(is_code(token.text) for token in tokenize(outline.decode("latin-1")))


def windows_places(raw: bytes) -> list[slice]:
    shape = shape_of(raw)
    if b"0" * 10 not in shape and b"c0000" not in shape.lower():
        return []
    return [slice(*found.span()) for found in _MAYBE_WINDOWS_STATUS.finditer(shape)]


def windows_statuses(raw: bytes, places: list[slice]) -> list[bytes | None]:
    return [raw[place] if raw[place].startswith(_WINDOWS_STATUS_STARTS) else None for place in places]


def code_reader(codes: list[slice], windows: list[slice]) -> Callable[[bytes], object]:
    """A function that gives, for each text of one shape, the numbers that decide its fault."""
    read: Callable[[bytes], object] = itemgetter(*codes) if codes else len
    return (lambda raw: (read(raw), *windows_statuses(raw, windows))) if windows else read


def code_places(raw: bytes, paste: Examination) -> list[slice]:
    """Where the numbers that decide the fault stand. If repair has reworded one, every byte counts."""
    shape = shape_of(raw)
    spans = {found.span() for found in _EVENT_NUMBER.finditer(raw)}
    for message, examined in zip(paste.messages, paste.examined, strict=True):
        if message.form == "ad":
            return [slice(None)]
        codes = {message.text[start:end] for text, start, end in examined.tokens if is_code(text) or ":" in text}
        for code in {shape_of(code.encode()) for code in codes}:
            if b"0" in code:
                if code not in shape:
                    return [slice(None)]
                at = -1
                while (at := shape.find(code, at + 1)) >= 0:
                    spans.add((at, at + len(code)))
    return [slice(*span) for span in sorted(spans)]


def marks_of(raw: bytes, messages: list[Message], found: list[Verdict]) -> list[Mark]:
    moves = [index for index, message in enumerate(messages) if message.event in MOVES]
    starter = _STARTER.search(raw) if len(messages) == 1 else None
    if not (found or moves or starter):
        return []
    text = raw.decode("latin-1")  # so that a place in the text is that place in the bytes
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def span(line: int, end_line: int) -> slice:
        last = len(starts) - 1  # lone carriage returns can make more lines for the reader than there are here
        return slice(starts[min(line, last) - 1], starts[min(end_line, last)] - 1)

    def mark(fault: Fault, role: Role, index: int, line: int, end_line: int) -> Mark:
        message, quoted = messages[index], span(line, end_line)
        # A header may have a line to itself, which is then none of the message's.
        header = min(max(messages[index - 1].lines) + 1 if index else 1, *message.lines)
        whole = quoted if message.form == "text" else span(header, max(message.lines))
        places = Places.of(text, whole.start, whole.stop, only_nodes=role not in ("record", "running"))
        if message.form == "row" and message.job and message.user:
            places = places._replace(job=_place(text, message.job, whole), user=_place(text, message.user, whole))
        time = _place(text, message.time, span(header, message.lines[0])) if message.time else NOWHERE
        return Mark(fault, role, line - 1, quoted, time, places)

    marks = [mark(fault, role_of(messages[at]), at, line, end_line) for fault, at, line, end_line in found]
    for at in moves:  # on its last line, so that it comes after whatever else the event shows
        marks.append(mark(NO_FAULT, MOVES[messages[at].event], at, messages[at].lines[-1], messages[at].lines[-1]))
    if starter:
        job = slice(*starter.span("job")) if starter["job"] else NOWHERE
        role: Role = "shared" if starter["shared"] else "started" if starter["started"] else "starter"
        marks.append(Mark(NO_FAULT, role, 0, NOWHERE, NOWHERE, Places(job, NOWHERE, NOWHERE)))
    return marks


def _place(text: str, value: str, within: slice) -> slice:
    at = text.find(value, within.start, within.stop)
    return slice(at, at + len(value)) if at >= 0 else NOWHERE
