"""One message against the index: TF-IDF finds candidates, and the fuzzy check confirms them."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple
from weakref import WeakKeyDictionary

from kb.detect.alarms import alarm_positions
from kb.detect.align import LONGEST_GAP, Alignment, Passage, WeightedPhrase, is_foreign
from kb.detect.finding import POSSIBLE
from kb.index.catalog import Candidate, Catalog
from kb.index.signature import Phrase
from kb.parsing.tokens import Token, Tokens, is_code, merged, shape, words_and_values
from kb.patterns import regex

_NEWLINE = regex("\n")
_PASSAGE = 400  # words; a longer message is read in overlapping passages
_OVERLAP = LONGEST_GAP + 30
_FOREIGN = "?"
# Bounds on what is remembered.
_MOST_SHAPES = 10_000
_MOST_TOKENIZED = 1000  # texts
_MOST_WORDS = 200_000  # of passages
_MOST_CHARACTERS = 2_000_000  # of texts, from one paste to the next


class Hit(NamedTuple):
    candidate: Candidate
    alignment: Alignment


_Tokenize = Callable[[str], tuple[Tokens, Tokens]]


@dataclass(slots=True)
class Examined:
    """What is in a text. It holds for every text of the same shape and codes."""

    hits: Sequence[Hit]
    is_routine: bool  # no hit is a case's
    alarms: Sequence[int]  # positions in `tokens`
    rows: Sequence[int]  # the line of the text, from 0, on which each token starts
    _text: str
    _tokenize: _Tokenize  # remembers only the latest texts, which bounds a large paste's memory

    @property
    def tokens(self) -> Tokens:
        """Without masked values."""
        return self._tokenize(self._text)[0]

    @property
    def values(self) -> Tokens:
        return self._tokenize(self._text)[1]

    def in_order(self) -> list[Token]:
        """The tokens together with the masked values."""
        return merged(self.tokens, self.values)

    def on_rows(self, positions: tuple[int, ...]) -> range:
        """The positions of all tokens on the lines that these span."""
        rows = self.rows
        return range(bisect_left(rows, rows[positions[0]]), bisect_right(rows, rows[positions[-1]]))


@dataclass(slots=True)
class _Cache:
    """What the examiners of one catalog have worked out."""

    tokenize: _Tokenize = field(default_factory=lambda: lru_cache(_MOST_TOKENIZED)(words_and_values))
    rows: Callable[[tuple[int, ...]], Sequence[int]] = field(default_factory=lambda: lru_cache(_MOST_SHAPES)(_rows))
    alarms: dict[tuple[int, ...], tuple[int, ...]] = field(default_factory=dict)  # one object for equal ones
    code_spans: dict[str, list[slice]] = field(default_factory=dict)  # by shape
    examined: dict[tuple[str, ...], Examined] = field(default_factory=dict)  # by shape and codes
    characters: int = 0
    hits: dict[tuple[object, ...], tuple[Hit, ...]] = field(default_factory=dict)  # by passage
    words: int = 0
    phrases: dict[Phrase, WeightedPhrase] = field(default_factory=dict)


_CACHES: WeakKeyDictionary[Catalog, _Cache] = WeakKeyDictionary()


def _shared_cache(catalog: Catalog) -> _Cache:
    if catalog not in _CACHES or _CACHES[catalog].characters > _MOST_CHARACTERS:
        _CACHES[catalog] = _Cache()
    return _CACHES[catalog]


class Examiner:
    """Tokenizes each shape of text once and aligns each sequence of words once, because logs repeat themselves."""

    def __init__(self, catalog: Catalog, least_score: float = POSSIBLE, *, keep_vetoed: bool = False) -> None:
        self.catalog = catalog
        self._least_score = least_score
        self._keep_vetoed = keep_vetoed
        self._cache = _shared_cache(catalog) if least_score == POSSIBLE and not keep_vetoed else _Cache()

    def examine(self, text: str) -> Examined:
        cache, key = self._cache, shape(text)
        spans = cache.code_spans.get(key)
        if spans is not None and (known := cache.examined.get((key, *map(text.__getitem__, spans)))):
            return known
        if len(cache.examined) > _MOST_SHAPES:
            cache.code_spans, cache.examined, cache.alarms = {}, {}, {}
        tokens = cache.tokenize(text)[0]
        words = tokens.texts
        hits = self._hits(words, ends_message=True) if len(words) <= _PASSAGE else self._hits_of_long(words)
        alarms, rows = tuple(alarm_positions(words)), cache.rows(_line_ends(text, tokens))
        is_routine = not any(candidate.case for candidate, _ in hits)
        examined = Examined(hits, is_routine, cache.alarms.setdefault(alarms, alarms), rows, text, cache.tokenize)
        cache.code_spans[key] = spans = [
            slice(tokens.starts[at], tokens.ends[at]) for at, word in enumerate(words) if is_code(word) or ":" in word
        ]
        cache.examined[key, *map(text.__getitem__, spans)] = examined
        cache.characters += len(text)
        return examined

    def _hits_of_long(self, words: list[str]) -> tuple[Hit, ...]:
        hits: dict[Hit, None] = {}
        for start in range(0, len(words) - _OVERLAP, _PASSAGE - _OVERLAP):
            end = start + _PASSAGE
            for candidate, alignment in self._hits(words[start:end], ends_message=end >= len(words)):
                hits[Hit(candidate, alignment._replace(positions=tuple(start + at for at in alignment.positions)))] = (
                    None
                )
        return tuple(hits)

    def _hits(self, words: list[str], *, ends_message: bool) -> tuple[Hit, ...]:
        cache, catalog, stock = self._cache, self.catalog, self.catalog.weights
        passage = [_FOREIGN if word not in stock and is_foreign(word, catalog) else word for word in words]
        if ends_message and passage[-1:] == [_FOREIGN] and catalog.beginning_with(words[-1]):
            passage[-1] = words[-1]
        hits = cache.hits.get(key := (ends_message, *passage))
        if hits is None:
            if cache.words > _MOST_WORDS:
                cache.hits, cache.words = {}, 0
            cache.hits[key] = hits = tuple(self._align(Passage(passage, catalog, ends_message=ends_message)))
            cache.words += len(key)
        return hits

    def _align(self, passage: Passage) -> Iterator[Hit]:
        known, weights = self._cache.phrases, self.catalog.weights
        aligned: dict[WeightedPhrase, list[Alignment]] = {}
        for candidate in self.catalog.candidates(passage.query(self._least_score)):
            own = candidate.phrase
            phrase = known.get(own) or known.setdefault(own, WeightedPhrase(own, weights))
            if phrase not in aligned:
                aligned[phrase] = passage.align(phrase, self._least_score, keep_vetoed=self._keep_vetoed)
            for alignment in aligned[phrase]:
                yield Hit(candidate, alignment)


def _line_ends(text: str, tokens: Tokens) -> tuple[int, ...]:
    """For each line, how many tokens start up to its end."""
    return *(bisect_left(tokens.starts, end.start()) for end in _NEWLINE.finditer(text)), len(tokens)


def _rows(line_ends: tuple[int, ...]) -> Sequence[int]:
    rows = array("I" if len(line_ends) > 256 else "B")
    for row, end in enumerate(line_ends):
        rows.extend(repeat(row, end - len(rows)))
    return rows
