"""Patterns that are tried only near a cue, so that a text costs little for the patterns that it has no use for."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

_DIGITS = digits.encode()
_FOLD = bytes.maketrans(f"{ascii_uppercase}\n\t".encode(), f"{ascii_lowercase}  ".encode())
_PIECE = 2**20
_SHORT = 200  # characters, which are searched as quickly as their distinct words


class Place(NamedTuple):
    cues: str  # split at "|"; each match holds one of them
    pattern: str
    reach: int = 300  # how far before its cue a match may begin


class SearchedText:
    def __init__(self, text: str) -> None:
        self.text = text
        folded = text.encode("ascii", "replace").translate(_FOLD)
        self.folded = folded.decode()  # character for character, so that a place in it is that place in the text
        # A log repeats its words, so most cues are ruled out by a look at a small part of it.
        letters = folded.translate(None, _DIGITS)
        self._words = (b" ".join(_distinct_words(letters)) if len(text) > _SHORT else letters).decode()

    def occurrences(self, cues: tuple[str, ...]) -> list[tuple[int, str]]:
        """Where each cue stands, in order. This is far faster than a regular expression of alternatives."""
        found, by_word = [], _by_longest_word(cues)
        for word in filter(self._words.__contains__, by_word):
            for cue, folded in by_word[word]:
                at = -1
                while (at := self.folded.find(folded, at + 1)) >= 0:
                    found.append((at, cue))
        return sorted(found)

    def find(self, place: Place) -> Iterator[re.Match[str]]:
        cues = [at for at, _ in self.occurrences(tuple(place.cues.split("|")))]
        if not cues:
            return iter(())
        pattern = re.compile(place.pattern, re.MULTILINE)
        if not place.reach:
            return filter(None, (pattern.match(self.text, at) for at in cues))
        return self.find_near(cues, pattern, place.reach)

    def find_near(self, cues: Iterable[int], pattern: re.Pattern[str], reach: int) -> Iterator[re.Match[str]]:
        """The matches that begin on the line of a cue, at most `reach` before it."""
        text, done = self.text, 0
        for cue in cues:
            if cue < done:
                continue
            start = max(cue - reach, done, 0)
            start = max(text.rfind("\n", start, cue), start)
            end = text.find("\n", cue)
            done = len(text) if end < 0 else end
            for found in pattern.finditer(text, start, done):
                # The line's end may have cut a wrapped name short.
                yield pattern.match(text, found.start()) or found


@cache
def _by_longest_word(cues: tuple[str, ...]) -> dict[str, list[tuple[str, str]]]:
    """Each cue as given and as folded, under its longest word without digits."""
    by_word: dict[str, list[tuple[str, str]]] = {}
    for cue in cues:
        folded = cue.encode().translate(_FOLD)
        word = max(folded.translate(None, _DIGITS).split(), key=len, default=b"")
        by_word.setdefault(word.decode(), []).append((cue, folded.decode()))
    return by_word


def _distinct_words(text: bytes) -> set[bytes]:
    """In pieces that overlap by more than a cue's length, since a list of all words takes ten times the memory."""
    words: set[bytes] = set()
    for at in range(0, len(text), _PIECE):
        words.update(text[at : at + _PIECE + 100].split())
    return words
