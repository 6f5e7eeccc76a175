"""Undo what mail, editors, terminals and workflow tools do to a log."""

import re
from array import array
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from kb.patterns import regex


class Line(NamedTuple):
    number: int  # in the input as given; the pieces of one line share it
    text: str


# The escape character itself is often lost or spelt out on the way.
_COLOUR = regex(
    r"\x1b\[[0-9;?]{0,30}[A-Za-z]|(?:\^\[|\\x1[bB]|\\033|\\e|\\u001[bB]|␛|\ufffd)?\[(?:\d{1,3};){0,8}\d{1,3}m(?!\])"
)
_MAY_BE_COLOUR = regex(r"\[(?:(?<=\x1b\[)|[\d;]+m)")  # far quicker to search for
_PLAIN = str.maketrans(
    {
        **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\x00\r\f\v", " "),
        **dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad", ""),
        **dict.fromkeys("‘’", "'"),
        **dict.fromkeys("“”„", '"'),
        **dict.fromkeys("‐‑–—−", "-"),
        "…": "...",
    }
)
_ENTITY = regex(r"&(?:amp;)?(?:[a-z]{2,6}|#\d{1,6}|#x[0-9a-fA-F]{1,5});")
_HTML_BREAK = regex(r"<br ?/?>|</?(?:pre|code|p|div|span|tt)(?: [^<>]{0,200})?>")
_ESCAPE = regex(
    r"""(?P<windows>(?<![A-Za-z0-9\\])[A-Za-z]:\\(?![\\_])[^\s"']*)"""  # C:\new\test holds no escapes
    r"""|\\(?:u|x(?=[0a]))(?P<hex>(?<=u)[0-9a-fA-F]{4}|(?<=x)[0-9a-fA-F]{2})"""
    r"""|\\(?!r['\u2019])(?P<char>[nrt\\"'/_*\[\]<>#()])"""  # in $'\r', the shell shows a Windows line ending
    r"""|(?P<syslog>\#01[12])"""
)
_ESCAPED = {"n": "\n", "r": " ", "t": "\t", "#011": "\t", "#012": "\n"}
_QUOTE = regex(r"(?:[ \t]{0,16}(?:>|#|//|\|(?= )|`{1,3}(?:[a-z]{1,12}$)?))+")
_GREP_NUMBER = regex(
    r"(?=[\w./-]*+:)(?:[\w./-]{0,200}[A-Za-z][\w.]{0,20}(?:Log|log|out|old)[\w.]{0,20}:)?\d{1,9}:(?!\d\d:\d\d\b(?!/))"
)
_EDITOR_NUMBER = regex(
    r"[ \t]{0,12}([1-9]\d{0,8})(?:[ \t]*[|│:]|[.-](?!\d+[ \t-]| \d+[ ,]+[^\s(])|[ \t]|$)"
    r"(?!slots? |are |reject|match)"
)
_FRAGMENT = regex(r"(?![A-Z][a-z]|[A-Z]+:|\d+[/.-]\d+[ /-]|\d{3} \(|\.\.\.)\S+")
_TOOL_TAG = regex(r"\[[A-Za-z][^\]]{0,60}\]:?(?: |$)|[a-z][\w.-]{0,40} +\|(?: |$)|(?:INFO|DEBUG|WARNING)(?:  +|$)")
_INNER_NEWLINE = regex(r"\n[^\n]")
_SHORTEST_NUMBERED_RUN = 3
_LONGEST_WRAP = 8  # lines that one numbered line may have become
_NARROWEST_TERMINAL = 60


def split_lines(text: str) -> list[str]:
    """The lines as an editor counts them. Among newlines, a lone carriage return is part of a message."""
    return text.split(_line_end(text))


class Lines:
    """The lines of `split_lines`, each cut out when it is asked for: a list of all takes thrice the text's memory."""

    def __init__(self, text: str) -> None:
        self._text, self._end = text, _line_end(text)
        self._starts = array("I", [0])
        self._starts.extend(map(re.Match.end, re.finditer(self._end, text)))

    def between(self, start: int, end: int) -> list[str]:
        stop = self._starts[end] - 1 if end < len(self._starts) else len(self._text)
        return self._text[self._starts[start] : stop].split(self._end) if start < len(self._starts) else []


def _line_end(text: str) -> str:
    return "\n" if _INNER_NEWLINE.search(text) else "\r"


