"""Errors that no case explains, but that only accompany a known cause: "Failed to start main job".

Taking an independent error for an echo is the worse mistake, so place, time, words and frequency must all agree.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from kb.scan.kinship import Kinship
from kb.scan.ledger import Entry, Ledger

_BEFORE, _AFTER = 15, 60  # seconds around the cause, for an error of the same job
_LINES, _SECONDS = 6, 1  # from the cause, where neither names a job
_MOST_STRANGE_WORDS = 1  # which may be a name
_LEAST_SHARE = 0.1  # of a cause's failures. An error that few of them have is news.

Echoes = dict[str, dict[str, list[Entry]]]  # by cause, then by error


def take_echoes(counted: dict[str, list[Entry]], ledger: Ledger, kinship: Kinship) -> Echoes:
    """Move the echoes out of `counted`."""
    errors = [
        fault
        for fault, entries in counted.items()
        if kinship[fault].kind == "unexplained"
        and any(key.role == "record" for key, _ in entries)
        and kinship.strange_words(ledger.titles[fault]) <= _MOST_STRANGE_WORDS
    ]
    echoes: Echoes = defaultdict(dict)
    if not errors:
        return echoes
    causes = _Causes(counted, ledger, kinship)
    for error in errors:
        found: dict[str | None, list[Entry]] = defaultdict(list)
        for entry in counted[error]:
            found[causes.behind(entry)].append(entry)
        apart = found.pop(None, [])
        if _total(apart) * 2 >= _total(counted[error]):  # it happens anyway, and sometimes beside a cause
            continue
        for cause, entries in found.items():
            if cause and _total(entries) >= _LEAST_SHARE * causes.failures(cause, {key.file for key, _ in entries}):
                echoes[cause][error] = entries
            else:
                apart += entries
        if apart:
            counted[error] = apart
        else:
            del counted[error]
    return echoes


class _Causes:
    """Every telling of the specific causes that count."""

    def __init__(self, counted: dict[str, list[Entry]], ledger: Ledger, kinship: Kinship) -> None:
        self._kinship, self._titles = kinship, ledger.titles
        causes = {fault: entries for fault, entries in counted.items() if kinship[fault].kind == "cause"}
        self._totals = {fault: _total(entries) for fault, entries in causes.items()}
        self._told: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)  # by cause and file, then by wording
        self._by_job: dict[str, list[Entry]] = defaultdict(list)
        self._by_minute: dict[tuple[str, int | None], list[Entry]] = defaultdict(list)
        for entries in causes.values():
            for entry in entries:
                if entry.key.job and entry.key.is_sure:
                    self._by_job[entry.key.job].append(entry)
        for key, tally in ledger.entries.items():
            if key.fault in causes and key.is_sure:
                self._told[key.fault, key.file][key.wording] += tally.count
                if key.job in self._by_job:
                    self._by_job[key.job].append(Entry(key, tally))
                elif not key.job and key.role == "record":
                    self._by_minute[key.file, key.minute].append(Entry(key, tally))
        self._spans = {job: _minutes(entries) for job, entries in self._by_job.items()}

    def behind(self, error: Entry) -> str | None:
        if error.key.role != "record":
            return None
        found = self._of_its_job(error) if error.key.job else self._beside(error)
        return min(found, key=self._kinship.order, default=None)

    def failures(self, cause: str, files: set[str]) -> int:
        """As these files tell them: a scan may have the logs of only one node."""
        return sum(max(self._told[cause, file].values(), default=0) for file in files) or self._totals[cause]

    def _of_its_job(self, error: Entry) -> Iterator[str]:
        key, tally = error
        if key.minute is None or tally.first is None or tally.last is None:
            return
        for minute in range(key.minute - 2, key.minute + 2):
            for cause, first, last in self._spans.get(key.job, {}).get(minute, ()):
                if first - _BEFORE <= tally.first and tally.last <= last + _AFTER:
                    yield cause

    def _beside(self, error: Entry) -> Iterator[str]:
        """A daemon does many things at once, so the two must also be about the same thing."""
        key = error.key
        minutes = (None,) if key.minute is None else range(key.minute - 1, key.minute + 2)
        near: list[set[str]] = [set(), set()]
        for cause in (cause for minute in minutes for cause in self._by_minute.get((key.file, minute), ())):
            if _may_be_same(key.host, cause.key.host) and _may_be_same(key.user, cause.key.user):
                for found, (line, time) in zip(near, _ends(error), strict=True):
                    if any(abs(line - at) <= _LINES and abs(time - then) <= _SECONDS for at, then in _ends(cause)):
                        found.add(cause.key.fault)
        return (cause for cause in near[0] & near[1] if self._kinship.shares_a_word(cause, self._titles[key.fault]))


def _minutes(entries: list[Entry]) -> dict[int, set[tuple[str, int, int]]]:
    spans: dict[int, set[tuple[str, int, int]]] = defaultdict(set)
    for key, tally in entries:
        if tally.first is not None and tally.last is not None:
            rounding = 59 if key.role == "listed" and tally.last % 60 == 0 else 0  # `condor_q -hold` has no seconds
            spans[tally.first // 60].add((key.fault, tally.first, tally.last + rounding))
    return spans


def _ends(entry: Entry) -> tuple[tuple[int, int], ...]:
    return (entry.tally.line, entry.tally.first or 0), (entry.tally.last_line, entry.tally.last or 0)


def _may_be_same(one: str, other: str) -> bool:
    return one == other or not (one and other)


def _total(entries: Iterable[Entry]) -> int:
    return sum(tally.count for _, tally in entries)
