"""Which words say that something went wrong."""

from collections.abc import Sequence
from functools import lru_cache

from kb.parsing.tokens import tokenize
from kb.tables import read_table

_LISTS = read_table("words")
_WORDS = frozenset(token.text for token in tokenize(_LISTS["alarming"]))
_PAIRS = frozenset(
    (first.text, second.text) for pair in _LISTS["alarming_pairs"].split(",") for first, second in [tokenize(pair)]
) | {("#count=some", "held")}
_ENDS_OF_PAIRS = frozenset(second for _, second in _PAIRS)
_CALM_CODES = frozenset(
    {
        "#errno=0",
        *(f"#signal={number}" for number in _LISTS["calm_signals"]),
        *(f"#status={number}" for number in _LISTS["calm_statuses"]),
    }
)


def is_alarming(word: str) -> bool:
    if word in _WORDS:
        return True
    if word[0] == "#":
        return word.startswith(("#errno", "#status", "#nt", "#signal")) and word not in _CALM_CODES
    return ":" in word or (word.endswith(("error", "exception")) and "_" not in word)  # SECMAN:2007, IOError


def alarm_positions(words: Sequence[str]) -> list[int]:
    suspects = set(filter(_may_alarm, words))
    return [
        at
        for at, word in enumerate(words if suspects else ())
        if word in suspects
        and (is_alarming(word) or (at and (words[at - 1], word) in _PAIRS))
        and "#count=0" not in words[max(at - 2, 0) : at]
    ]


@lru_cache(maxsize=10_000)
def _may_alarm(word: str) -> bool:
    return word in _ENDS_OF_PAIRS or is_alarming(word)
