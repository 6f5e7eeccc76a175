"""All layers at one moment: the case behind each id, and the signatures that a message may fit."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from kb.cases.model import Case, Entry, Layer
from kb.index.layer import Shelf
from kb.index.segment import Record, Segment
from kb.index.signature import Phrase, Signature
from kb.index.weights import Weights

_Resolved = tuple[Case | None, list[tuple[int, int]]]  # and the shelf and position of each record behind it


class Candidate(NamedTuple):
    case: Case | None  # None for a routine line
    signature: Signature
    place: int  # which of its phrases

    @property
    def phrase(self) -> Phrase:
        return self.signature.phrases[self.place]


class Catalog:
    def __init__(self, weights: Weights, shelves: Sequence[Shelf]) -> None:
        self.weights = weights
        self._shelves = shelves  # a later one overrides an earlier one
        self._cases: dict[str, _Resolved] = {}
        self._candidates: dict[tuple[int, int], Candidate | None] = {}

    @classmethod
    def of_stock(cls, stock: Segment) -> "Catalog":
        return cls(Weights(stock.header["weights_by_word"]), [Shelf.of("stock", stock, range(len(stock.ids)))])

    def under(self, shelves: Sequence[Shelf]) -> "Catalog":
        return Catalog(self.weights, [*self._shelves, *shelves])

    def with_entries(self, entries: Sequence[Entry]) -> "Catalog":
        """The catalog as it would be with these entries stored."""
        segment = Segment.build([Record.compile(entry.id, "", entry) for entry in entries], self.weights)
        return self.under([Shelf.of("database", segment, range(len(entries)))])

    def ids(self) -> list[str]:
        return sorted({case_id for shelf in self._shelves for case_id in shelf.positions})

    def case(self, case_id: str) -> Case | None:
        """The case with its advice, retired or not."""
        return self._resolve(case_id)[0]

    def candidates(self, words: Set[str], least_coverage: float, most: int) -> Iterator[Candidate]:
        """The phrases that these words cover best."""
        for number, shelf in enumerate(self._shelves):
            coverage = shelf.segment.coverage(words)
            phrases = np.flatnonzero(coverage >= least_coverage)
            if len(phrases) > most:
                phrases = phrases[np.argsort(-coverage[phrases] - shelf.segment.masses[phrases] / 1000)[:most]]
            for phrase in phrases.tolist():
                if (number, phrase) not in self._candidates:
                    self._candidates[number, phrase] = self._candidate(shelf, phrase)
                if candidate := self._candidates[number, phrase]:
                    yield candidate

    def cosine(self, words: Set[str], phrase: Phrase) -> float:
        """TF-IDF cosine similarity. Unlike scikit-learn's, it counts unseen words against the match."""
        own = set(phrase.words)
        shared, first, second = (sum(self.weights[word] ** 2 for word in part) for part in (own & words, own, words))
        return float(shared / (first * second) ** 0.5) if shared else 0.0

    def _candidate(self, shelf: Shelf, phrase: int) -> Candidate | None:
        position, signature, place = shelf.segment.locate(phrase)
        case_id = shelf.segment.ids[position]
        if not case_id:
            return Candidate(None, signature, place)
        case, homes = self._resolve(case_id)
        is_current = case and not case.retired and (id(shelf), position) in homes
        return Candidate(case, signature, place) if is_current else None

    def _resolve(self, case_id: str) -> _Resolved:
        if known := self._cases.get(case_id):
            return known
        case: Case | None = None
        homes: list[tuple[int, int]] = []
        for shelf in self._shelves:
            position = shelf.positions.get(case_id)
            if position is not None and (entry := shelf.segment.record(position).entry):
                case = _overlaid(case, entry, shelf.layer)
                homes = [*([] if entry.case else homes), (id(shelf), position)]
        if case:
            self._cases[case_id] = case, homes
        return case, homes


def _overlaid(below: Case | None, entry: Entry, layer: Layer) -> Case | None:
    case = replace(entry.case, layer=layer) if entry.case else below
    return case and replace(
        case,
        signatures=case.signatures + tuple(text for text in entry.signatures if text not in case.signatures),
        sources=case.sources + tuple(source for source in entry.sources if source not in case.sources),
        advice=entry.advice or (below.advice if below else None),
        retired=entry.retired or case.retired,
        revision=entry.revision,
    )
