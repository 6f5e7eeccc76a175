"""From a tally to what counts: each failure once, under its cause. `kb.correlate` says what is over and what folds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kb.correlate.causes import fold
from kb.correlate.lifecycle import Recoveries, was_removed_for_a_fault
from kb.index.catalog import Catalog
from kb.model.job import Job
from kb.model.message import NOW, Moment
from kb.scan.occurrences import OWN_WORDS, Occurrence, StoredFinding
from kb.scan.tally import Tally

# Folding asks only whether two messages are close, so longer gaps are cut to these, and more stories are alike.
_FAR_PLACES, _FAR_SECONDS = 7, 61
_MOST_REMEMBERED = 20_000  # stories
_SOME_JOB = "0.0"
_ALONE = Moment("", 0, None)

# The messages of one job, or of one minute: the findings of each, whether it names the job, and its place and time.
_Story = tuple[tuple[tuple[StoredFinding, ...], bool, Moment], ...]


@dataclass(slots=True, eq=False)
class Counted:
    occurrence: Occurrence  # which gives the job, user and time
    example: Occurrence
    times: int
    is_sure: bool
    is_held: bool
    host: str


@dataclass
class Counts:
    groups: dict[str, list[Counted]] = field(default_factory=lambda: defaultdict(list))
    cases: dict[str, str] = field(default_factory=dict)  # of each group; empty for an error that no case explains
    symptoms: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))  # messages, by group
    runs: Counter[str] = field(default_factory=Counter)  # of jobs that have ended or are held, by node
    no_longer_held: int = 0
    earlier: int = 0  # jobs whose faults are all over


class _Root(NamedTuple):
    """A fault of a story, with the numbers of the occurrences that show it and its symptoms."""

    own: dict[int, StoredFinding]
    symptoms: dict[int, StoredFinding]
    best: int
    is_harmless: bool = False


def count(tally: Tally, catalog: Catalog) -> Counts:
    counter, nameless = _Counter(catalog), tally.by_job[None]
    holds = [one for one in nameless if one.meaning.step == "held"]
    records = [one for one in nameless if one.meaning.step != "held"]
    stories = {name: own for name, own in tally.by_job.items() if name}
    if holds:  # a row for many jobs only sums up what another listing gives in full
        listed = {(one.user, one.file) for own in stories.values() for one in own if _is_listed_as_held(one)}
        holds = [one for one in holds if not any(user == one.user and file != one.file for user, file in listed)]
    if not records:  # of most listed jobs nothing else is known, and then there is no life to work out
        alone = [name for name, own in stories.items() if len(own) == 1 and _is_listed_as_held(own[0])]
        holds += [stories.pop(name)[0] for name in alone]
    counter.count_holds(holds)
    jobs = tally.jobs(stories)
    present = {name: faults for name, own in stories.items() if (faults := counter.present(own, jobs.get(name)))}
    if records:
        times = _Times(present, nameless)
        episodes: dict[object, list[Occurrence]] = defaultdict(list)
        for one in records:
            if one.meaning.origin != "output" and (name := times.only_job(one)):  # no job was found to own that
                present[name].append(one)
            elif not times.is_told_elsewhere(one):
                episodes[one.file if one.last is None else one.minute].append(one)
        for own in episodes.values():
            counter.count_nameless(own, times.around(own))
    for name, own in present.items():
        counter.count_job(own, jobs.get(name), _node(stories[name]))
    return counter.counts


class _Times:
    """Without a job id, time has to tell what belongs together: the same minute, or one beside it."""

    def __init__(self, present: dict[str, list[Occurrence]], nameless: list[Occurrence]) -> None:
        self._jobs: dict[int | None, set[str]] = defaultdict(set)
        self._told: dict[int | None, dict[object, Occurrence]] = defaultdict(dict)  # the last of each kind
        for one in (*nameless, *(one for own in present.values() for one in own)):
            kind = one.meaning.findings, one.file, bool(one.job)
            self._told[one.minute][kind] = one
            if one.job:
                self._told[None][kind] = one  # what has no time may be of any time
                self._jobs[one.minute].add(one.job)
        self._jobs[None] = set(present)

    def only_job(self, one: Occurrence) -> str | None:
        """The one job that was in trouble then. As in a paste, what names no job is folded with its faults."""
        near = [self._jobs[minute] for minute in _minutes(one) if minute in self._jobs]
        jobs = set().union(*near) if all(len(names) == 1 for names in near) else ()
        return next(iter(jobs)) if len(jobs) == 1 else None

    def is_told_elsewhere(self, one: Occurrence) -> bool:
        """Whether another file has the same fault with a job id, or this file has the hold that the event led to."""
        groups = {finding.group for finding in one.meaning.findings if finding.case}
        return bool(groups) and any(
            (other.job and other.file != one.file) or (one.meaning.origin == "event" and other.meaning.step == "held")
            for other in self._near(one)
            if any(finding.group in groups for finding in other.meaning.findings)
        )

    def around(self, own: list[Occurrence]) -> list[Occurrence]:
        first, members = own[0], set(own)
        near = (other for other in self._near(first) if first.last is not None or other.file == first.file)
        return [other for other in near if other not in members and other.meaning.findings[0].case]

    def _near(self, one: Occurrence) -> Iterator[Occurrence]:
        return (other for minute in _minutes(one) if minute in self._told for other in self._told[minute].values())


class _Counter:
    def __init__(self, catalog: Catalog) -> None:
        self.counts = Counts()
        self._catalog = catalog
        self._is_over = Recoveries().is_over
        self._stories: dict[object, list[_Root]] = {}

    def present(self, own: list[Occurrence], job: Job | None) -> list[Occurrence]:
        """Those of a job's occurrences that show a fault which is not over."""
        faults = [one for one in own if one.meaning.findings]
        if job is None:
            return faults
        state = job.state
        if state not in ("idle", "running") and (node := _node(own)):
            self.counts.runs[node] += 1
        present = [
            one for one in faults if not self._is_over(job, None if one.meaning.origin == "output" else one.moment)
        ]
        self.counts.earlier += bool(faults) and not present
        self.counts.no_longer_held += state != "held" and any(one.meaning.step == "held" for one in faults)
        return present

    def count_job(self, story: list[Occurrence], job: Job | None, node: str) -> None:
        """A hold counts once, and any other fault as often as its commonest wording tells it."""
        roots = self._fold(story, job)
        all_holds = [at for at, one in enumerate(story) if one.meaning.step == "held"]
        for root in roots:
            finding, example = root.own[root.best], story[root.best]
            if holds := [at for at in all_holds if at in root.own or at in root.symptoms]:
                is_held = bool(job and job.state == "held") and holds[-1] == all_holds[-1]
                for at in _listed_once(holds, story) if is_held or not root.is_harmless else ():
                    own = root.own.get(at)
                    # Two schedds may hold jobs with one id for two reasons.
                    own, quoted = (own, story[at]) if own and own.group[0] == OWN_WORDS else (finding, example)
                    self._add(own, Counted(story[at], quoted, 1, own.is_sure, is_held, story[at].host or node))
            elif not (root.is_harmless or (all_holds and not finding.case and example.meaning.origin == "event")):
                timed = (story[at] for at in (*root.own, *root.symptoms) if story[at].job and story[at].last)
                named = next(timed, example)  # for lines that give no job or no time
                for one in _commonest_wording([story[at] for at in root.own]):
                    where = one if one.job and one.last else named if named.job else one
                    host = (node if where.job else "") or one.host
                    self._add(finding, Counted(where, example, one.count, finding.is_sure, False, host))
            for at, symptom in root.symptoms.items():
                self.counts.symptoms[finding.group][symptom.group] += story[at].count

    def count_holds(self, holds: list[Occurrence]) -> None:
        """Each is all that is known of its job."""
        counts, best = self.counts, dict[int, StoredFinding]()
        for one in holds:
            if one.meaning.findings:
                if not (finding := best.get(id(one.meaning))):
                    finding = best[id(one.meaning)] = self._fold([one], None)[0].own[0]
                self._add(finding, Counted(one, one, one.count, finding.is_sure, True, one.host))
        counts.runs.update(one.host for one in holds if one.host and one.job)

    def count_nameless(self, own: list[Occurrence], context: list[Occurrence]) -> None:
        """Each message counts, unless it is a symptom of a fault in it or around it."""
        story, members = [*own, *context], set(own)
        for root in self._fold(story, None):
            for at, finding in root.own.items():
                one = story[at]
                if one in members and not root.is_harmless:
                    self._add(finding, Counted(one, one, one.count, finding.is_sure, False, one.host))
            for at, symptom in root.symptoms.items():
                if story[at] in members:
                    self.counts.symptoms[root.own[root.best].group][symptom.group] += story[at].count

    def _add(self, finding: StoredFinding, counted: Counted) -> None:
        self.counts.groups[finding.group].append(counted)
        self.counts.cases[finding.group] = finding.case

    def _fold(self, story: list[Occurrence], job: Job | None) -> list[_Root]:
        """Sorts the story by time, and gives its faults. Thousands of jobs have the same story."""
        if len(story) == 1:
            messages: _Story = ((story[0].meaning.findings, True, _ALONE),)
        else:
            story.sort(key=lambda one: (one.moment.time or 0, one.file, one.place))
            messages = tuple(_as_folded(story))
        key = messages, bool(job and job.state == "removed" and was_removed_for_a_fault(job))
        if (roots := self._stories.get(key)) is None:
            if len(self._stories) >= _MOST_REMEMBERED:
                self._stories.clear()
            roots = self._stories[key] = list(self._roots(messages, job))
        return roots

    def _roots(self, messages: _Story, job: Job | None) -> Iterator[_Root]:
        """Each message goes to the first fault that has it, so that no job is counted twice for one hold."""
        findings, unexplained = [], defaultdict[str, dict[int, StoredFinding]](dict)
        shown = defaultdict[tuple[str, str | None], list[tuple[int, StoredFinding]]](list)
        for at, (own, has_job, moment) in enumerate(messages):
            for stored in own:
                finding = stored.placed(_SOME_JOB if has_job else None, moment, self._catalog)
                if finding.case:
                    findings.append(finding)
                    shown[finding.case.id, finding.job].append((at, stored))
                else:  # in a merged report, it may also be of a case that only another machine has
                    unexplained[stored.group][at] = stored
        taken: set[int] = set()

        def take(cases: Iterable[tuple[str, str | None]]) -> dict[int, StoredFinding]:
            found = {at: stored for case in cases for at, stored in reversed(shown[case]) if at not in taken}
            taken.update(found)
            return dict(sorted(found.items()))

        faults = fold(findings, {_SOME_JOB: job} if job else {}, self._catalog)
        faults.sort(key=lambda fault: fault.case.kind == "harmless")
        owns = [take(dict.fromkeys((fault.case.id, one.job) for one in fault.findings)) for fault in faults]
        for fault, own_messages in zip(faults, owns, strict=True):
            cases = dict.fromkeys((symptom.case.id, one.job) for symptom in fault.symptoms for one in symptom.findings)
            if own_messages:
                yield _Root(own_messages, take(cases), _best(own_messages), fault.case.kind == "harmless")
        yield from (_Root(told, {}, _best(told)) for told in unexplained.values())


