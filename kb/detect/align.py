"""The fuzzy check: where, and how well, a phrase's words stand in order in a message."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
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
_WORDS_IN_A_VALUE = 3
_INSERTED_SHARE = 0.3  # of its weight, the cost of a word that the phrase lacks
_CUT_OFF_SHARE = 0.35  # of their weight, the cost of words beyond the end of a message that was cut short
_NEGATIONS = frozenset(read_table("words")["negations"].split())
_SHORTEST_FUZZY_WORD = 6


class Alignment(NamedTuple):
    score: float  # the share of the phrase that is there, less the cost of what interrupts it
    mass: float  # the weight of that evidence
    positions: tuple[int, ...]  # of the matched words in the message
    veto: str | None = None


class _Step(NamedTuple):
    mass: float
    word: int
    position: int
    before: "_Step | None"


class Passage:
    """A stretch of a message's words, prepared for aligning many phrases."""

    def __init__(self, words: Sequence[str], weights: Weights, *, ends_message: bool = True) -> None:
        self.words = words
        self._weights = weights
        self._ends_message = ends_message
        self._costs = [0.0, *accumulate(0 if is_name(word) else weights[word] * _INSERTED_SHARE for word in words)]
        self._unseen = [word for word in dict.fromkeys(words) if word not in weights and word.isalpha()]
        self.places: dict[str, list[int]] = {}
        for position, word in enumerate(words):
            self.places.setdefault(word, []).append(position)

    def align(self, phrase: Phrase, least_score: float) -> Iterator[Alignment]:
        """Each separate occurrence of the phrase, best first."""
        weights = [self._weights[word] for word in phrase.words]
        total = sum(weights)
        used: set[int] = set()
        for last in sorted(self._steps(phrase, weights), key=lambda step: -step.mass):
            if last.mass < total * least_score * 0.7:
                return
            matched = _trace(last)
            if used.isdisjoint(matched.values()):
                used.update(matched.values())
                alignment = self._judge(phrase, weights, matched, last)
                if alignment.score >= least_score:
                    yield alignment

    def _steps(self, phrase: Phrase, weights: list[float]) -> list[_Step]:
        """Local alignment that keeps one live step per phrase word, and so is linear in the passage."""
        pairs = [(position, -word) for word, text in enumerate(phrase.words) for position in self._places_of(text)]
        live: list[_Step | None] = [None] * len(weights)
        steps = []
        for position, negated in sorted(pairs):
            word, best, before, slack = -negated, 0.0, None, 0
            for earlier in range(word - 1, -1, -1):
                slack = _wider(slack, phrase.slack[earlier + 1])
                step = live[earlier]
                if step and step.mass > best and (mass := step.mass - self._cost(step, position, slack)) > best:
                    best, before = mass, step
            new, old = _Step(best + weights[word], word, position, before), live[word]
            onward = _wider(0, phrase.slack[word + 1]) if word + 1 < len(weights) else 0
            if old is None or new.mass >= old.mass - self._cost(old, position + 1, onward):
                live[word] = new
            steps.append(new)
        return steps

    def _cost(self, step: _Step, position: int, free: int) -> float:
        between = position - step.position - 1
        if between <= free:
            return between * 0.001
        if free >= LONGEST_GAP:
            return float("inf")
        return (self._costs[position] - self._costs[step.position + 1]) * (between - free) / between

    def _places_of(self, word: str) -> list[int]:
        if places := self.places.get(word):
            return places
        may_be_misspelt = self._unseen and len(word) >= _SHORTEST_FUZZY_WORD and word.isalpha()
        if may_be_misspelt and (
            misspelt := process.extractOne(word, self._unseen, scorer=OSA.distance, score_cutoff=1)
        ):
            return self.places[misspelt[0]]
        last = self.words[-1]
        is_cut_off = self._ends_message and len(last) > 2 and word.startswith(last) and word.isalpha()
        return [len(self.words) - 1] if is_cut_off else []

    def _judge(self, phrase: Phrase, weights: list[float], matched: dict[int, int], last: _Step) -> Alignment:
        positions = tuple(sorted(matched.values()))
        total = sum(weights)
        if self._ends_message and last.position == len(self.words) - 1 and len(matched) > 3:
            total -= sum(weights[last.word + 1 :]) * (1 - _CUT_OFF_SHARE)
        score = last.mass / total
        missing = [text for word, text in enumerate(phrase.words) if word not in matched]
        if any(is_code(text) or text in _NEGATIONS for text in missing) or self._is_reworded(phrase, matched):
            score = min(score, DOUBTFUL)
        return Alignment(score, last.mass, positions, self._veto(phrase, matched, missing, positions))

    def _is_reworded(self, phrase: Phrase, matched: dict[int, int]) -> bool:
        """Whether other words stand where the phrase has a telling one: KERBEROS for FS is another fault."""
        marks = [(-1, -1), *sorted(matched.items()), (len(phrase.words), len(self.words))]
        return any(
            self._weights.get(text, 0) >= TELLING_WEIGHT
            for (word, start), (next_word, end) in pairwise(marks)
            if end - start > 1
            for text in phrase.words[word + 1 : next_word]
        )

    def _veto(
        self, phrase: Phrase, matched: dict[int, int], missing: list[str], positions: Sequence[int]
    ) -> str | None:
        first, last = positions[0], positions[-1]
        for text in filter(is_code, phrase.words):
            start, end = (max(first - 3, 0), last + 40) if text in missing else (first, last)
            for other in self.words[start:end]:
                if is_code(other) and other not in phrase.words and code_family(other) == code_family(text):
                    return f"{other[1:]} where the signature has {text[1:]}"
        for text in missing:
            if is_name(text) or text.startswith(("#count", "#matched")):
                return f"no {text[1:]}"
        troubles = [text for text in phrase.words if is_alarming(text) or text in _NEGATIONS]
        if troubles and all(text in missing for text in troubles):
            return "none of the words that say what went wrong"
        for word, position in matched.items():
            is_tight = word - 1 in matched and phrase.slack[word] == Slack.NONE
            if is_tight and not _NEGATIONS.isdisjoint(self.words[matched[word - 1] + 1 : position]):
                return "a negation that the signature lacks"
        return None


def _wider(free: int, slack: int) -> int:
    """How many foreign words are free of cost, with one more of the phrase's slacks passed."""
    return LONGEST_GAP if slack == Slack.GAP else min(free + slack * _WORDS_IN_A_VALUE, LONGEST_GAP)


def _trace(last: _Step) -> dict[int, int]:
    matched = {}
    step: _Step | None = last
    while step:
        matched[step.word] = step.position
        step = step.before
    return matched
