"""One message against the index: TF-IDF finds candidates, and the fuzzy check confirms them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from kb.detect.alarms import alarm_positions
from kb.detect.align import LONGEST_GAP, Alignment, Passage
from kb.index.catalog import Candidate, Catalog
from kb.index.signature import Phrase
from kb.parsing.tokens import Token, is_code, is_value, shape, tokenize

LEAST_SCORE = 0.6  # of one phrase, to take part in a finding
_LEAST_COVERAGE = 0.4
_MOST_CANDIDATES = 80
_PASSAGE = 400  # words; a longer message is read in overlapping passages
_OVERLAP = LONGEST_GAP + 30
_MOST_REMEMBERED = 20_000


class Hit(NamedTuple):
    candidate: Candidate
    alignment: Alignment


@dataclass(slots=True)
class Examined:
    """What is in a text. It holds for every text of the same shape and codes."""

    tokens: list[Token]  # without masked values
    values: list[Token]
    rows: list[int]  # the line of the text, from 0, on which each token starts
    hits: list[Hit]
    alarms: list[int]  # positions in `tokens`

    def on_rows(self, positions: tuple[int, ...]) -> range:
        """The positions of all tokens on the lines that these span."""
        return range(bisect_left(self.rows, self.rows[positions[0]]), bisect_right(self.rows, self.rows[positions[-1]]))


class Examiner:
    """Does the work once per shape, because logs repeat themselves."""

    def __init__(self, catalog: Catalog, least_score: float = LEAST_SCORE, *, keep_vetoed: bool = False) -> None:
        self.catalog = catalog
        self._least_score = least_score
        self._keep_vetoed = keep_vetoed
        self._code_spans: dict[str, list[slice]] = {}
        self._by_shape: dict[tuple[str, ...], Examined] = {}
        self._by_words: dict[tuple[str, ...], list[Hit]] = {}

    def examine(self, text: str) -> Examined:
        key = shape(text)
        spans = self._code_spans.get(key)
        if spans is not None and (known := self._by_shape.get((key, *(text[span] for span in spans)))):
            return known
        if len(self._by_shape) > _MOST_REMEMBERED:
            self._code_spans, self._by_shape, self._by_words = {}, {}, {}
        examined = self._examine(text)
        spans = [slice(token.start, token.end) for token in examined.tokens if is_code(token.text) or ":" in token.text]
        self._code_spans[key] = spans
        self._by_shape[key, *(text[span] for span in spans)] = examined
        return examined

    def _examine(self, text: str) -> Examined:
        everything = tokenize(text)
        tokens = [token for token in everything if not is_value(token.text)]
        words = tuple(token.text for token in tokens)
        if words not in self._by_words:
            self._by_words[words] = list(dict.fromkeys(self._hits(words)))
        rows, row, counted = [], 0, 0
        for token in tokens:
            row, counted = row + text.count("\n", counted, token.start), token.start
            rows.append(row)
        values = [token for token in everything if is_value(token.text)]
        return Examined(tokens, values, rows, self._by_words[words], alarm_positions(words))

    def _hits(self, words: tuple[str, ...]) -> Iterator[Hit]:
        for start in range(0, max(len(words) - _OVERLAP, min(len(words), 1)), _PASSAGE - _OVERLAP):
            end = start + _PASSAGE
            passage = Passage(words[start:end], self.catalog.weights, ends_message=end >= len(words))
            aligned: dict[Phrase, list[Alignment]] = {}
            most = _MOST_CANDIDATES + len(passage.places)
            for candidate in self.catalog.candidates(passage.places.keys(), _LEAST_COVERAGE, most):
                phrase = candidate.phrase
                if phrase not in aligned:
                    aligned[phrase] = [
                        alignment._replace(positions=tuple(start + at for at in alignment.positions))
                        for alignment in passage.align(phrase, self._least_score)
                        if self._keep_vetoed or not alignment.veto
                    ]
                yield from (Hit(candidate, alignment) for alignment in aligned[phrase])
