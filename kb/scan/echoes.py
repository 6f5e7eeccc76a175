"""Errors that no case explains, but that only accompany a known cause: "Failed to start main job".

Taking an independent error for an echo is the worse mistake, so job or place, time, words and frequency must agree.
"""

from collections import defaultdict

from kb.index.catalog import Catalog
from kb.parsing.tokens import tokenize
from kb.patterns import regex
from kb.scan.counting import Counted, Counts
from kb.scan.occurrences import Occurrence

_SECONDS = 60  # from the cause, for an error of the same job
_LINES = 6  # from the cause, where the error names no job
_MOST_STRANGE_WORDS = 1  # which may be a name
_LEAST_SHARE = 0.1  # of a cause's failures. An error that few of them have is news.
_PLACEHOLDER = regex(r"<\w*>?")
_PLAIN_WORD = regex(r"[A-Za-z][a-z]+|[A-Z]+")  # not the name of a function or class

Echoes = dict[str, dict[str, list[Counted]]]  # by cause, then by error


def take_echoes(counts: Counts, titles: dict[str, str], catalog: Catalog) -> Echoes:
    """Move the echoes out of the groups."""
    groups = counts.groups
    echoes: Echoes = defaultdict(dict)
    errors = [group for group in groups if not counts.cases[group]]
    causes: dict[object, list[tuple[str, Occurrence]]] = defaultdict(list)
    for group in sorted(groups) if errors else ():
        if (case := catalog.case(counts.cases[group])) and case.kind == "cause":
            for counted in groups[group]:
                for one in {counted.occurrence, counted.example}:
                    for scene in {_scene(one), (one.file, one.minute)}:
                        causes[scene].append((group, one))
    for error in errors:
        found: dict[str | None, list[Counted]] = defaultdict(list)
        for counted in groups[error]:
            one = counted.occurrence
            found[next((cause for cause, other in causes.get(_scene(one), ()) if _is_beside(one, other)), None)].append(
                counted
            )
        apart = found.pop(None, [])
        happens_anyway = _total(apart) * 2 >= _total(groups[error])  # and only sometimes beside a cause
        if happens_anyway or not _has_familiar_words(titles[error], catalog):
            continue
        for cause, beside in found.items():
            if cause and _total(beside) >= _LEAST_SHARE * _total(groups[cause]):
                echoes[cause][error] = beside
            else:
                apart += beside
        groups[error] = apart
        if not apart:
            del groups[error]
    return echoes


def _scene(one: Occurrence) -> object:
    return one.job or (one.file, one.minute)


def _is_beside(error: Occurrence, cause: Occurrence) -> bool:
    seconds = abs((error.last or 0) - (cause.last or 0))
    return seconds <= _SECONDS if error.job else seconds <= 1 and abs(error.place - cause.place) <= _LINES


def _has_familiar_words(title: str, catalog: Catalog) -> bool:
    """Whether nearly all words of a masked message are in some stock case or routine line."""
    text = _PLACEHOLDER.sub(" ", title)
    words = {word for word, start, end in tokenize(text) if word.isalpha() and _PLAIN_WORD.fullmatch(text, start, end)}
    return len(words - catalog.weights.keys()) <= _MOST_STRANGE_WORDS


def _total(counted: list[Counted]) -> int:
    return sum(one.times for one in counted)
