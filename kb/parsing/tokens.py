"""A message's text as tokens: `word`, `#code=value`, `/telling-name`, `<value>` and the gap `...`."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from operator import attrgetter
from typing import NamedTuple, overload

from kb.parsing import errno, masks
from kb.patterns import regex
from kb.tables import read_table


class Token(NamedTuple):
    text: str
    start: int
    end: int


@dataclass(slots=True)
class Tokens:
    """A list of tokens that takes a tenth of the memory, as a paste may have millions."""

    texts: list[str]
    starts: "array[int]"
    ends: "array[int]"

    def __len__(self) -> int:
        return len(self.texts)

    @overload
    def __getitem__(self, at: int) -> Token: ...
    @overload
    def __getitem__(self, at: slice) -> "Tokens": ...
    def __getitem__(self, at: int | slice) -> "Token | Tokens":
        if isinstance(at, slice):
            return Tokens(self.texts[at], self.starts[at], self.ends[at])
        return Token(self.texts[at], self.starts[at], self.ends[at])

    def __iter__(self) -> Iterator[Token]:
        return map(Token, self.texts, self.starts, self.ends)

    def append(self, text: str, start: int, end: int) -> None:
        self.texts.append(text)
        self.starts.append(start)
        self.ends.append(end)


GAP = "..."

_FILLERS = frozenset(read_table("words")["fillers"].split())
_SAME_WORD: dict[str, str] = read_table("words")["same"]
_ENDING = regex(r"(?<=\w{4})(?:ing|ed|es|e)$|(?<=\w{3})(?<!s)s$")
_DIGITS = regex(r"\d+")
_LAST_NUMBER = regex(r"-?\d+$")
_LETTERS = regex(r"[A-Za-z_]+")
_NEXT_WORD = regex(r"[\s/>#|-]{1,40}([A-Za-z_]+)\b")
_CODE_NAMES = frozenset(rule.name for rule in masks.CODES)
_PLACEHOLDERS = {rule.name: f"<{rule.name}>" for rule in masks.VALUES} | {
    "address": "<ip>",
    "address6": "<ip>",
    "relative": "<path>",
    "small": "<n>",
    "gap": GAP,
}
_MAY_HOLD_A_NAME = frozenset({"path", "relative", "dotted", "name", "url"})
_HOST_NAME = regex(
    r"\.(?:example|org|edu|gov|com|net|int|io|local|localdomain|internal|lan|cluster|ch|de|uk|fr|it|nl|ca|es|jp)(?::|$)|:\d"
)
_FILE_NAME = regex(r"\.(?:gz|bz2|xz|log|out|err|txt|sub|dag|sh|py|exe|so|sif|root|dat|csv|json|lock|ad|rescue\d+)$")
ZERO_DIGITS = bytes.maketrans(b"123456789", b"000000000")  # bytes are translated several times as fast as text


def _errno_wordings() -> dict[str, str]:
    """The error of each wording, and none for each beginning of one. Only the first word keeps its letter case.

    Capitals throughout are left out: PERMISSION DENIED is not an errno.
    """
    table: dict[str, str] = {}
    for wording, name in ((wording, error.name) for error in errno.ERRNOS for wording in error.wordings):
        first, *others = _LETTERS.findall(wording)
        for start in (first, first.lower()):
            *beginnings, whole = accumulate(others, lambda said, word: f"{said} {word.lower()}", initial=start)
            table |= {said: "" for said in beginnings if said not in table} | {whole: table.get(whole) or name}
    return table


_ERRNO_WORDINGS = _errno_wordings()


def tokenize(text: str) -> list[Token]:
    return merged(*words_and_values(text))


def merged(words: Tokens, values: Tokens) -> list[Token]:
    return sorted([*values, *words], key=attrgetter("start"))


def words_and_values(text: str) -> tuple[Tokens, Tokens]:
    """The tokens that are matched (words, codes and names), and apart from them the masked values and gaps."""
    words, values = Tokens([], array("I"), array("I")), Tokens([], array("I"), array("I"))
    taken = 0
    for found in masks.PATTERN.finditer(text):
        start, end = found.span()
        if start < taken:
            continue
        rule, piece = found.lastgroup or "", found[0]
        if rule == "plain" or rule == "word":
            if piece in _ERRNO_WORDINGS and (worded := _worded_errno(text, piece, start)):
                _add_errno(words, values, worded, is_worded=True)
                taken = worded.end
            elif word := word_token(piece):
                (values if word == "<id>" else words).append(word, start, end)
        elif rule in _MAY_HOLD_A_NAME:
            placeholder, name = _value_and_name(rule, piece)
            values.append(placeholder, start, end)
            if name:
                words.append(name, start, end)
        elif rule in _PLACEHOLDERS:
            values.append(_PLACEHOLDERS[rule], start, end)
        elif rule == "errno":
            number = int(_last_number(piece))
            error = errno.BY_NUMBER[number].name if number in errno.BY_NUMBER else number
            _add_errno(words, values, Token(f"#errno={error}", start, end), is_worded=False)
        elif rule in _CODE_NAMES:
            for word in _code(rule, piece):
                words.append(word, start, end)
        else:
            words.append(piece.lower() if rule == "stack" else "cannot", start, end)
    return words, values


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
    if "C0000" in text or "c0000" in text or "10737" in text or "32212" in text:
        return text
    return text.encode("utf-8", "surrogatepass").translate(ZERO_DIGITS).decode("utf-8", "surrogatepass")


@lru_cache(maxsize=50_000)
def word_token(piece: str) -> str:
    word = piece.lower()
    if word in _FILLERS:
        return ""
    if word.endswith("n't"):
        return "not"
    word = _SAME_WORD.get(word, word)
    word, numbers = (word, 0) if word.isalpha() else _DIGITS.subn("0", word)
    if numbers > 2 or len(word) > 80:
        return "<id>"
    return _ENDING.sub("", word) if word.endswith(("ing", "ed", "e", "s")) and "_" not in word else word


@lru_cache(maxsize=1000)
def _value_and_name(rule: str, piece: str) -> tuple[str, str | None]:
    placeholder = _dotted_kind(piece) if rule in ("dotted", "name") else _PLACEHOLDERS[rule]
    if not (name := masks.TELLING_NAME.search(piece)):
        return placeholder, None
    return placeholder, "/osdf" if rule == "url" and name.start() == 0 else "/" + name[0].lstrip("/").lower()


def _worded_errno(text: str, first: str, start: int) -> Token | None:
    """The longest wording that begins with this word."""
    found, said, end = None, first, start + len(first)
    while said in _ERRNO_WORDINGS:
        if name := _ERRNO_WORDINGS[said]:
            found = Token(f"#errno={name}", start, end)
        if not (following := _NEXT_WORD.match(text, end)):
            break
        said, end = f"{said} {following[1].lower()}", following.end()
    return found


def _add_errno(words: Tokens, values: Tokens, new: Token, *, is_worded: bool) -> None:
    """An error given as number and as words is one token, and the words decide: numbers differ by platform."""
    for at in range(len(words) - 1, max(len(words) - 3, -1), -1):
        earlier = words[at]
        between = len(words) - 1 - at + sum(start > earlier.start for start in values.starts[-2:])
        if earlier.text.startswith("#errno=") and between < 2 and new.start - earlier.end < 16:
            words.texts[at], words.ends[at] = new.text if is_worded else earlier.text, new.end
            return
    words.append(*new)


def _code(rule: str, piece: str) -> Iterator[str]:
    if rule == "nt":
        number = int(piece, 16) if "c" in piece.lower() else int(piece) % 2**32
        yield f"#nt={number:08X}"
        return
    yield from filter(None, map(word_token, _LETTERS.findall(piece)))
    number = int(_last_number(piece))
    yield f"#{rule}={'some' if number and rule in ('matched', 'count') else number}"


def _last_number(piece: str) -> str:
    found = _LAST_NUMBER.search(piece)
    assert found, "every code rule ends in its number"
    return found[0]


def _dotted_kind(piece: str) -> str:
    is_host = _HOST_NAME.search(piece) or (piece.count(".") > 1 and not _FILE_NAME.search(piece))
    return "<host>" if is_host else "<path>"
