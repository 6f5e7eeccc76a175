"""The text that a message has in the place of a signature's `{name}`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from kb.detect.examination import Examination
from kb.detect.finding import Finding
from kb.index.signature import CAPTURE
from kb.parsing.tokens import Token, is_value, tokenize

_QUOTES = "'\"`"
_LONGEST_VALUE = 1000


class _Slot(NamedTuple):
    """What stands between two words of a signature."""

    next_word: int
    pattern: re.Pattern[str]


def captures_of(finding: Finding, examination: Examination) -> dict[str, str]:
    captured: dict[str, str] = {}
    if not (finding.signature and CAPTURE.search(finding.signature.text)):
        return captured
    for line in filter(CAPTURE.search, finding.signature.text.split("\n")):
        words, slots = _slots(line)
        for span in finding.spans:
            text, tokens = examination.messages[span.message].text, examination.examined[span.message].tokens
            matched = _paired(words, [tokens[at] for at in span.positions])
            for slot in slots:
                if (between := _between(text, matched, slot.next_word, len(words))) and (
                    found := slot.pattern.fullmatch(between)
                ):
                    captured = {name: value.strip() for name, value in found.groupdict().items()} | captured
    return captured


@lru_cache(maxsize=1024)
def _slots(line: str) -> tuple[list[str], list[_Slot]]:
    # A gap of the same length keeps each token's place in the line.
    tokens = tokenize(CAPTURE.sub(lambda found: "." * len(found[0]), line))
    words = [token for token in tokens if not is_value(token.text)]
    edges = zip([0, *(word.end for word in words)], [*(word.start for word in words), len(line)], strict=True)
    slots = [
        _Slot(at, re.compile("".join(_pieces(line, start, end, tokens)), re.DOTALL | re.IGNORECASE))
        for at, (start, end) in enumerate(edges)
        if CAPTURE.search(line, start, end) and len(names := CAPTURE.findall(line, start, end)) == len(set(names))
    ]
    return [word.text for word in words], slots


def _pieces(line: str, start: int, end: int, tokens: list[Token]) -> Iterator[str]:
    values = {token.start: token.end for token in tokens if is_value(token.text) and start <= token.start < end}
    if start == 0:
        yield r"""(?:.*[\s:"'])?""" if CAPTURE.match(line) else ".*?"
    at = start
    while at < end:
        if capture := CAPTURE.match(line, at):
            is_open = at == 0 or (capture.end() < end and line[capture.end() : end].isspace() and end == len(line))
            yield rf"(?P<{capture[1]}>{'[^ ]+' if is_open else '.+?'})"
            at = capture.end()
        elif at in values:
            yield ".*?"
            at = values[at]
        else:
            character = line[at]
            yield r"\s*" if character.isspace() else f"[{_QUOTES}]" if character in _QUOTES else re.escape(character)
            at += 1
    if end == len(line):
        yield r"""(?:\.?\s*|\|[A-Z].*|" at line \d.*)""" if line.endswith("}") else ".*"


def _paired(words: list[str], tokens: list[Token]) -> dict[int, Token]:
    """Each matched token by the place of its word in the signature."""
    if len(words) == len(tokens):
        return dict(enumerate(tokens))
    paired, at = {}, 0
    for token in tokens:
        if token.text in words[at:]:
            at = words.index(token.text, at) + 1
            paired[at - 1] = token
    return paired


def _between(text: str, matched: dict[int, Token], next_word: int, words: int) -> str | None:
    before, after = matched.get(next_word - 1), matched.get(next_word)
    if before and after:
        start, end = before.end, after.start
    elif after and next_word == 0:
        start, end = text.rfind("\n", 0, after.start) + 1, after.start
    elif before and next_word == words:
        start = before.end
        rest = text[start : start + _LONGEST_VALUE + 1]
        end = start + (rest + "\n").find("\n", len(rest) - len(rest.lstrip(" :\n\t")))
    else:
        return None
    return re.sub(r"\s*\n\s*", " ", text[start:end]) if end - start <= _LONGEST_VALUE else None
