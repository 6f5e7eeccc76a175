"""Keeping what no case explained: redacted, cut down to the lines that matter, and grouped by fault."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Indel

from kb.analyze import diagnose
from kb.cases.compose import telling_lines
from kb.detect.finding import GUESSED
from kb.detect.job_output import PROGRAM_ERROR
from kb.index.catalog import Catalog
from kb.model.diagnosis import Diagnosis, Match
from kb.model.document import Document
from kb.parsing.tokens import is_code, is_value, tokenize
from kb.privacy import SHARING
from kb.review.excerpts import clip, excerpt
from kb.store.usage import MOST_MISSES, UsageWriter

_TITLE_BYTES = 200
_COMPARED_BYTES = 600
_SAME_FAULT = 0.76  # the share of words in common: one word in five may differ, but not one in four
_QUOTED_NAME = re.compile(r"""(?<!\w)['"`][^\s'"`]+['"`]""")


class Miss(NamedTuple):
    title: str
    example: str
    wordings: list[list[str]]  # the words of each line that states the fault


def is_miss(diagnosis: Diagnosis) -> bool:
    """Whether something is wrong that no case explains. A general case, a symptom or a guess may leave that so."""
    if diagnosis.verdict in ("unknown", "clean"):
        return diagnosis.verdict == "unknown"
    first = diagnosis.matches[0]
    is_more_said = diagnosis.verdict == "possible" or bool(diagnosis.unexplained) or first.id == PROGRAM_ERROR
    return _is_vague(first) and is_more_said


@lru_cache(maxsize=MOST_MISSES)
def is_answered(example: str, catalog: Catalog) -> bool:
    """Whether a case now explains these lines, as a fault or as harmless."""
    diagnosis = diagnose([Document("-", example)], catalog, top=1)
    if diagnosis.verdict in ("unknown", "clean"):
        return bool(diagnosis.harmless) and not diagnosis.unexplained
    first = diagnosis.matches[0]
    # Out of their log, the lines may fit a general case by a code alone, which leaves the reason as unknown as it was.
    quoted = {number for one in first.evidence for number in range(one.line, one.end_line + 1)}
    return not _is_vague(first) or (not is_miss(diagnosis) and len(quoted) > example.count("\n"))


def miss_in(paste: str, catalog: Catalog) -> Miss | None:
    """What may be kept of a paste that was a miss; None if no line of it states a fault."""
    log = SHARING.clean(paste)  # whole, as a name that one line gives away is removed from all
    diagnosis = diagnose([Document("-", log)], catalog, top=1)
    stating = telling_lines(log, catalog)
    sentences = [line.signature for line in stating] or [line.text for line in diagnosis.unexplained[:1]]
    if not sentences:
        return None
    # The close cases of an unknown answer are only guesses, but a general match shows the event around the fault.
    context = diagnosis.matches[0].evidence if diagnosis.verdict in ("match", "possible") else []
    example = excerpt(log, [*stating, *diagnosis.unexplained, *context])
    return Miss(clip(" ".join(sentences[0].split()), _TITLE_BYTES), example, [_words(text) for text in sentences])


def keep_misses(misses: Iterable[Miss], writer: UsageWriter) -> None:
    """Count each with the known miss of the same fault, or else as a new one."""
    known = writer.miss_words()
    for miss in misses:
        gap_id = _same_fault(miss, known) or _new_id(miss.wordings[0])
        known.setdefault(gap_id, miss.wordings[0])
        writer.count_miss(gap_id, miss.wordings[0], miss.title, miss.example)


def _is_vague(match: Match) -> bool:
    return match.general or match.kind == "symptom" or match.score <= GUESSED


def _words(sentence: str) -> list[str]:
    """Without what differs between two reports of one fault: paths, hosts, numbers, quoted and numbered names."""
    tokens = (token.text for token in tokenize(_QUOTED_NAME.sub(" ", clip(sentence, _COMPARED_BYTES))))
    return [word for word in tokens if is_code(word) or not (is_value(word) or any(map(str.isdigit, word)))]


def _same_fault(miss: Miss, known: Mapping[str, list[str]]) -> str | None:
    for words in miss.wordings:
        close = process.extract(words, known, scorer=Indel.normalized_similarity, score_cutoff=_SAME_FAULT, limit=None)
        for other, _, gap_id in close:
            if _codes(other) == _codes(words):
                return gap_id
    return None


def _codes(words: Sequence[str]) -> set[str]:
    """These tell faults apart however alike the rest is, as errno 2 does from errno 13."""
    return set(filter(is_code, words))


def _new_id(words: Sequence[str]) -> str:
    return f"miss:{hashlib.sha256(' '.join(words).encode()).hexdigest()[:10]}"
