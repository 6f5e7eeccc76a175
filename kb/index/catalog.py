"""All layers at one moment: the case behind each id, and the signatures that a message may fit."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from kb.index.layer import LayerIndex
from kb.index.segment import Record, Segment
from kb.index.signature import Phrase, Signature
from kb.index.weights import Weights
from kb.model.case import Case, Entry, Layer

_Resolved = tuple[Case | None, list[tuple[int, int]]]  # and the index and position of each record behind it


class Candidate(NamedTuple):
    case: Case | None  # None for a routine line
    signature: Signature
    place: int  # which of its phrases

    @property
    def phrase(self) -> Phrase:
        return self.signature.phrases[self.place]


class Catalog:
    def __init__(self, weights: Weights, indexes: Sequence[LayerIndex]) -> None:
        self.weights = weights
        self._indexes = indexes  # a later one overrides an earlier one
        self._cases: dict[str, _Resolved] = {}
        self._candidates: dict[tuple[int, int], Candidate | None] = {}

    @classmethod
    def of_stock(cls, stock: Segment) -> "Catalog":
        return cls(Weights(stock.header["weights_by_word"]), [LayerIndex.of("stock", stock, range(len(stock.ids)))])

    def under(self, indexes: Sequence[LayerIndex]) -> "Catalog":
        return Catalog(self.weights, [*self._indexes, *indexes])

    def with_entries(self, entries: Sequence[Entry], layer: Layer = "database") -> "Catalog":
        """The catalog as it would be with these entries stored."""
        segment = Segment.build([Record.compile(entry.id, "", entry) for entry in entries], self.weights)
        return self.under([LayerIndex.of(layer, segment, range(len(entries)))])

    def ids(self) -> list[str]:
        return sorted({case_id for index in self._indexes for case_id in index.positions})

    def case(self, case_id: str) -> Case | None:
        """The case with its advice, retired or not."""
        return self._resolve(case_id)[0]

    def candidates(self, words: Set[str], least_coverage: float, most: int) -> Iterator[Candidate]:
        """The phrases that these words cover best."""
        for number, index in enumerate(self._indexes):
            coverage = index.segment.coverage(words)
            phrases = np.flatnonzero(coverage >= least_coverage)
            if len(phrases) > most:
                phrases = phrases[np.argsort(-coverage[phrases] - index.segment.masses[phrases] / 1000)[:most]]
            for phrase in phrases.tolist():
                if (number, phrase) not in self._candidates:
                    self._candidates[number, phrase] = self._candidate(index, phrase)
                if candidate := self._candidates[number, phrase]:
                    yield candidate

    def cosine(self, words: Set[str], phrase: Phrase) -> float:
        """TF-IDF cosine similarity. Unlike scikit-learn's, it counts unseen words against the match."""
        own = set(phrase.words)
        shared, first, second = (sum(self.weights[word] ** 2 for word in part) for part in (own & words, own, words))
        return float(shared / (first * second) ** 0.5) if shared else 0.0

    def _candidate(self, index: LayerIndex, phrase: int) -> Candidate | None:
        position, signature, place = index.segment.locate(phrase)
        case_id = index.segment.ids[position]
        if not case_id:
            return Candidate(None, signature, place)
        case, homes = self._resolve(case_id)
        is_current = case and not case.retired and (id(index), position) in homes
        return Candidate(case, signature, place) if is_current else None

    def _resolve(self, case_id: str) -> _Resolved:
        if known := self._cases.get(case_id):
            return known
        case: Case | None = None
        homes: list[tuple[int, int]] = []
        for index in self._indexes:
            position = index.positions.get(case_id)
            if position is not None and (entry := index.segment.record(position).entry):
                case = _overlaid(case, entry, index.layer)
                homes = [*([] if entry.case else homes), (id(index), position)]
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
