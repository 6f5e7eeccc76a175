"""From a ledger to what counts: each failure once, under its cause, and only jobs that are still held."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import reduce

from kb.scan.echoes import Echoes, take_echoes
from kb.scan.kinship import Kinship
from kb.scan.ledger import Entry, Key, Ledger, Release, Tally

_SAME_FAILURE = 60  # seconds
_RECOVERY = 5  # seconds by which a symptom may trail the line that excuses it


@dataclass
class Folded:
    counted: dict[str, list[Entry]] = field(default_factory=lambda: defaultdict(list))  # by fault
    symptoms: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))  # messages, by cause
    echoes: Echoes = field(default_factory=dict)
    no_longer_held: int = 0


def fold(ledger: Ledger, kinship: Kinship) -> Folded:
    entries = list(map(Entry._make, ledger.entries.items()))
    folder = _Folder(kinship, entries)
    by_job: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_job[entry.key.job].append(entry)
    folder.fold_nameless(by_job.pop("", []))
    for job, own in by_job.items():
        folder.fold_job(own, ledger.releases.get(job))
    folder.folded.echoes = take_echoes(folder.folded.counted, ledger, kinship)
    return folder.folded


class _Folder:
    def __init__(self, kinship: Kinship, entries: list[Entry]) -> None:
        self.folded = Folded()
        self._kinship = kinship
        # By minute, or by file where there are no times: the last entry of each fault, with a job and without.
        self._present: dict[object, dict[tuple[str, bool, str], Entry]] = defaultdict(dict)
        self._files_with_jobs: dict[tuple[object, str], set[str]] = defaultdict(set)
        for entry in entries:
            key = entry.key
            kind = kinship[key.fault].kind
            if key.job and kind != "unexplained":
                self._files_with_jobs[_slots(key)[0], key.fault].add(key.file)
            if key.is_sure and kind != "unexplained" and key.role != "listed":
                self._present[_slots(key)[0]][key.fault, bool(key.job), key.file if kind == "harmless" else ""] = entry

    def fold_nameless(self, entries: list[Entry]) -> None:
        """Without a job id, time has to tell what belongs together."""
        holds = {(key.fault, key.file) for key, _ in entries if key.role == "held"}  # from a ledger that ran full
        for entry in entries:
            key = entry.key
            if key.role in ("listed", "held"):
                self.folded.counted[key.fault].append(entry)
                continue
            tellers = (self._files_with_jobs.get((slot, key.fault), ()) for slot in _slots(key))
            is_retold = (key.fault, key.file) in holds or any(file != key.file for files in tellers for file in files)
            if not is_retold and not self._is_absorbed(entry, self._nearby(key)):
                self.folded.counted[key.fault].append(entry)

    def fold_job(self, entries: list[Entry], release: Release | None) -> None:
        holds = _listed_once([entry for entry in entries if entry.key.role == "listed"])
        was_held = any(entry.key.role == "held" for entry in entries)
        if release and (was_held or not release.is_removal):
            entries = [entry for entry in entries if entry.moment.is_after(release.moment)]
        if not holds and (events := [entry for entry in entries if entry.key.role == "held"]):
            key, tally = reduce(lambda last, entry: entry if entry.moment.is_after(last.moment) else last, events)
            holds = [Entry(key, Tally(1, tally.last, tally.last, tally.line, tally.last_line, tally.text))]
        self.folded.no_longer_held += was_held and not holds

        others = [entry for entry in entries if entry.key.role not in ("listed", "held")]
        witnesses = list({entry.key.fault: entry for entry in others if entry.key.is_sure}.values())
        for hold in holds:
            others = self._fold_hold(hold, others, witnesses)
        standing = [
            entry
            for entry in others
            if not self._is_absorbed(
                entry, [*witnesses, *(near for near in self._nearby(entry.key) if not near.key.job)]
            )
        ]
        for entry in _told_once(standing):
            self.folded.counted[entry.key.fault].append(entry)

    def _fold_hold(self, hold: Entry, others: list[Entry], witnesses: list[Entry]) -> list[Entry]:
        """Count a held job once, under the deepest cause that any log gives. Returns what is left of the others."""
        kinship, reason = self._kinship, hold.key.fault

        def is_behind_it(witness: Entry) -> bool:
            fault = witness.key.fault
            if kinship[reason].kind == "unexplained":
                return kinship[fault].kind == "cause" and kinship.leads_to_hold(fault) and _coincide(witness, hold)
            return kinship[fault].kind != "harmless" and kinship.accounts_for(fault, reason)

        key, tally = hold
        if cause := self._first(filter(is_behind_it, witnesses)):
            self.folded.symptoms[cause.key.fault][reason] += tally.count
            key = key._replace(fault=cause.key.fault, file=cause.key.file, is_sure=True)
            tally = Tally(tally.count, tally.first, tally.last, cause.tally.line, cause.tally.line, cause.tally.text)
        if host := not key.host and next((other.key.host for other in others if other.key.role == "event"), ""):
            key = key._replace(host=host)
        self.folded.counted[key.fault].append(Entry(key, tally))

        left = []
        for other in others:
            fault, kind = other.key.fault, kinship[other.key.fault].kind
            is_its_story = (
                other.key.role == "event" or kind == "symptom" or (kind != "unexplained" and _coincide(other, hold))
            )
            if not (is_its_story or fault in (key.fault, reason) or kinship.accounts_for(key.fault, fault)):
                left.append(other)
            elif fault != key.fault and kind != "harmless":
                self.folded.symptoms[key.fault][fault] += other.tally.count
        return left

    def _is_absorbed(self, entry: Entry, witnesses: Iterable[Entry]) -> bool:
        """Whether the entry is harmless, or another fault's symptom, in which case it is noted there."""
        kinship, key = self._kinship, entry.key

        def absorbs(witness: Entry) -> bool:
            if not kinship.accounts_for(witness.key.fault, key.fault):
                return False
            if kinship[witness.key.fault].kind != "harmless":
                return True
            is_related = witness.key.file == key.file or (bool(key.job) and witness.key.job == key.job)
            return is_related and (entry.tally.last or 0) <= (witness.tally.last or 0) + _RECOVERY

        if kinship[key.fault].kind == "harmless":
            return True
        witness = self._first(filter(absorbs, witnesses))
        if cause := witness.key.fault if witness else key.follows:
            self.folded.symptoms[cause][key.fault] += entry.tally.count
        return bool(cause)

    def _first(self, entries: Iterable[Entry]) -> Entry | None:
        return min(entries, key=lambda entry: self._kinship.order(entry.key.fault), default=None)

    def _nearby(self, key: Key) -> Iterator[Entry]:
        for slot in _slots(key):
            if slot in self._present:
                yield from self._present[slot].values()


