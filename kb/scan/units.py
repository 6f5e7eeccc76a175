"""A chunk split into units. A unit is a record with the lines that continue it, an event, a row, an ad or a line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from kb.scan.layouts import LINE_END, RECORD_END, Layout
from kb.scan.shapes import Positions, shapes_of

Place = tuple[int, int, int]  # how many units, bytes and lines of its chunk precede a unit


class Split(NamedTuple):
    """Most units are never cut out of their chunk, since their shape says enough."""

    data: bytes
    newlines: Positions
    starts: Positions
    ends: Positions
    shapes: list[bytes]  # empty for rows and ads, which are always masked first

    def texts(self, numbers: list[int]) -> list[bytes]:
        data, spans = self.data, zip(self.starts[numbers].tolist(), self.ends[numbers].tolist(), strict=True)
        return [data[start:end] for start, end in spans]

    def places(self, numbers: list[int]) -> Iterator[Place]:
        starts = self.starts[numbers]
        return zip(numbers, starts.tolist(), self.newlines.searchsorted(starts).tolist(), strict=True)


def split_into_units(data: bytes, newlines: Positions, layout: Layout) -> Split:
    """The data ends in a newline."""
    text, ends = np.frombuffer(data, np.uint8), newlines
    if layout.end not in (RECORD_END, LINE_END):
        bounds = np.array([0, *map(re.Match.end, layout.end.finditer(data)), len(data)])
        ends = bounds[1:] - (text[bounds[1:] - 1] == ord("\n"))
        return Split(data, newlines, bounds[:-1], ends, [b""] * len(ends))
    if layout.end is RECORD_END:
        ends = ends[np.append(text[ends[:-1] + 1] - ord("0") < 10, True)]
    shapes = list(shapes_of(data, newlines, ends, with_sockets=False))
    return Split(data, newlines, np.append(0, ends[:-1] + 1), ends, shapes)
