"""A stream cut between messages into chunks that can be read apart from each other."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from kb.errors import BadInput

Format = Literal["dated", "text", "rows", "columns", "long", "json", "xml"]

CHUNK_BYTES = 512 * 1024
_MARGIN = 8 * 1024  # on either side, for signatures of several lines
_SLACK = 256 * 1024  # in which to find a place to cut
LARGEST_CHUNK = CHUNK_BYTES + 2 * (_MARGIN + _SLACK)

ROW_START = rb"[ \t]*\d{1,12}\.\d{1,9}[ \t]+[^\s\d]\S*[ \t]+\d\d?/\d\d?[ \t]+\d\d:\d\d(?!:)"
_NEWLINE = re.compile(rb"\n")
# Where a message ends, the surest sign first.
_ENDS: dict[Format, list[re.Pattern[bytes]]] = {
    "dated": [re.compile(rb"\n(?=\d)")],
    "rows": [re.compile(rb"\n(?=%b)" % ROW_START)],
    "long": [re.compile(rb"\n(?:\*\*\*.*|[ \t]*)\n")],
    "json": [re.compile(rb"\n(?=\{)"), re.compile(rb"\n(?= {1,4}\{\n)"), re.compile(rb'\}, ?(?=\{")')],
    "xml": [re.compile(rb"</c>(?=\s*<c>)")],
}


class Layout(NamedTuple):
    """What the start of a file shows about all of it."""

    format: Format
    is_htcondor: bool = True
    columns: tuple[str, ...] = ()  # what stands before the reason in `condor_q -af` output


class Chunk(NamedTuple):
    layout: Layout
    data: bytes
    start: int  # data[start:end] is this chunk's own; the rest is its neighbours'
    end: int
    line: int  # at `start`

    @property
    def own(self) -> bytes:
        return self.data[self.start : self.end]


def cut(pieces: Iterator[bytes], layout: Layout) -> Iterator[Chunk]:
    ends = [*_ENDS.get(layout.format, ()), _NEWLINE]
    data, start, line = b"", 0, 1

    def end_after(position: int) -> int:
        found = next(filter(None, (end.search(data, position, position + _SLACK) for end in ends)), None)
        return found.end() if found else position

    damage = None
    try:
        for piece in pieces:
            data += piece
            while len(data) > start + CHUNK_BYTES + _SLACK:
                end = end_after(start + CHUNK_BYTES)
                yield Chunk(layout, data[: end_after(end + _MARGIN)], start, end, line)
                line += int(np.count_nonzero(np.frombuffer(data, np.uint8)[start:end] == ord("\n")))  # outruns `count`
                kept = min(end_after(max(end - _MARGIN, 0)), end)
                data, start = data[kept:], end - kept
    except BadInput as error:
        damage = error
    yield Chunk(layout, data, start, len(data), line)
    if damage:
        raise damage
