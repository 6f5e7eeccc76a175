"""A stream cut between messages into chunks that can be read apart from each other."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from kb.errors import BadInput
from kb.scan.layouts import LINE_END, Layout

CHUNK_BYTES = 512 * 1024
_MARGIN = 8 * 1024  # on either side, for signatures of several lines
_SLACK = 256 * 1024  # in which to find a place to cut
LARGEST_CHUNK = CHUNK_BYTES + 2 * (_MARGIN + _SLACK)


class Chunk(NamedTuple):
    file: str
    layout: Layout
    data: bytes
    start: int  # data[start:end] is this chunk's own; the rest is its neighbours'
    end: int
    line: int  # at `start`


def cut(file: str, pieces: Iterator[bytes], layout: Layout) -> Iterator[Chunk]:
    ends = layout.end, LINE_END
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
                yield Chunk(file, layout, data[: end_after(end + _MARGIN)], start, end, line)
                line += int(np.count_nonzero(np.frombuffer(data, np.uint8)[start:end] == ord("\n")))  # outruns `count`
                kept = min(end_after(max(end - _MARGIN, 0)), end)
                data, start = data[kept:], end - kept
    except BadInput as error:
        damage = error
    yield Chunk(file, layout, data, start, len(data), line)
    if damage:
        raise damage
