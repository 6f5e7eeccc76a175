"""Find the cases closest to a question in everyday words, by TF-IDF. There is no query language."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kb.index.search_terms import data_lines, meanings, stems, synonyms, take_codes, terms, without_small_words
from kb.model.case import Case, all_signatures
from kb.parsing.tokens import is_code, tokenize

_LONGEST_QUESTION = 2000  # characters
_LONGEST_PHRASE = 4  # words
# How much a term counts, by where a case has it.
_TITLE, _EVERYDAY, _CAUSE, _SIGNATURE, _FIX = 2.0, 2.0, 1.0, 0.7, 0.4
_SATURATION = 1.5
# How much a term counts, by how a question has it.
_SYNONYM, _PAIR, _MEANING, _CODE = 0.95, 0.25, 0.4, 2.0
_TITLE_COVERAGE = 1.0
_COMMONNESS = {"[very common]": 1.4, "[common]": 1.25}
_SELDOM_MEANT = 0.85
_AREAS_OF_FEW = ("grid", "sites", "workflows")  # whoever means one of these names the tool or site
_LEAST_SCORE = 0.1
_LEAST_SHARE_OF_BEST = 0.35


class Hit(NamedTuple):
    case: Case
    score: float  # from 0 to 1


class _Indexed(NamedTuple):
    counts: dict[str, float]  # term frequency, from 0 to 1
    title: frozenset[str]
    commonness: float


class _Wanted(NamedTuple):
    """One word, phrase or code of a question. The best of its spellings and synonyms counts, not their sum."""

    terms: dict[str, float]
    weight: float = 1.0


def search(cases: Sequence[Case], words: str) -> list[Case]:
    """Closest first; without words, all of them."""
    return [hit.case for hit in closest(cases, words)] if words.strip() else list(cases)


def closest(cases: Sequence[Case], question: str) -> list[Hit]:
    """Empty if the question shares no telling word with any case."""
    indexed = list(map(_indexed, cases))
    codes, rest = take_codes(question[:_LONGEST_QUESTION])
    wanted = [*_wanted_words(rest, indexed), *_wanted_codes(codes)]
    totals, most = [0.0] * len(cases), 0.0
    for each in wanted:
        best, idf = _best_of(each, cases, indexed)
        most += each.weight * idf
        for at, score in best.items():
            totals[at] += each.weight * score
    asked = {term for each in wanted for term in each.terms}
    hits = [
        Hit(case, 1.0 if case.id == question.strip() else _adjusted(total / most, each, asked))
        for case, each, total in zip(cases, indexed, totals, strict=True)
        if total
    ]
    hits.sort(key=lambda hit: -hit.score)
    if not hits or (hits[0].score < _LEAST_SCORE and _indexed(hits[0].case).title.isdisjoint(asked)):
        return []
    return [hit for hit in hits if hit.score >= hits[0].score * _LEAST_SHARE_OF_BEST]


def _best_of(wanted: _Wanted, cases: Sequence[Case], indexed: list[_Indexed]) -> tuple[dict[int, float], float]:
    """By position, the TF-IDF of the cases that have one of the terms; and the most that a case could get."""

    def idf(having: int) -> float:
        return math.log((len(cases) + 1) / (having + 0.5))

    found = {term: _frequencies(term, cases, indexed) for term in wanted.terms}
    own = next(iter(found))
    of_all, of_own = idf(len(set().union(*found.values()))), idf(len(found[own]))
    best: dict[int, float] = {}
    for term, counts in found.items():
        # A rare way to say a common thing is not as telling as its rarity suggests.
        weight = wanted.terms[term] * (min(idf(len(counts)), of_own) + of_all) / 2
        for at, count in counts.items():
            best[at] = max(best.get(at, 0), count * weight)
    return best, (of_own + of_all) / 2 if best or " " not in own else 0


def _adjusted(score: float, case: _Indexed, asked: set[str]) -> float:
    """A title that says little else than the question fits better, and the common fault is the likelier."""
    coverage = len(case.title & asked) / max(len(case.title), 1)
    bonus = (1 + _TITLE_COVERAGE * coverage) / (1 + _TITLE_COVERAGE)
    return score * bonus * case.commonness / max(_COMMONNESS.values())


def _wanted_words(text: str, indexed: list[_Indexed]) -> Iterator[_Wanted]:
    words = [_as_known(word, indexed) for word in stems(text)]
    found: dict[str, dict[str, float]] = {word: {word: 1.0} for word in without_small_words(words)}
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1):
            if others := synonyms().get(tuple(words[start:end])):
                # A phrase's synonyms stand in for its last word, or for itself where all its words are small.
                own = (without_small_words(words[start:end]) or [" ".join(words[start:end])])[-1]
                found[own] = found.get(own, {own: 1.0}) | {other: _SYNONYM for other in others if other != own}
    yield from map(_Wanted, found.values())
    for pair in dict.fromkeys(pairwise(without_small_words(words))):
        yield _Wanted({" ".join(pair): 1.0}, _PAIR)


def _wanted_codes(codes: list[str]) -> Iterator[_Wanted]:
    for code in dict.fromkeys(codes):
        same = list(meanings(code))
        yield _Wanted(dict.fromkeys([code, *filter(is_code, same)], 1.0), _CODE)
        for words in (meaning for meaning in same if not is_code(meaning)):
            yield from (_Wanted({word: 1.0}, _MEANING) for word in without_small_words(stems(words)))


def _as_known(word: str, indexed: list[_Indexed]) -> str:
    """The word, or if no case has it, the word of a title or the synonym that it is a slip for."""
    is_known = (word,) in synonyms() or not without_small_words([word]) or any(word in each.counts for each in indexed)
    if is_known or len(word) < 4 or not word.isalpha():
        return word
    known = Counter(other for each in indexed for other in each.title if other[0] == word[0])
    known.update(said[0] for said in synonyms() if said[0][0] == word[0])
    commonest_first = [other for other, _ in known.most_common() if len(other) > 4 or sorted(other) == sorted(word)]
    found = process.extractOne(word, commonest_first, scorer=OSA.distance, score_cutoff=1 + (len(word) > 8))
    return found[0] if found else word


def _frequencies(term: str, cases: Sequence[Case], indexed: list[_Indexed]) -> dict[int, float]:
    """By position, for the cases that have the term."""
    counts = map(_codes_of, cases) if is_code(term) else (each.counts for each in indexed)
    return {at: each[term] for at, each in enumerate(counts) if term in each}


@lru_cache(maxsize=50_000)
def _indexed(case: Case) -> _Indexed:
    commonness, everyday = _as_people_know_it(case)
    if case.layer != "stock":  # the site has met it
        commonness = max(_COMMONNESS.values())
    title = terms(f"{case.title}\n{case.id}")
    counts: Counter[str] = Counter()
    for weight, found in (
        (_TITLE, title),
        (_EVERYDAY, terms(take_codes(everyday)[1])),
        (_CAUSE, terms(f"{case.area} {case.kind} {case.cause} {case.advice or ''}")),
        (_SIGNATURE, terms(" ".join(all_signatures(case)))),
        (_FIX, terms(" ".join(case.fix))),
    ):
        counts.update(dict.fromkeys(found, weight))
    return _Indexed(
        {term: count / (count + _SATURATION) for term, count in counts.items()},
        frozenset(term for term in title if " " not in term),
        commonness * (_SELDOM_MEANT if case.kind == "harmless" or case.area in _AREAS_OF_FEW else 1),
    )


@lru_cache(maxsize=50_000)
def _codes_of(case: Case) -> dict[str, float]:
    """Apart from the words, since few questions name a code, and signatures are slow to tokenize."""
    printed = [token.text for text in all_signatures(case) if re.search(r"\d|:", text) for token in tokenize(text)]
    return (
        dict.fromkeys(take_codes(case.cause)[0], 0.5)
        | dict.fromkeys(filter(is_code, printed), 0.6)
        | dict.fromkeys(take_codes(f"{case.title}, {_as_people_know_it(case)[1]}")[0], 0.9)
    )


def _as_people_know_it(case: Case) -> tuple[float, str]:
    """How common the fault is, and its everyday words."""
    commonness, everyday = next(filter(None, map(_common_faults().get, (case.id, *case.former_ids))), (1.0, ""))
    return commonness, ", ".join([everyday, *case.questions])


@cache
def _common_faults() -> dict[str, tuple[float, str]]:
    faults, commonness = {}, 1.0
    for line in data_lines("common_faults.txt"):
        if line in _COMMONNESS:
            commonness = _COMMONNESS[line]
        else:
            case_id, _, everyday = line.partition(":")
            faults[case_id] = commonness, everyday
    return faults
