"""The fuzzy check: where, and how well, a phrase's words stand in order in a message."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from operator import itemgetter
from typing import NamedTuple

from kb.detect.alarms import is_alarming
from kb.detect.finding import DOUBTFUL
from kb.index.catalog import Catalog
from kb.index.segment import FEWEST_IF_CUT_OFF, Query
from kb.index.signature import Phrase, Slack
from kb.index.weights import TELLING_WEIGHT, Weights
from kb.parsing.tokens import code_family, is_code, is_name
from kb.tables import read_table

LONGEST_GAP = 120  # words that a `...` may stand for
_FREE_WORDS: dict[int, int] = {Slack.NONE: 0, Slack.VALUE: 3, Slack.GAP: LONGEST_GAP}
_INSERTED_SHARE = 0.3  # of its weight, the cost of a word that the phrase lacks
_CUT_OFF_SHARE = 0.35  # of their weight, the cost of words beyond the end of a message that was cut short
_LEAST_SHARE_IF_CUT_OFF = 0.65  # of the mass that the same score would take in a whole message
_ROUNDING = 1e-9
_NEGATIONS = frozenset(read_table("words")["negations"].split())
_LEAST_COVERAGE = 0.4
_MOST_CANDIDATES = 80


class Alignment(NamedTuple):
    score: float  # the share of the phrase that is there, less the cost of what interrupts it
    mass: float  # the weight of that evidence
    positions: tuple[int, ...]  # of the matched words in the message
    veto: str | None = None


class WeightedPhrase:
    """A phrase with all that aligning needs to know about it, worked out once."""

    __slots__ = ("codes", "free", "mass", "required", "slack", "troubles", "weights", "words")

    def __init__(self, phrase: Phrase, weights: Weights) -> None:
        self.words, self.slack = phrase
        self.weights = tuple(map(weights.__getitem__, self.words))
        self.mass = sum(self.weights)
        # The foreign words that are free of cost between two of its words are the difference of these.
        self.free = tuple(accumulate(map(_FREE_WORDS.__getitem__, (*self.slack, Slack.NONE))))
        self.codes = tuple(filter(is_code, self.words))
        self.required = tuple(filter(_is_required, self.words))
        self.troubles = tuple(filter(_tells_of_trouble, self.words))


# The mass so far, a word of the phrase, its position in the passage, and the step before.
_Step = tuple[float, int, int, "_Step | None"]


class Passage:
    """A stretch of a message's words, prepared for aligning many phrases."""

    def __init__(self, words: Sequence[str], catalog: Catalog, *, ends_message: bool = True) -> None:
        self.words = tuple(words)
        self._weights = catalog.weights
        self._end = len(words) - 1 if ends_message else None
        self._costs: list[float] = []
        self._exact: dict[str, list[int]] = {}
        for position, word in enumerate(words):
            self._exact.setdefault(word, []).append(position)
        # Where a signature's word stands: as it is, or else misspelt, or else cut off at the end of the message.
        self._places = dict(self._exact)
        for word, own in self._exact.items():
            for meant in () if word in self._weights else catalog.misspelt_as(word):
                self._places.setdefault(meant, own)
        for meant in catalog.beginning_with(words[-1]) if ends_message and words else ():
            self._places.setdefault(meant, [len(words) - 1])
        self._repeated = {word for word, own in self._places.items() if len(own) > 1}
        self._last_words = {word for word, own in self._places.items() if own[-1] == self._end}

    def query(self, least_score: float) -> Query:
        """For the phrases of which enough is there, in any order, to reach this score."""
        return Query(
            self._exact,
            _LEAST_COVERAGE,
            _MOST_CANDIDATES + len(self._exact),
            least_presence=least_score,
            spellings=self._places.keys() - self._exact.keys(),
            last_words=self._last_words,
            cut_off_credit=least_score * (1 - _CUT_OFF_SHARE),
        )

    def align(self, phrase: WeightedPhrase, least_score: float, *, keep_vetoed: bool = True) -> list[Alignment]:
        """Each separate occurrence of the phrase, best first."""
        if (starts := self._exact.get(phrase.words[0])) and self._repeated.isdisjoint(phrase.words):
            start, end = starts[0], starts[0] + len(phrase.words)
            if self.words[start:end] == phrase.words:  # once and word for word, as most are
                return [Alignment(1.0, phrase.mass, tuple(range(start, end)))]
        present = self._places.keys()
        lacks_a_name = phrase.required and not all(map(present.__contains__, phrase.required))
        is_vetoed = lacks_a_name or (phrase.troubles and present.isdisjoint(phrase.troubles))
        if is_vetoed and not keep_vetoed:
            return []
        may_be_cut_off = not self._last_words.isdisjoint(phrase.words[FEWEST_IF_CUT_OFF - 1 :])
        least_mass = phrase.mass * least_score * (_LEAST_SHARE_IF_CUT_OFF if may_be_cut_off else 1) - _ROUNDING
        alignments = []
        used: set[int] = set()
        for last in sorted(self._steps(phrase, least_mass), key=itemgetter(0), reverse=True):
            mass, _, position, _ = last
            if position in used or not used.isdisjoint((matched := _trace(last)).values()):
                continue
            used.update(matched.values())
            if len(matched) == len(phrase.words) == position - matched[0] + 1:
                alignments.append(Alignment(1.0, mass, tuple(reversed(matched.values()))))
            elif (score := self._score(phrase, matched, last)) >= least_score:
                veto = self._veto(phrase, matched)
                if keep_vetoed or not veto:
                    alignments.append(Alignment(score, mass, tuple(reversed(matched.values())), veto))
        return alignments

    def _steps(self, phrase: WeightedPhrase, least_mass: float) -> list[_Step]:
        """The steps that reach this mass. One step per phrase word is kept live, so it is linear in the passage."""
        weights, free = phrase.weights, phrase.free
        pairs = []
        needed = least_mass  # before a word, for the words from there on to make up the rest
        for word in reversed(range(len(weights))):
            if positions := self._places.get(phrase.words[word]):
                needed -= weights[word]
                for position in positions:
                    pairs.append((position, -word, needed if needed > 0 else 0.0))
        live: list[_Step | None] = [None] * len(weights)
        steps = []
        most = 0.0  # of any step so far
        for position, negated, needed in sorted(pairs):
            if needed > most:
                continue
            word, best, before = -negated, needed, None
            for step in reversed(live[:word]):
                if step and (mass := step[0]) > best:
                    if step[2] != position - 1:
                        mass -= self._cost(step[2], position, free[word] - free[step[1]])
                    if mass > best:
                        best, before = mass, step
                    if best >= most:
                        break
            if needed and not before:  # no step brings what is needed
                continue
            new, old = (best + weights[word], word, position, before), live[word]
            if not old or new[0] >= old[0] - self._cost(old[2], position + 1, free[word + 1] - free[word]):
                live[word] = new
                if new[0] > most:
                    most = new[0]
            if new[0] >= least_mass:
                steps.append(new)
        return steps

    def _cost(self, start: int, end: int, free: int) -> float:
        """Of the foreign words between two positions."""
        between = end - start - 1
        if between <= free and between <= LONGEST_GAP:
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
        is_cut_off = position == self._end and len(matched) >= FEWEST_IF_CUT_OFF
        score = mass / (_mass_up_to(phrase, word) if is_cut_off else phrase.mass)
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
        if missing and phrase.troubles and set(phrase.troubles).issubset(missing):
            return "none of the words that say what went wrong"
        for word, position in matched.items() if last - first >= len(matched) else ():
            is_tight = word - 1 in matched and phrase.slack[word] == Slack.NONE
            if is_tight and not _NEGATIONS.isdisjoint(self.words[matched[word - 1] + 1 : position]):
                return "a negation that the signature lacks"
        return None


def is_foreign(word: str, catalog: Catalog) -> bool:
    """Whether a word can only interrupt a phrase. Which such word a message has makes no difference to its hits."""
    if catalog.has_word(word) or is_code(word) or is_name(word) or word in _NEGATIONS:
        return False
    return not catalog.misspelt_as(word)


@lru_cache(maxsize=10_000)
def _is_required(word: str) -> bool:
    return is_name(word) or word.startswith(("#count", "#matched"))


@lru_cache(maxsize=10_000)
def _tells_of_trouble(word: str) -> bool:
    return word in _NEGATIONS or is_alarming(word)


def _mass_up_to(phrase: WeightedPhrase, word: int) -> float:
    """The mass to be expected of a message that was cut short after this word."""
    return phrase.mass - sum(phrase.weights[word + 1 :]) * (1 - _CUT_OFF_SHARE)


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
