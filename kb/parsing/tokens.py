"""A message's text as tokens: `word`, `#code=value`, `/telling-name`, `<value>` and the gap `...`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from kb.parsing import errno, masks
from kb.tables import read_table


class Token(NamedTuple):
    text: str
    start: int
    end: int


GAP = "..."

_FILLERS = frozenset(read_table("words")["fillers"].split())
_SAME_WORD: dict[str, str] = read_table("words")["same"]
_ENDING = re.compile(r"(?<=\w{4})(?:ing|ed|es|e)$|(?<=\w{3})(?<!s)s$")
_DIGITS = re.compile(r"\d+")
_LAST_NUMBER = re.compile(r"-?\d+$")
_LETTERS = re.compile(r"[A-Za-z_]+")
_CODE_NAMES = frozenset(rule.name for rule in masks.CODES)
_PLACEHOLDERS = {rule.name: f"<{rule.name}>" for rule in masks.VALUES} | {
    "address": "<ip>",
    "address6": "<ip>",
    "relative": "<path>",
}
_HOST_NAME = re.compile(
    r"\.(?:example|org|edu|gov|com|net|int|io|local|localdomain|internal|lan|cluster|ch|de|uk|fr|it|nl|ca|es|jp)(?::|$)|:\d"
)
_FILE_NAME = re.compile(
    r"\.(?:gz|bz2|xz|log|out|err|txt|sub|dag|sh|py|exe|so|sif|root|dat|csv|json|lock|ad|rescue\d+)$"
)
_ZERO_DIGITS = str.maketrans("123456789", "000000000")


def _errno_wordings() -> dict[str, list[tuple[str, str]]]:
    """By first word, longest first. Capitals throughout are left out: PERMISSION DENIED is not an errno."""
    table: dict[str, list[tuple[str, str]]] = {}
    wordings = [(wording, error.name) for error in errno.ERRNOS for wording in error.wordings]
    for wording, name in sorted(wordings, key=lambda pair: -len(pair[0])):
        words = _LETTERS.findall(wording)
        for first in {words[0], words[0].lower()}:
            table.setdefault(first, []).append((r"[\s/>#|-]{1,40}".join(words) + r"\b", name))
    return table


_ERRNO_WORDINGS = _errno_wordings()


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    taken = 0
    for found in masks.PATTERN.finditer(text):
        start, end = found.span()
        if start < taken:
            continue
        rule, piece = found.lastgroup or "", found[0]
        if rule in ("plain", "word"):
            if piece in _ERRNO_WORDINGS and (worded := _worded_errno(text, piece, start)):
                _add_errno(tokens, worded, is_worded=True)
                taken = worded.end
            elif word := _word(piece):
                tokens.append(Token(word, start, end))
        elif rule == "errno":
            number = int(_last_number(piece))
            name = errno.BY_NUMBER[number].name if number in errno.BY_NUMBER else number
            _add_errno(tokens, Token(f"#errno={name}", start, end), is_worded=False)
        else:
            tokens += (Token(token, start, end) for token in _other(rule, piece))
    return tokens


def is_value(token: str) -> bool:
    return token[0] == "<" or token == GAP


def is_code(token: str) -> bool:
    return token[0] == "#"


def is_name(token: str) -> bool:
    return token[0] == "/"


def code_family(token: str) -> str:
    return token.partition("=")[0]


def shape(text: str) -> str:
    """Texts of one shape have the same tokens at the same places, apart from the values of their codes."""
    return text if "C0000" in text.upper() or "10737" in text or "32212" in text else text.translate(_ZERO_DIGITS)


@lru_cache(maxsize=50_000)
def _word(piece: str) -> str:
    word = piece.lower()
    if word in _FILLERS:
        return ""
    if word.endswith("n't"):
        return "not"
    word, numbers = _DIGITS.subn("0", _SAME_WORD.get(word, word))
    if numbers > 2 or len(word) > 80:
        return "<id>"
    return word if "_" in word else _ENDING.sub("", word)


def _worded_errno(text: str, first: str, start: int) -> Token | None:
    for pattern, name in _ERRNO_WORDINGS[first]:
        if found := re.compile(pattern, re.IGNORECASE).match(text, start):
            return Token(f"#errno={name}", start, found.end())
    return None


def _add_errno(tokens: list[Token], new: Token, *, is_worded: bool) -> None:
    """An error given as number and as words is one token, and the words decide: numbers differ by platform."""
    for at in range(len(tokens) - 1, max(len(tokens) - 3, -1), -1):
        earlier = tokens[at]
        if earlier.text.startswith("#errno=") and new.start - earlier.end < 16:
            tokens[at] = Token(new.text if is_worded else earlier.text, earlier.start, new.end)
            return
    tokens.append(new)


def _other(rule: str, piece: str) -> Iterator[str]:
    if rule in _CODE_NAMES:
        yield from _code(rule, piece)
    elif rule in _PLACEHOLDERS:
        yield _dotted_kind(piece) if rule == "dotted" else _PLACEHOLDERS[rule]
        if rule in ("path", "relative", "dotted", "url") and (name := masks.TELLING_NAME.search(piece)):
            yield "/" + ("osdf" if rule == "url" and name.start() == 0 else name[0].lstrip("/").lower())
    else:
        yield {"stack": piece.lower(), "cannot": "cannot", "gap": GAP}[rule]


def _code(rule: str, piece: str) -> Iterator[str]:
    if rule == "nt":
        number = int(piece, 16) if "c" in piece.lower() else int(piece) % 2**32
        yield f"#nt={number:08X}"
        return
    yield from filter(None, map(_word, _LETTERS.findall(piece)))
    number = int(_last_number(piece))
    yield f"#{rule}={'some' if number and rule in ('matched', 'count') else number}"


def _last_number(piece: str) -> str:
    found = _LAST_NUMBER.search(piece)
    assert found, "every code rule ends in its number"
    return found[0]


def _dotted_kind(piece: str) -> str:
    is_host = _HOST_NAME.search(piece) or (piece.count(".") > 1 and not _FILE_NAME.search(piece))
    return "<host>" if is_host else "<path>"
