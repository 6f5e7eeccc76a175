"""Sightings added up, in bounded memory, and still apart enough to be folded later."""

from collections.abc import Iterable
from dataclasses import dataclass
from sys import intern
from typing import NamedTuple

from kb.scan.kinship import Kinship
from kb.scan.sightings import Role, Sighting, abridged, is_unexplained, unexplained_key
from kb.scan.sources import Skipped

MOST_ENTRIES = 150_000
MOST_SIGNATURES = 2000
_MOST_QUOTED_BYTES = 16 * 1024 * 1024
_MOST_RUNNING = 100_000
_MOST_WAITING = 200  # sightings of a starter that has not named its job yet
_JUST_BEFORE = 6  # lines by which a specific cause may precede the general report of it
_OTHER_ERRORS = unexplained_key("other")


class Key(NamedTuple):
    fault: str
    role: Role
    wording: str
    is_sure: bool
    follows: str  # the specific cause just before this general one
    file: str
    minute: int | None
    job: str
    user: str
    host: str


class Moment(NamedTuple):
    file: str
    line: int
    time: int | None

    def is_after(self, other: "Moment") -> bool:
        if self.file == other.file:
            return self.line > other.line
        return (self.time or 0) > (other.time or 0)


@dataclass(slots=True)
class Tally:
    count: int
    first: int | None
    last: int | None
    line: int
    last_line: int
    text: bytes  # of `line`; may be empty


class Entry(NamedTuple):
    key: Key
    tally: Tally

    @property
    def moment(self) -> Moment:
        return Moment(self.key.file, self.tally.last_line, self.tally.last)


class Release(NamedTuple):
    moment: Moment
    is_removal: bool  # which ends a hold only if there was one


class Ledger:
    def __init__(self, since: int | None = None) -> None:
        self.entries: dict[Key, Tally] = {}
        self.titles: dict[str, str] = {}
        self.releases: dict[str, Release] = {}
        self.skipped: list[Skipped] = []
        self.files = 0
        self.is_coarse = False  # whether it ran out of room for job ids
        self._since = since
        self._quoted = 0
        self._signatures = 0

    def add(self, key: Key, tally: Tally, title: str) -> None:
        if self._since is not None and tally.last is not None and tally.last < self._since:
            return
        known = self.entries.get(key)
        if known is None:
            key = self._fitted(key)
            known = self.entries.get(key)
        if known:
            known.count += tally.count
            known.last_line = tally.last_line
            if known.first is None or known.last is None:
                known.first, known.last = tally.first, tally.last
            elif tally.first is not None and tally.last is not None:
                known.first, known.last = min(known.first, tally.first), max(known.last, tally.last)
            return
        is_quoted = self._quoted < _MOST_QUOTED_BYTES or key.fault not in self.titles
        tally.text = abridged(tally.text) if is_quoted else b""
        self._quoted += len(tally.text)
        if key.fault not in self.titles:
            self._signatures += is_unexplained(key.fault)
            self.titles[key.fault] = "Other errors, too varied to list" if key.fault == _OTHER_ERRORS else title
        self.entries[key] = tally

    def release(self, job: str, release: Release) -> None:
        known = self.releases.get(job)
        if known is None and len(self.releases) >= MOST_ENTRIES:
            self.is_coarse = True
        elif known is None or release.moment.is_after(known.moment):
            self.releases[job] = release

    def _fitted(self, key: Key) -> Key:
        """As room runs out, a new entry gives up its signature, then its names, then its minute, but still counts."""
        if self._signatures >= MOST_SIGNATURES and key.fault not in self.titles and is_unexplained(key.fault):
            key = key._replace(fault=_OTHER_ERRORS, wording="")
        if len(self.entries) >= MOST_ENTRIES:
            self.is_coarse = True
            key = key._replace(job="", user="", host="", wording="")
        return key._replace(minute=None) if len(self.entries) >= MOST_ENTRIES * 1.2 else key


class Clerk:
    """Enters the sightings of one file, in order, with what earlier lines of that file said about their jobs."""

    def __init__(self, ledger: Ledger, kinship: Kinship, file: str) -> None:
        self._ledger = ledger
        self._kinship = kinship
        self._file = file
        self._nodes: dict[str, str] = {}
        self._held: set[str] = set()
        self._cause: Sighting | None = None
        self._job = ""  # of the starter that is writing
        self._waiting: list[Sighting] | None = None  # for that starter to name its job
        self._is_shared = False  # by several starters at once
        self._has_omission = False

    def enter(self, sightings: Iterable[Sighting]) -> None:
        for sighting in sightings:
            if sighting.fault.key:
                self._enter_or_wait(sighting)
            elif sighting.role in ("starter", "started", "shared"):
                self._name_job(sighting.job)
                self._is_shared |= sighting.role == "shared"
                self._waiting = [] if sighting.role == "started" and not self._is_shared else None
            elif sighting.role == "omission" and not self._has_omission:
                self._has_omission = True
                self._ledger.skipped.append(Skipped(self._file, sighting.text.decode()))
            elif sighting.job:
                self._move(sighting)

    def _enter_or_wait(self, sighting: Sighting) -> None:
        """A starter whose job never starts names it, if at all, only in the error with which it gives up."""
        if self._waiting is not None:
            if not sighting.job and len(self._waiting) < _MOST_WAITING:
                self._waiting.append(sighting)
                return
            self._name_job(sighting.job)
        self._enter_fault(sighting if sighting.job or not self._job else sighting._replace(job=self._job))

    def _name_job(self, job: str) -> None:
        for sighting in self._waiting or ():
            self._enter_fault(sighting._replace(job=job))
        self._job, self._waiting = job, None

    def _enter_fault(self, sighting: Sighting) -> None:
        (fault, title, is_sure, wording), role, line, text, time, job, user, host = sighting
        kind, follows = self._kinship[fault].kind, ""
        if kind == "cause" and is_sure:
            self._cause = sighting
        elif kind == "general" and role == "record" and self._cause and _closely_follows(sighting, self._cause):
            follows = self._cause.fault.key
        if role == "held" and len(self._held) < MOST_ENTRIES:
            self._held.add(job)
        host = intern(host or self._nodes.get(job, ""))
        minute = None if time is None else time // 60
        key = Key(fault, role, wording, is_sure, follows, self._file, minute, job, intern(user), host)
        self._ledger.add(key, Tally(1, time, time, line, line, text), title)

    def _move(self, sighting: Sighting) -> None:
        job, role = sighting.job, sighting.role
        if role in ("released", "removed") or job in self._held:
            is_removal = role == "removed" and job not in self._held
            self._ledger.release(job, Release(Moment(self._file, sighting.line, sighting.time), is_removal))
            self._held.discard(job)
        self._nodes.pop(job, None)
        if role == "running" and len(self._nodes) < _MOST_RUNNING:
            self._nodes[job] = intern(sighting.host)


def name_in_report(file: str, report: str) -> str:
    """Each machine has a StartLog, and each day an EventLog. Their line numbers must not be compared."""
    return file if "\0" in file else f"{file}\0{report}"


def shown_name(file: str) -> str:
    return file.partition("\0")[0]


def _closely_follows(later: Sighting, earlier: Sighting) -> bool:
    is_same_job = later.job == earlier.job or not (later.job and earlier.job)
    return is_same_job and later.line - earlier.line <= _JUST_BEFORE
