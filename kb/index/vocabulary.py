"""The words of some signatures, looked up by a misspelling or by their beginning."""

from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

_SHORTEST_FUZZY_WORD = 6
_SHORTEST_BEGINNING = 3


class Vocabulary:
    """One slip in a long word leaves its first two letters or its last three, so few words have to be compared."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_start: dict[str, list[str]] = {}
        self._by_end: dict[str, list[str]] = {}
        for word in filter(str.isalpha, words):
            self._by_start.setdefault(word[:2], []).append(word)
            self._by_end.setdefault(word[-3:], []).append(word)

    def misspelt_as(self, text: str) -> list[str]:
        """The long words that are one letter, or one swap, away."""
        if len(text) < _SHORTEST_FUZZY_WORD - 1 or not text.isalpha():
            return []
        alike = [*self._by_start.get(text[:2], ()), *self._by_end.get(text[-3:], ())]
        near = process.extract(text, alike, scorer=OSA.distance, score_cutoff=1, limit=None) if alike else []
        return [word for word, _, _ in near if len(word) >= _SHORTEST_FUZZY_WORD]

    def beginning_with(self, text: str) -> list[str]:
        alike = self._by_start.get(text[:2], ()) if len(text) >= _SHORTEST_BEGINNING else ()
        return [word for word in alike if word.startswith(text)]
