"""Word lists, and whether a value looks like something that a person would write."""

import re
from functools import cache, lru_cache

from kb.index.stock import load_stock
from kb.parsing.tokens import tokenize
from kb.tables import DATA, read_table

FOLDER = DATA / "privacy"

_WORD = r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+"
_UNPRONOUNCEABLE = r"[^aeiouy]{5}|q[^u]|[jvx][^aeiouycpt]|[^aeiounrdb][jx]|^[^aeiouy]+$|^[^aeiouys][^aeiouyhlrw]"


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(read_table("privacy/words")[name].split())


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset(load_stock().header["weights_by_word"])


@lru_cache(maxsize=10_000)
def is_in_messages(word: str) -> bool:
    """Whether HTCondor's messages use a word. A machine called `submit` must not take that word out of them."""
    return all(token.text in _vocabulary() for token in tokenize(word.lower()))


def is_ordinary(value: str) -> bool:
    """Whether a value is a word of a message or of plain prose."""
    is_word = re.fullmatch(r"[A-Za-z][a-z]*(?:['-][a-z]+)*|[A-Z]+(?:_[A-Z]+)*", value)
    return bool(is_word) and (value.lower() in listed("ordinary") or is_in_messages(value))


def words_of(name: str) -> list[str]:
    """`dbPassword`, `DB_PASSWORD` and `db-password` all give db, password."""
    return [word.lower() for word in re.findall(_WORD, name)]


def looks_random(value: str) -> bool:
    """True of `s3cr3tvalue` and `qZkfWmxbTr`; false of `HowToRunJobs` and `run_2024`."""
    words = words_of(value)
    if len(value) < 8 or not words:
        return False
    letters = [word for word in words if word.isalpha()]
    odd = sum(len(word) for word in letters if re.search(_UNPRONOUNCEABLE, word))
    digits_inside = len(re.findall(r"[A-Za-z]\d+(?=[A-Za-z])", value))
    return odd * 3 > sum(map(len, letters)) or digits_inside >= 2 or max(map(len, words)) >= 12 + 6 * bool(letters)
