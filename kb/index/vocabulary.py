"""The words of some signatures, looked up by a misspelling or by their beginning."""

from collections.abc import Iterable

from rapidfuzz.distance import OSA

_SHORTEST_FUZZY_WORD = 6


class Vocabulary:
    """One slip in a long word leaves its first or its last three letters, so few words have to be compared."""

    def __init__(self, words: Iterable[str]) -> None:
        self.by_start: dict[str, list[str]] = {}
        self.by_end: dict[str, list[str]] = {}
        for word in filter(str.isalpha, words):
            self.by_start.setdefault(word[:3], []).append(word)
            self.by_end.setdefault(word[-3:], []).append(word)
            if len(word) == _SHORTEST_FUZZY_WORD:  # a swap in its middle changes both halves
                self.by_end.setdefault(word[2] + word[4:], []).append(word)

    def misspelt_as(self, text: str) -> list[str]:
        """The long words that are one letter, or one swap, away."""
        alike = self.by_start.get(text[:3], []) + self.by_end.get(text[-3:], [])
        if not (alike and text.isalpha()):
            return []
        return [word for word in alike if len(word) >= _SHORTEST_FUZZY_WORD and OSA.distance(text, word) <= 1]

    def beginning_with(self, text: str) -> list[str]:
        """It takes at least three letters."""
        return [word for word in self.by_start.get(text[:3], ()) if word.startswith(text)]
