"""Search a text with its escapes undone, then edit the text as it was given."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from typing import NamedTuple

from kb.patterns import regex

# A double quote reads as one of these by how deeply it is escaped, so a value ends at the quote that opened it.
DOUBLE_QUOTES = '"“”'
QUOTE = f"['{DOUBLE_QUOTES}]"

Span = tuple[int, int]

_LINE_BREAK = r"(?:\r\n?|\n)(?:[ \t]{0,8}>){0,16}(?:(?<=>) )?"  # with its mail quoting
_ESCAPES = (
    rf"(?P<wrap>(?:{_LINE_BREAK})++)"
    # C:\Users\tom, \\files\home\tom and CAMPUS\tom hold no tab.
    r"|(?P<windows>(?:(?<=\b[A-Za-z]:)|(?<![\w\\:])\\\\[\w.-]{1,80})\\(?!\\)[^\s\"'&<]*|"
    r"(?:(?<=[A-Z]{2})|(?<=\(null\)))\\(?=[a-z]{2}))"
    r"|(?P<unseen>(?:\x1b|\\u001[bB]|\\x1[bB])\[[\d;]{0,30}[mK]|[\u200b-\u200f\ufeff\u00ad])"
    r"""|(?P<quote>\\{0,15}(?:"|&(?:amp;)?(?:quot|\#34);|[“”]))"""
    r"|(?P<entity>&(?:amp;)?(?:amp|lt|gt|apos|nbsp|\#\d{2,3}|\#x[\da-fA-F]{2});)"
    r"|\\u(?P<point>00[2-7aA][\da-fA-F])|\\(?P<letter>[nrt\\'/_*#<>\[\]])|(?P<space>\u00a0|\#01[12](?![\d#]{3}))"
)
_FIRST = r"[\\&#%“”\x1b\r\n\u200b-\u200f\ufeff\u00ad\u00a0]"
_ESCAPE_START = regex(_FIRST)
_ESCAPE_START_IN_LINES = regex(rf"{_FIRST}(?!(?<=\n)(?!\s{{0,8}}>|[\r\n]))")  # a bare line break stands for itself
_ESCAPE = regex(_ESCAPES)
_ESCAPE_IN_URLS = regex(rf"{_ESCAPES}|%(?P<point_in_url>[23][\da-fA-F]|40|5[b-dB-D])")
_LETTERS = {"n": "\n", "r": " ", "t": "\t"}


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class UnescapedText:
    """`text` is `given` without colours, mail quoting, entities and backslash escapes.

    `is_cut` says of a line break, by its span, whether it fell inside a word; then the word is whole in `text`.
    """

    def __init__(self, given: str, *, urls: bool = False, is_cut: Callable[[int, int], bool] | None = None) -> None:
        self._is_cut = is_cut
        self._ends = [0]  # where each escape ends in `text`
        self._shifts = [0]  # how much further on `given` is from there
        self._empty: set[int] = set()  # the escapes that stand for nothing
        self.text = self._unescaped(given, _ESCAPE_IN_URLS if urls else _ESCAPE)

    def edit(self, start: int, end: int, text: str) -> Edit:
        """The edit of the given text that replaces this span of the unescaped one."""
        last = bisect_left(self._ends, end)
        # An escape that ends with the span belongs to it; a colour or a cut that follows does not.
        is_escape = last < len(self._ends) and self._ends[last] == end and last not in self._empty
        return Edit(
            start + self._shifts[bisect_right(self._ends, start) - 1],
            end + self._shifts[last if is_escape else last - 1],
            text,
        )

    def _unescaped(self, given: str, escapes: re.Pattern[str]) -> str:
        pieces, done = [], 0
        # A search for one of a set of characters is far faster than one for the escapes themselves.
        for start in (_ESCAPE_START if self._is_cut else _ESCAPE_START_IN_LINES).finditer(given):
            if (at := start.start()) >= done and (found := escapes.match(given, at)):
                if found[0] == "\n" and not (self._is_cut and self._is_cut(at, at + 1)):
                    continue
                pieces += [given[done:at], self._undo(found)]
                done = found.end()
        return "".join([*pieces, given[done:]])

    def _undo(self, found: re.Match[str]) -> str:
        plain = self._plain(found)
        if len(plain) != len(found[0]):
            if not plain:
                self._empty.add(len(self._ends))
            self._shifts.append(self._shifts[-1] + len(found[0]) - len(plain))
            self._ends.append(found.end() - self._shifts[-1])
        return plain

    def _plain(self, found: re.Match[str]) -> str:
        kind = found.lastgroup or ""
        match kind:
            case "wrap":
                return "" if self._is_cut and self._is_cut(*found.span()) else "\n"
            case "quote":
                return DOUBLE_QUOTES[min(found[0].count("\\"), 2)]
            case "entity":
                import html

                return html.unescape(html.unescape(found[0])).replace("\u00a0", " ")
            case "point" | "point_in_url":
                return chr(int(found[kind], 16)).replace("\u00a0", " ")
            case "letter":
                return _LETTERS.get(found[kind], found[kind])
            case _:
                return {"unseen": "", "space": " "}.get(kind, found[0])


def apply_edits(given: str, edits: Iterable[Edit]) -> str:
    """Every line break survives. Edits that overlap become one, with the text of the first."""
    pieces, done = [], 0
    for start, end, text in sorted(edits, key=lambda edit: (edit.start, -edit.end)):
        if start >= done:
            pieces += [given[done:start], text]
        if end > done:
            pieces += re.compile(_LINE_BREAK).findall(given, max(start, done), end)
            done = end
    return "".join([*pieces, given[done:]])
