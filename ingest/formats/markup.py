"""HTML to the text that a reader sees, with `>` before what it quotes."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from ingest.formats.mail import MOST_TAGS
from kb.errors import InputTooLarge

_UNSEEN = frozenset("head script style template title".split())
_LINES = frozenset("address article blockquote dd div dl dt hr li ol pre section table tr ul".split())
_PARAGRAPHS = frozenset("p h1 h2 h3 h4 h5 h6".split())
_SPACES = re.compile(r"[ \t\r\n\f]+")
_DEEPEST_QUOTE = 10


def html_to_text(html: str) -> str:
    if html.count("<") > MOST_TAGS:
        raise InputTooLarge(f"its HTML has over {MOST_TAGS:,} tags")
    page = _Page()
    # With a stack of its own, as mail clients nest deeper than Python recurses. None closes the innermost element.
    waiting: list[LexborNode | None] = [LexborHTMLParser(html).body]
    opened: list[tuple[str, bool]] = []
    while waiting:
        node = waiting.pop()
        if node is None:
            if opened:
                page.cross(*opened.pop(), step=-1)
        elif node.tag == "-text":
            page.write(node.text_content or "")
        elif node.tag == "br":
            page.end_line()
        elif node.tag and node.tag not in _UNSEEN and node.tag[0].isalpha():
            # Outlook makes a paragraph without margins of each line.
            tag = "div" if "Mso" in (node.attributes.get("class") or "") and node.tag == "p" else node.tag
            opened.append((tag, tag in ("pre", "tt") or "white-space:pre" in _style(node)))
            page.cross(*opened[-1], step=1)
            waiting += [None, *reversed(list(node.iter(include_text=True)))]
    page.end_line()
    return "\n".join(page.lines).strip("\n")


def _style(node: LexborNode) -> str:
    return (node.attributes.get("style") or "").replace(" ", "")


class _Page:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._pieces: list[str] = []
        self._quotes = 0
        self._verbatim = 0

    def write(self, text: str) -> None:
        if not self._verbatim:
            text = _SPACES.sub(" ", text)
            text = text if self._pieces else text.lstrip(" ")
        for number, piece in enumerate(text.split("\n")):
            if number:
                self.end_line()
            if piece:
                self._pieces.append(piece)

    def end_line(self) -> None:
        text = "".join(self._pieces).replace("\u00a0", " ")
        self.lines.append(("> " * min(self._quotes, _DEEPEST_QUOTE) + text).rstrip())
        self._pieces = []

    def cross(self, tag: str, is_verbatim: bool, step: int) -> None:
        """Enter (1) or leave (-1) an element."""
        if self._pieces and (tag in _LINES or tag in _PARAGRAPHS):
            self.end_line()
        if tag in _PARAGRAPHS and self.lines and self.lines[-1].strip("> "):
            self.end_line()
        if tag in ("td", "th"):
            self.write(" ")
        self._quotes += step * (tag == "blockquote")
        self._verbatim += step * is_verbatim
