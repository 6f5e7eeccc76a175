"""The fuzzy check: where, and how well, a phrase's words stand in order in a message."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, compress, pairwise
from operator import itemgetter
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kb.detect.alarms import is_alarming
from kb.detect.finding import DOUBTFUL
from kb.index.signature import Phrase, Slack
from kb.index.weights import TELLING_WEIGHT, Weights
from kb.parsing.tokens import code_family, is_code, is_name
from kb.tables import read_table

LONGEST_GAP = 120  # words that a `...` may stand for
_FREE_WORDS: dict[int, int] = {Slack.NONE: 0, Slack.VALUE: 3, Slack.GAP: LONGEST_GAP}
_INSERTED_SHARE = 0.3  # of its weight, the cost of a word that the phrase lacks
_CUT_OFF_SHARE = 0.35  # of their weight, the cost of words beyond the end of a message that was cut short
_LEAST_SHARE_IF_CUT_OFF = 0.65  # of the mass that the same score would take in a whole message
_NEGATIONS = frozenset(read_table("words")["negations"].split())
_SHORTEST_FUZZY_WORD = 6


class Alignment(NamedTuple):
    score: float  # the share of the phrase that is there, less the cost of what interrupts it
    mass: float  # the weight of that evidence
    positions: tuple[int, ...]  # of the matched words in the message
    veto: str | None = None


class WeightedPhrase:
    """A phrase with all that aligning needs to know about it, worked out once."""

    def __init__(self, phrase: Phrase, weights: Weights) -> None:
        self.words = phrase.words
        self.slack = phrase.slack
        self.weights = [weights[word] for word in phrase.words]
        self.mass = sum(self.weights)

    # Most phrases are ruled out by their weights alone, so the rest waits until it is needed.
    @cached_property
    def free(self) -> list[int]:
        """The foreign words that are free of cost between two of its words are the difference of these."""
        return list(accumulate(map(_FREE_WORDS.__getitem__, self.slack)))

    @cached_property
    def codes(self) -> list[str]:
        return list(filter(is_code, self.words))

    @cached_property
    def required(self) -> list[str]:
        return [word for word in self.words if is_name(word) or word.startswith(("#count", "#matched"))]

    @cached_property
    def troubles(self) -> frozenset[str]:
        return frozenset(word for word in self.words if word in _NEGATIONS or is_alarming(word))


# The mass so far, a word of the phrase, its position in the passage, and the step before.
_Step = tuple[float, int, int, "_Step | None"]


class Passage:
    """A stretch of a message's words, prepared for aligning many phrases."""

    def __init__(self, words: Sequence[str], weights: Weights, *, ends_message: bool = True) -> None:
        self.words = words
        self._weights = weights
        self._end = len(words) - 1 if ends_message else None
        self._costs: list[float] = []
        self._places = _Places(words, weights, ends_message=ends_message)

    def align(self, phrase: WeightedPhrase, least_score: float, *, keep_vetoed: bool = True) -> list[Alignment]:
        """Each separate occurrence of the phrase, best first."""
        places = list(map(self._places.__getitem__, phrase.words))
        if not all(places) and self._is_hopeless(phrase, places, least_score, keep_vetoed):
            return []
        alignments = []
        used: set[int] = set()
        for last in sorted(self._steps(phrase, places), key=itemgetter(0), reverse=True):
            mass, _, position, _ = last
            if mass < phrase.mass * least_score * _LEAST_SHARE_IF_CUT_OFF:
                break
            if position in used or not used.isdisjoint((matched := _trace(last)).values()):
                continue
            used.update(matched.values())
            if (score := self._score(phrase, matched, last)) >= least_score:
                veto = self._veto(phrase, matched)
                if keep_vetoed or not veto:
                    alignments.append(Alignment(score, mass, tuple(reversed(matched.values())), veto))
        return alignments

    def _is_hopeless(
        self, phrase: WeightedPhrase, places: list[Sequence[int]], least_score: float, keep_vetoed: bool
    ) -> bool:
        """Whether too little of the phrase is there in any order, or its absent words alone bring a veto."""
        present = sum(compress(phrase.weights, places))
        if present < least_score * phrase.mass:
            at_end = next((word for word, own in enumerate(places) if own and own[-1] == self._end), len(places))
            if present < least_score * _mass_up_to(phrase, at_end):
                return True
        is_there = self._places.__getitem__
        says_trouble = not phrase.troubles or any(map(is_there, phrase.troubles))
        return not (keep_vetoed or (says_trouble and all(map(is_there, phrase.required))))

    def _steps(self, phrase: WeightedPhrase, places: list[Sequence[int]]) -> list[_Step]:
        """Local alignment that keeps one live step per phrase word, and so is linear in the passage."""
        pairs = sorted([(position, -word) for word, own in enumerate(places) for position in own])
        weights, free = phrase.weights, phrase.free
        live: list[_Step | None] = [None] * len(weights)
        steps = []
        for position, negated in pairs:
            word, best, before = -negated, 0.0, None
            for step in filter(None, reversed(live[:word])):
                if step[0] > best:
                    mass = step[0]
                    if step[2] != position - 1:
                        mass -= self._cost(step[2], position, free[word] - free[step[1]])
                    if mass > best:
                        best, before = mass, step
            new, old = (best + weights[word], word, position, before), live[word]
            if old is None or new[0] >= old[0] - self._cost(old[2], position + 1, _free_after(phrase, word)):
                live[word] = new
            steps.append(new)
        return steps

    def _cost(self, start: int, end: int, free: int) -> float:
        """Of the foreign words between two positions."""
        between = end - start - 1
        if between <= min(free, LONGEST_GAP):
            return between * 0.001
        if free >= LONGEST_GAP:
            return float("inf")
        if not self._costs:
            weights = self._weights
            self._costs = [
                0.0,
                *accumulate(0 if is_name(one) else weights[one] * _INSERTED_SHARE for one in self.words),
            ]
        return (self._costs[end] - self._costs[start + 1]) * (between - free) / between

    def _score(self, phrase: WeightedPhrase, matched: dict[int, int], last: _Step) -> float:
        mass, word, position, _ = last
        score = mass / (_mass_up_to(phrase, word) if position == self._end and len(matched) > 3 else phrase.mass)
        if score <= DOUBTFUL or len(matched) == len(phrase.words):
            return score
        lacks_a_decider = any(is_code(text) or text in _NEGATIONS for text in _missing(phrase, matched))
        return DOUBTFUL if lacks_a_decider or self._is_reworded(phrase, matched) else score

    def _is_reworded(self, phrase: WeightedPhrase, matched: dict[int, int]) -> bool:
        """Whether other words stand where the phrase has a telling one: KERBEROS for FS is another fault."""
        marks = [(-1, -1), *reversed(matched.items()), (len(phrase.words), len(self.words))]
        return any(
            self._weights.get(text, 0) >= TELLING_WEIGHT
            for (word, start), (next_word, end) in pairwise(marks)
            if end - start > 1
            for text in phrase.words[word + 1 : next_word]
        )

    def _veto(self, phrase: WeightedPhrase, matched: dict[int, int]) -> str | None:
        first, last = min(matched.values()), max(matched.values())
        missing = _missing(phrase, matched) if len(matched) < len(phrase.words) else []
        for text in phrase.codes:
            start, end = (max(first - 3, 0), last + 40) if text in missing else (first, last)
            for other in self.words[start:end]:
                if is_code(other) and other not in phrase.words and code_family(other) == code_family(text):
                    return f"{other[1:]} where the signature has {text[1:]}"
        for text in missing:
            if text in phrase.required:
                return f"no {text[1:]}"
        if missing and phrase.troubles and phrase.troubles.issubset(missing):
            return "none of the words that say what went wrong"
        for word, position in matched.items() if last - first >= len(matched) else ():
            is_tight = word - 1 in matched and phrase.slack[word] == Slack.NONE
            if is_tight and not _NEGATIONS.isdisjoint(self.words[matched[word - 1] + 1 : position]):
                return "a negation that the signature lacks"
        return None