def repair(text: str) -> list[Line]:
    """The non-blank lines of a paste, as the program printed them."""
    given = mend_hard_wraps([line.rstrip("\r\n") for line in split_lines(text)])
    is_plain = _plain(whole := "\n".join(given)) == whole  # as most are, and one look at all is far quicker
    lines = [
        Line(number, unquoted)
        for number, line in enumerate(given, 1)
        for piece in ([line] if is_plain else _plain(line).split("\n"))
        if (unquoted := _unquoted(piece)).strip()
    ]
    return _unnumbered(_untagged(lines))


def _plain(line: str) -> str:
    if "[" in line and _MAY_BE_COLOUR.search(line):
        line = _COLOUR.sub("", line)
    if "\\" in line or "#01" in line:
        line = _ESCAPE.sub(_unescape, line)
    if "<" in line:
        line = _HTML_BREAK.sub("\n", line)
    if "&" in line:
        line = _ENTITY.sub(_unentity, line)
    is_plain = line.isascii() and line.lstrip("\t").isprintable()
    return line if is_plain else line.replace("Â\u00a0", " ").translate(_PLAIN)


def _unescape(found: re.Match[str]) -> str:
    if found["hex"]:
        point = int(found["hex"], 16)
        return "?" if 0xD800 <= point <= 0xDFFF else chr(point)
    text = found["char"] or found[0]
    return _ESCAPED.get(text, text)


def _unentity(found: re.Match[str]) -> str:
    import html

    return html.unescape(html.unescape(found[0]))


def _unquoted(line: str) -> str:
    quote = _QUOTE.match(line)
    return line[quote.end() :] if quote else line


def _unnumbered(lines: list[Line]) -> list[Line]:
    """Drop line numbers: `grep -n`'s, and an editor's where they count up (a lone number may be a count)."""
    numbers = _matches(_EDITOR_NUMBER, lines)
    runs: dict[int, list[int]] = {}  # by the number that each awaits
    run_of: dict[int, list[int]] = {}
    for at, number in numbers.items():
        run = runs.pop(int(number[1]), [])
        run = run if run and at - run[-1] <= _LONGEST_WRAP else []
        run.append(at)
        runs[int(number[1]) + 1] = run_of[at] = run
    shortest = max(2, min(_SHORTEST_NUMBERED_RUN, len(lines)))
    prefixes = _matches(_GREP_NUMBER, lines)
    return _without(lines, prefixes | {at: numbers[at] for at, run in run_of.items() if len(run) >= shortest})


def _untagged(lines: list[Line]) -> list[Line]:
    """Drop the tag that a tool puts before every line of the output that it passes on."""
    found = _matches(_TOOL_TAG, lines)
    tags = {at: tag[0] for at, tag in found.items()}
    return _without(lines, {at: tag for at, tag in found.items() if tag[0] in (tags.get(at - 1), tags.get(at + 1))})


def _matches(pattern: re.Pattern[str], lines: list[Line]) -> dict[int, re.Match[str]]:
    return {at: found for at, found in enumerate(map(pattern.match, map(attrgetter("text"), lines))) if found}


def _without(lines: list[Line], prefixes: dict[int, re.Match[str]]) -> list[Line]:
    for at, prefix in prefixes.items():
        lines[at] = Line(lines[at].number, _unquoted(lines[at].text[prefix.end() :]))
    return [line for line in lines if line.text.strip()] if prefixes else lines


def mend_hard_wraps(lines: list[str]) -> list[str]:
    """Rejoin words that a terminal cut at its right edge. Wrapping at spaces leaves a ragged edge instead."""
    width = max(map(len, lines))
    full = [i for i, line in enumerate(lines[:-1]) if len(line) == width and lines[i + 1][:12] != line[:12]]
    if width < _NARROWEST_TERMINAL or len({lines[i][-8:] for i in full}) < 2:
        return lines
    ragged = sum(
        width - 15 <= len(line) < width - 1 and bool(_FRAGMENT.match(following)) for line, following in pairwise(lines)
    )
    if ragged * 3 >= len(full):
        return lines
    for i in reversed(full):
        fragment = _FRAGMENT.match(lines[i + 1])
        if fragment and not _QUOTE.match(lines[i + 1]) and len(fragment[0]) < 4096:
            lines[i], lines[i + 1] = lines[i] + fragment[0], lines[i + 1][fragment.end() :]
    return lines