def _slots(key: Key) -> tuple[object, ...]:
    return (key.file,) if key.minute is None else (key.minute, key.minute - 1, key.minute + 1)


def _coincide(one: Entry, other: Entry) -> bool:
    times = one.tally.last, other.tally.last
    return times[0] is None or times[1] is None or abs(times[0] - times[1]) <= _SAME_FAILURE


def _listed_once(entries: list[Entry]) -> list[Entry]:
    """An id in two listings is one job, unless its owners differ. Twice in one listing, it is two schedds' jobs."""
    if len(entries) < 2:
        return entries
    anyone = next((entry.key.user for entry in entries if entry.key.user), "")
    return _fullest((entry.key.user or anyone, entry.key.file, entry) for entry in entries)


def _told_once(entries: list[Entry]) -> list[Entry]:
    """Each failure of a job is told in several wordings and logs. The wording that occurs most counts the failures."""
    return _fullest(
        (entry.key.fault, (entry.key.wording, entry.key.role == "event" and entry.key.file), entry) for entry in entries
    )


def _fullest(rows: Iterable[tuple[str, object, Entry]]) -> list[Entry]:
    """For each subject, the entries of the teller that has most to tell."""
    subjects: dict[str, dict[object, list[Entry]]] = {}
    for subject, teller, entry in rows:
        subjects.setdefault(subject, {}).setdefault(teller, []).append(entry)
    return [
        entry
        for tellers in subjects.values()
        for entry in max(tellers.values(), key=lambda told: sum(entry.tally.count for entry in told))
    ]