def _as_folded(story: list[Occurrence]) -> Iterator[tuple[tuple[StoredFinding, ...], bool, Moment]]:
    place = seconds = 0
    for previous, one in zip([story[0], *story], story, strict=False):
        gap = abs((one.last or 0) - (previous.last or 0))
        distance = one.place - previous.place if one.file == previous.file else 1 if gap <= 1 else _FAR_PLACES
        place, seconds = place + min(max(distance, 1), _FAR_PLACES), seconds + min(gap, _FAR_SECONDS)
        time = NOW if one.meaning.origin == "listing" else one.last and seconds
        yield one.meaning.findings, bool(one.job), Moment("", place, time)


def _is_listed_as_held(one: Occurrence) -> bool:
    return one.meaning.step == "held" and one.meaning.origin == "listing"


def _minutes(one: Occurrence) -> Sequence[int | None]:
    return (None,) if one.minute is None else range(one.minute - 1, one.minute + 2)


def _node(own: list[Occurrence]) -> str:
    """Where the job ran last."""
    return next((one.host for one in reversed(own) if one.host and one.meaning.origin != "record"), "")


def _best(own: dict[int, StoredFinding]) -> int:
    """The one to quote: the latest reason in a site's own words, or else the first that is sure."""
    in_words = [at for at, finding in own.items() if finding.case and finding.group[0] == OWN_WORDS]
    return in_words[-1] if in_words else min(own, key=lambda at: not own[at].is_sure)


def _listed_once(holds: list[int], story: list[Occurrence]) -> list[int]:
    """An id in two listings is one job, unless its owners differ. Twice in one listing, it is two schedds' jobs."""
    listed = [at for at in holds if story[at].meaning.origin == "listing"] if len(holds) > 1 else []
    if len(listed) < 2:
        return holds[-1:]
    anyone = next((story[at].user for at in listed if story[at].user), "")
    by_owner = defaultdict[str, dict[str, list[int]]](lambda: defaultdict(list))
    for at in listed:
        by_owner[story[at].user or anyone][story[at].file].append(at)
    return [at for by_file in by_owner.values() for at in max(by_file.values(), key=len)]


def _commonest_wording(told: list[Occurrence]) -> list[Occurrence]:
    """When several logs report one failure, count it from the wording that occurs most often."""
    if len(told) == 1:
        return told
    by_wording = defaultdict[object, list[Occurrence]](list)
    for one in told:
        source = one.file if one.meaning.origin != "record" else None
        by_wording[one.meaning.wording if one.meaning.origin != "output" else "", source].append(one)
    commonest = max(by_wording.values(), key=lambda same: sum(one.count for one in same))
    return commonest[:1] if commonest[0].meaning.origin == "output" else commonest