class _Places(dict[str, Sequence[int]]):
    """Where any word stands in a passage: as it is, misspelt, or cut off at the end of the message."""

    def __init__(self, words: Sequence[str], weights: Weights, *, ends_message: bool) -> None:
        exact: dict[str, list[int]] = {}
        for position, word in enumerate(words):
            exact.setdefault(word, []).append(position)
        super().__init__(exact)
        self._unseen = [
            word for word in exact if word not in weights and len(word) >= _SHORTEST_FUZZY_WORD - 1 and word.isalpha()
        ]
        self._stump = words[-1] if ends_message and words and len(words[-1]) > 2 else None
        self._end = len(words) - 1

    def __missing__(self, word: str) -> Sequence[int]:
        places: Sequence[int] = ()
        may_be_misspelt = self._unseen and len(word) >= _SHORTEST_FUZZY_WORD and word.isalpha()
        if may_be_misspelt and (near := process.extractOne(word, self._unseen, scorer=OSA.distance, score_cutoff=1)):
            places = self[near[0]]
        elif self._stump and word.startswith(self._stump) and word.isalpha():
            places = [self._end]
        self[word] = places
        return places


def _mass_up_to(phrase: WeightedPhrase, word: int) -> float:
    """The mass to be expected of a message that was cut short after this word."""
    return phrase.mass - sum(phrase.weights[word + 1 :]) * (1 - _CUT_OFF_SHARE)


def _free_after(phrase: WeightedPhrase, word: int) -> int:
    return _FREE_WORDS[phrase.slack[word + 1]] if word + 1 < len(phrase.words) else 0


def _missing(phrase: WeightedPhrase, matched: dict[int, int]) -> list[str]:
    return [text for word, text in enumerate(phrase.words) if word not in matched]


def _trace(last: _Step) -> dict[int, int]:
    """The position of each matched word of the phrase, the last first."""
    matched = {}
    step: _Step | None = last
    while step:
        _, word, position, step = step
        matched[word] = position
    return matched
