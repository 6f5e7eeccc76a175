"""The terms of a case's text and of a question: word stems, pairs of them, and codes."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

from kb.parsing import errno
from kb.tables import DATA, read_table

FOLDER = DATA / "search"

_NEGATION = re.compile(
    r"\b(?:cannot|never|no|unable to|(?:ca|wo|do|does|did|is|are|was|were|has|have|could|would)n['’]?t)\b"
)
_NEGATING_PREFIX = re.compile(r"\bun(?!der)(?=\w{2,}(?:ed|able)\b)")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=Error|Exception)")
_ENDING = re.compile(r"(?<=\w{3})(?:ation|ment|ure|ing|ion|ed|(?<![su])s|ly)$")
_NUMBER = r"[ :=(]{0,3}(?:(?:of|is|was) )?(\d{1,5})\b"
# As the tokens of signatures name them.
_CODES = {
    "#subcode": rf"\bsub ?code{_NUMBER}",
    "#hold": rf"\b(?:hold ?(?:reason)? ?(?:code)?|held\b.{{0,30}}?\bcode|code(?= \d+,? sub)){_NUMBER}",
    "#signal": rf"\bsig(?:nal)?{_NUMBER}",
    "#errno": rf"\berrno{_NUMBER}",
    "#status": rf"\b(?:(?:exit|return)(?:s|ed|ing)?(?: with)?(?: ?code| status| value)?|status){_NUMBER}",
}


def data_lines(name: str) -> list[str]:
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def stems(text: str) -> list[str]:
    """Of every word, small ones too."""
    text = _NEGATING_PREFIX.sub("not ", _NEGATION.sub("not", _WORD_BREAK.sub(" ", text).lower()))
    return list(map(_stem, re.findall(r"[^\W_]+", text)))


def terms(text: str) -> list[str]:
    words = without_small_words(stems(text))
    return [*words, *map(" ".join, pairwise(words))]


def without_small_words(words: list[str]) -> list[str]:
    small = _small_words()
    return [word for word in words if word not in small]


def take_codes(text: str) -> tuple[list[str], str]:
    """The codes that a text names, such as `#status=137` for "exit code 137", and the rest of the text."""
    codes = []
    for family in ("#hold", *_CODES):  # a bare "code" is a hold's while its subcode still follows it
        for number in re.findall(_CODES[family], text, re.IGNORECASE):
            known = errno.BY_NUMBER.get(int(number)) if family == "#errno" else None
            codes.append(f"{family}={known.name if known else int(number)}")
        text = re.sub(_CODES[family], " ", text, flags=re.IGNORECASE)
    return codes, text


def meanings(code: str) -> Iterator[str]:
    """Other codes and words that say the same."""
    family, _, value = code.partition("=")
    tables = read_table("codes")
    if family == "#status" and (signal := str(int(value) - 128)) in tables["signal"]:  # as a shell reports a signal
        family, value = "#signal", signal
        yield f"#signal={value}"
    if family == "#errno" and value in errno.BY_NAME:
        yield errno.BY_NAME[value].wordings[0]
    table = {"#hold": "hold", "#signal": "signal", "#status": "shell_exit"}.get(family)
    if table and value in tables[table]:
        yield tables[table][value]


@cache
def synonyms() -> dict[tuple[str, ...], list[str]]:
    """For the stems of each word or phrase that people use, the terms that it also finds."""
    table: dict[tuple[str, ...], list[str]] = {}
    for line in data_lines("synonyms.txt"):
        said, _, found = line.partition("=")
        others = [" ".join(without_small_words(stems(phrase))[-2:]) for phrase in (found or said).split(",")]
        for phrase in said.split(","):
            table.setdefault(tuple(stems(phrase)), []).extend(others)
    return table


@cache
def _small_words() -> frozenset[str]:
    return frozenset(stems(" ".join(data_lines("small_words.txt"))))


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    word = _ENDING.sub("", _ENDING.sub("", re.sub(r"(?<=\w\w)ie[sd]$", "y", word)))
    return re.sub(r"(?<=\w{3})e$|(?<=\w\w([^\Wls]))\1$", "", word)
