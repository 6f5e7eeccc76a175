"""Paragraphs of plain text, wrapped so that commands and log lines can still be copied."""

import re
from typing import Literal, NamedTuple

Style = Literal["good", "doubt", "heading", "log", "quiet", "plain"]

_UNPRINTABLE = re.compile(r"\x1b\[[0-9;]{0,30}m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_UNBREAKABLE = re.compile(r"(?:`[^`]*`|\S)+")


class Paragraph(NamedTuple):
    text: str = ""
    style: Style = "plain"
    lead: str = ""  # stands before the first line; later lines are indented as far
    wrap: bool = True


BLANK = Paragraph()


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def as_lines(paragraph: Paragraph, width: int) -> list[str]:
    lead = printable(paragraph.lead)
    lines = printable(paragraph.text).split("\n")
    if paragraph.wrap:
        lines = [wrapped for line in lines for wrapped in _wrap(line, width - len(lead))]
    return [((" " * len(lead) if number else lead) + line).rstrip() for number, line in enumerate(lines)]


def _wrap(text: str, width: int) -> list[str]:
    lines = [""]
    for word in _UNBREAKABLE.findall(text):
        if lines[-1] and len(lines[-1]) + 1 + len(word) > width:
            lines.append("")
        lines[-1] += f" {word}" if lines[-1] else word
    return lines
