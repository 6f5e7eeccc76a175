"""All layers at one moment: the case behind each id, and the signatures that a message may fit."""

from collections.abc import Sequence, Set
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from kb.index.layer import LayerIndex
from kb.index.segment import Query, Record, Segment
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
        self._merged_into: dict[str, str] = {
            old: new for index in indexes for old, new in index.segment.header["former_ids"].items()
        }
        self._cases: dict[str, _Resolved] = {}
        self._explained: dict[tuple[str, ...], frozenset[str]] = {}
        self._candidates: list[dict[int, Candidate | None]] = [{} for _ in indexes]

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
        """The case with its advice, retired or not. The id of a case that was merged gives the case that took it in."""
        return self._resolve(case_id)[0] or self._resolve(self._merged_into.get(case_id, ""))[0]

    @cached_property
    def with_conditions(self) -> list[Case]:
        """The cases in force that have a `when`."""
        ids = sorted({case_id for index in self._indexes for case_id in index.segment.header["with_conditions"]})
        return [case for case_id in ids if (case := self._resolve(case_id)[0]) and case.when and not case.retired]

    def explained_by(self, case: Case) -> frozenset[str]:
        """What the case explains, directly or through other cases. A harmless case excuses only what it names."""
        key = (case.kind, *case.explains)
        if key not in self._explained:
            found: set[str] = set()
            waiting = list(case.explains)
            while waiting:
                if (other := self.case(waiting.pop())) and other.id not in found:
                    found.add(other.id)
                    waiting += () if case.kind == "harmless" else other.explains
            self._explained[key] = frozenset(found)
        return self._explained[key]

    def has_word(self, word: str) -> bool:
        return any(word in index.segment for index in self._indexes)

    @cached_property
    def starts_and_ends(self) -> tuple[set[str], set[str]]:
        """Of three letters. A word that has none of either is in no signature, not even misspelt or cut short."""
        own = [index.segment.vocabulary for index in self._indexes]
        return {start for one in own for start in one.by_start}, {end for one in own for end in one.by_end}

    def misspelt_as(self, text: str) -> list[str]:
        """The signatures' words that this may be meant for. A word of the stock cases is taken as it is."""
        if text in self.weights:
            return []
        return [word for index in self._indexes for word in index.segment.vocabulary.misspelt_as(text)]

    def beginning_with(self, text: str) -> list[str]:
        return [word for index in self._indexes for word in index.segment.vocabulary.beginning_with(text)]

    def candidates(self, query: Query) -> list[Candidate]:
        found = []
        for index, known in zip(self._indexes, self._candidates, strict=True):
            for phrase in index.segment.best_covered(query):
                if phrase not in known:
                    known[phrase] = self._candidate(index, phrase)
                if candidate := known[phrase]:
                    found.append(candidate)
        return found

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
        case = self.case(case_id)
        homes = self._resolve(case.id)[1] if case else []
        is_current = case and not case.retired and (id(index), position) in homes
        return Candidate(case, signature, place) if is_current else None

    def _resolve(self, case_id: str) -> _Resolved:
        if known := self._cases.get(case_id):
            return known
        case: Case | None = None
        homes: list[tuple[int, int]] = []
        for index in self._indexes:
            # What a site added to a case stays with it when it is merged into another.
            for name in (*(case.former_ids if case else ()), case_id):
                position = index.positions.get(name)
                entry = None if position is None else index.segment.entry(position)
                if position is not None and entry and (name == case_id or not (entry.case or entry.retired)):
                    case = _overlaid(case, entry, index.layer)
                    homes = [*([] if entry.case else homes), (id(index), position)]
        if case:
            self._cases[case_id] = case, homes
        return case, homes


def _overlaid(below: Case | None, entry: Entry, layer: Layer) -> Case | None:
    case = entry.case or below
    return case and replace(
        case,
        layer=layer if entry.case else case.layer,
        signatures=case.signatures + tuple(text for text in entry.signatures if text not in case.signatures),
        sources=case.sources + tuple(source for source in entry.sources if source not in case.sources),
        advice=entry.advice or (below.advice if below else None),
        retired=entry.retired or case.retired,
        revision=entry.revision if entry.id == case.id else case.revision,
    )
