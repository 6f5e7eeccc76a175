"""Cutting a redacted log down to a size that may be stored."""

from collections.abc import Iterable
from typing import Protocol

from kb.parsing.repair import split_lines

EXAMPLE_BYTES = 2000
_CUT = " [...] "


class LineRange(Protocol):
    @property
    def line(self) -> int: ...

    @property
    def end_line(self) -> int: ...


def excerpt(log: str, ranges: Iterable[LineRange]) -> str:
    """These lines, in the log's order. Where not all fit, the ranges that are given first are kept."""
    lines = split_lines(log)
    kept: dict[int, str] = {}
    room = EXAMPLE_BYTES
    for number in dict.fromkeys(number for one in ranges for number in range(one.line, one.end_line + 1)):
        line = clip("".join(lines[number - 1 : number]).rstrip(), EXAMPLE_BYTES - 1)
        if (size := len(line.encode()) + 1) <= room:
            kept[number] = line
            room -= size
    return "\n".join(line for _, line in sorted(kept.items()))


def clip(text: str, most_bytes: int) -> str:
    """The text, without its middle if it is too long: a message names its subject first and its cause last."""
    data = text.encode(errors="replace")
    if len(data) > most_bytes:
        half = (most_bytes - len(_CUT)) // 2
        data = data[:half] + _CUT.encode() + data[-half:]
    return data.decode(errors="ignore")
