"""Occurrences added up, in bounded memory, and still apart enough to be folded later."""

from collections.abc import Iterable

from kb.model.classad import Attribute, quoted
from kb.model.diagnosis import Skipped
from kb.model.job import ENDED, Job
from kb.parsing.jobs import JobNamer, job_after, mark_earlier, outdated
from kb.scan.meanings import title_of
from kb.scan.occurrences import OWN_WORDS, Meaning, Occurrence, StoredFinding
from kb.scan.shapes import abridged

MOST_OCCURRENCES = 300_000
MOST_UNEXPLAINED = 2000
_MOST_QUOTED_BYTES = 16 * 1024 * 1024
_MOST_WAITING = 200  # records of a starter that has not named its job yet
_OTHER_ERRORS, _OTHER_ERRORS_TITLE = f"{OWN_WORDS}other", "Other errors, too varied to list"


class Tally:
    def __init__(self, since: int | None = None) -> None:
        self.since = since
        self.by_job: dict[str | None, list[Occurrence]] = {None: []}
        self.titles: dict[str, str] = {}  # by group
        self.global_logs: set[str] = set()
        self.skipped: list[Skipped] = []
        self.files = 0
        self.is_coarse = False  # whether it ran out of room for job ids
        self._repeats: dict[tuple[object, ...], Occurrence] = {}
        self._size = self._quoted = self._unexplained = 0

    def add(self, new: Occurrence) -> None:
        if self.since is not None and new.last is not None and new.last < self.since:
            new.meaning = new.meaning._replace(findings=())  # its step is still part of the job's life
        if self._size >= MOST_OCCURRENCES and not self.is_coarse:
            self._make_room()
        if self.is_coarse and (new.job not in self.by_job or self._size >= MOST_OCCURRENCES * 1.1):
            new.job, new.user, new.host = None, "", ""
        meaning = new.meaning
        if not (meaning.findings or (meaning.step and new.job)):
            return
        is_first = False
        for finding in meaning.findings:
            if finding.group not in self.titles:
                is_first = self._add_group(finding, new)
        if not (meaning.step and new.job):
            minute = new.minute if self._size < MOST_OCCURRENCES * 1.2 else None
            known = self._repeats.setdefault((new.meaning, new.file, minute, new.job, new.user, new.host), new)
            if known is not new:
                known.count, known.place, known.last = known.count + new.count, new.place, new.last or known.last
                return
        new.text = abridged(new.text) if is_first or self._quoted < _MOST_QUOTED_BYTES else b""
        self._quoted += len(new.text)
        self._size += 1
        self.by_job.setdefault(new.job, []).append(new)

    def jobs(self, names: Iterable[str | None]) -> dict[str, Job]:
        """What became of these jobs, where events or a listing show it. What is outdated is dropped from the tally."""
        jobs = {name: job for name in names if name and (job := _job(name, self.by_job[name]))}
        if any(job.transitions[0].step == "submitted" or job.state == "removed" for job in jobs.values()):
            mark_earlier(jobs, self.global_logs)
        return jobs

    def _add_group(self, finding: StoredFinding, new: Occurrence) -> bool:
        if finding.group.startswith(OWN_WORDS):
            if self._unexplained >= MOST_UNEXPLAINED:
                other = StoredFinding(_OTHER_ERRORS, finding.case, _OTHER_ERRORS_TITLE, *finding[3:])
                origin, findings, step, _, holds, cue = new.meaning
                findings = tuple([other if one is finding else one for one in findings])
                new.meaning, finding = Meaning(origin, findings, step, "", holds, cue), other
            self._unexplained += 1
        is_first = finding.group not in self.titles
        if is_first:
            self.titles[finding.group] = title_of(finding.title) if finding.group[0] == OWN_WORDS else finding.title
        return is_first

    def _make_room(self) -> None:
        """Forget the jobs that have succeeded. If that is not enough, new jobs are counted without their ids."""
        for name, own in list(self.by_job.items()):
            if name and own[-1].meaning.step == "succeeded":
                self._size -= len(self.by_job.pop(name))
        self._repeats = {key: known for key, known in self._repeats.items() if known.job in self.by_job}
        self.is_coarse = self._size > MOST_OCCURRENCES * 0.8


def _job(name: str, own: list[Occurrence]) -> Job | None:
    if len(own) > 1:
        _keep_fullest_history(own)
    events = [(one.moment, one.meaning.step) for one in own if one.meaning.origin in ("event", "listing")]
    if not events:
        return None
    if len(events) > 1 and (dropped := outdated(events)):
        own[:] = [one for one in own if one.moment not in dropped]
        events = [event for event in events if event[0] not in dropped]
    job = job_after(name, events)
    for one in own:
        if one.dag_node or one.stderr or one.meaning.holds:
            stated = {"DAGNodeName": one.dag_node, "Err": one.stderr, "NumHolds": one.meaning.holds}
            for attribute, value in stated.items():
                if value:
                    job.ad.set(Attribute(attribute, quoted(str(value)), one.file, one.line))
    return job if job.transitions else None


def _keep_fullest_history(own: list[Occurrence]) -> None:
    """Two listings of a job that has ended tell of one end. From a few columns alone, it may seem to be another."""
    ends = [one for one in own if one.meaning.origin == "listing" and one.meaning.step in ENDED]
    if len(ends) > 1:
        fullest = min(ends, key=lambda one: (one.last is None, not one.host, one.file))
        others = {one.file for one in ends if one.user in (fullest.user, "") or not fullest.user} - {fullest.file}
        own[:] = [one for one in own if one.file not in others or one.meaning.origin != "listing"]


class FileTracker:
    """Adds the occurrences of one file in order, with the jobs that their neighbours show."""

    def __init__(self, tally: Tally) -> None:
        self._tally = tally
        self._namer: JobNamer[Occurrence] = JobNamer()
        self._delayed: list[Occurrence] = []  # until their job is known, or cannot be
        self._has_omission = False

    def add(self, occurrences: Iterable[Occurrence]) -> None:
        for one in occurrences:
            origin = one.meaning.origin
            if origin == "record":
                self._namer.see(one, one.meaning.cue)
                self._delayed.append(one)
                if not self._namer.waiting or len(self._delayed) >= _MOST_WAITING:
                    self.flush()
            elif origin == "global_log_header":
                self._tally.global_logs.add(one.file)
            elif origin != "omission":
                self._tally.add(one)
            elif not self._has_omission:
                self._has_omission = True
                self._tally.skipped.append(Skipped(one.file, one.text.decode()))

    def flush(self) -> None:
        for one in self._delayed:
            self._tally.add(one)
        self._delayed, self._namer.waiting = [], []
