"""All that needs to be worked out about a piece of log, kept so that it serves each later piece of the same shape."""

import re
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from kb.matching.paste import Paste
from kb.reading.message import Message
from kb.reading.tokens import is_code
from kb.scan.judge import Part, Verdict
from kb.scan.sightings import MOVES, NO_FAULT, Fault, Places, Role, role_of

_ZERO_DIGITS = bytes.maketrans(b"123456789", b"000000000")
# A Windows status is told from other numbers by its digits alone. Each search has a literal start, which is quick.
_WINDOWS_STATUS = [re.compile(pattern) for pattern in (rb"-10737\d{5}", rb"32212\d{5}", rb"C0000\w{3}", rb"c0000\w{3}")]
_EVENT_NUMBER = re.compile(rb"\d{3}(?=\s+\(\d)")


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
    parts: frozenset[Part]
    needs_context: bool
    job: slice  # in the header
    messages: list[Message]  # kept only where there are parts


def shape_of(data: bytes) -> bytes:
    """`tokens.shape` for a whole chunk: each digit becomes 0, in its place."""
    shape = data.translate(_ZERO_DIGITS)
    statuses = [found for pattern in _WINDOWS_STATUS for found in pattern.finditer(data)]
    if not statuses:
        return shape
    mended = bytearray(shape)
    for found in statuses:
        mended[found.start() : found.end()] = b"#" + found[0][1:]  # the mark keeps C0000000 from C1234567
    return bytes(mended)


def code_places(raw: bytes, paste: Paste) -> list[slice]:
    """Where the numbers that decide the fault stand. If repair has reworded one, every byte counts."""
    shape = raw.translate(_ZERO_DIGITS)
    spans = {found.span() for found in _EVENT_NUMBER.finditer(raw)}
    for message, examined in zip(paste.messages, paste.examined, strict=True):
        if message.form == "ad":
            return [slice(None)]
        codes = {message.text[start:end] for text, start, end in examined.tokens if is_code(text) or ":" in text}
        for code in {code.encode().translate(_ZERO_DIGITS) for code in codes}:
            if b"0" in code:
                if code not in shape:
                    return [slice(None)]
                at = -1
                while (at := shape.find(code, at + 1)) >= 0:
                    spans.add((at, at + len(code)))
    return [slice(*span) for span in sorted(spans)]


def marks_of(raw: bytes, messages: list[Message], found: list[Verdict]) -> list[Mark]:
    moves = [index for index, message in enumerate(messages) if message.event in MOVES]
    if not (found or moves):
        return []
    text = raw.decode("latin-1")  # so that a place in the text is that place in the bytes
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def span(line: int, end_line: int) -> slice:
        last = len(starts) - 1  # lone carriage returns can make more lines for the reader than there are here
        return slice(starts[min(line, last) - 1], starts[min(end_line, last)] - 1)

    def mark(fault: Fault, role: Role, message: Message, line: int, end_line: int) -> Mark:
        quoted = span(line, end_line)
        whole = quoted if message.form == "text" else span(min(message.lines), max(message.lines))
        places = Places.of(text, whole.start, whole.stop, only_nodes=role not in ("record", "running"))
        if message.form == "row" and message.job and message.user:
            places = places._replace(job=_place(text, message.job, whole), user=_place(text, message.user, whole))
        time = _place(text, message.time or "", span(message.lines[0], message.lines[0]))
        return Mark(fault, role, line - 1, quoted, time, places)

    marks = [mark(fault, role_of(messages[at]), messages[at], line, end_line) for fault, at, line, end_line in found]
    for message in map(messages.__getitem__, moves):
        marks.append(mark(NO_FAULT, MOVES[message.event], message, message.lines[-1], message.lines[-1]))
    return marks


def _place(text: str, value: str, within: slice) -> slice:
    at = text.find(value, within.start, within.stop)
    return slice(at, at + len(value)) if at >= 0 else slice(0, 0)
