"""The result of a scan. Its JSON form is a contract: add to it, and rename nothing."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from kb.parsing.times import format_time
from kb.privacy import ANSWERS
from kb.scan.fold import fold
from kb.scan.kinship import Kinship
from kb.scan.ledger import MOST_ENTRIES, Entry, Ledger, shown_name
from kb.scan.sightings import as_text, is_unexplained

TIMELINE_STEPS = 16
_LONGEST_EXAMPLE = 2000
_LEAST_CONFINED = 3  # fewer may share a node or a user by chance
_SHORTEST_RANGE = 4


@dataclass(frozen=True, slots=True)
class Example:
    file: str
    line: int
    text: str


@dataclass(frozen=True, slots=True)
class FoldedSymptom:
    case: str | None
    title: str
    count: int


@dataclass(frozen=True, slots=True)
class Echo:
    title: str
    count: int
    example: Example


@dataclass(frozen=True, slots=True)
class Group:
    case: str | None
    title: str
    count: int
    possible: int  # of the count, how many fit the case only in part, or fit two cases
    held: int  # of the count, how many are jobs that are still held
    first: str | None
    last: str | None
    timeline: list[int]  # equal steps from the report's first time to its last
    jobs: list[str]
    constraint: str | None
    users: dict[str, int]
    hosts: dict[str, int]
    note: str | None
    symptoms: list[FoldedSymptom]
    echoes: list[Echo]
    example: Example


@dataclass(frozen=True, slots=True)
class Report:
    groups: list[Group]
    skipped: list[dict[str, str]]
    files: int
    first: str | None
    last: str | None
    held: int
    no_longer_held: int
    note: str | None


def build_report(ledger: Ledger, kinship: Kinship) -> Report:
    folded = fold(ledger, kinship)
    first, last = _span(entry for entries in folded.counted.values() for entry in entries)
    spares = {key.fault: Entry(key, tally) for key, tally in reversed(ledger.entries.items()) if tally.text}

    def example_of(entries: list[Entry]) -> Example:
        quoted = min((entry for entry in entries if entry.tally.text), key=_as_example, default=None)
        key, tally = quoted or spares.get(entries[0].key.fault, entries[0])
        return Example(shown_name(key.file), tally.line, quote(tally.text))

    groups = []
    for fault, entries in folded.counted.items():
        symptoms = [
            FoldedSymptom(_case(key), ledger.titles[key], count)
            for key, count in _by_size(folded.symptoms[fault]).items()
        ]
        echoes = [
            Echo(ledger.titles[error], sum(tally.count for _, tally in told), example_of(told))
            for error, told in folded.echoes.get(fault, {}).items()
        ]
        echoes.sort(key=lambda echo: (-echo.count, echo.title, echo.example.file, echo.example.line))
        timeline = _timeline(entries, first, last)
        groups.append(_group(ledger.titles[fault], entries, example_of(entries), symptoms, echoes, timeline))
    groups.sort(key=lambda group: (-group.count, group.case is None, group.case or group.title))
    coarse = (
        f"Only the first {MOST_ENTRIES:,} sightings were kept apart by job. Later ones are counted as messages, without"
        " job ids, even if the job was released. Scan fewer files at once, or a shorter time."
    )
    return Report(
        groups=groups,
        skipped=[skipped._asdict() for skipped in sorted(ledger.skipped)],
        files=ledger.files,
        first=format_time(first),
        last=format_time(last),
        held=sum(group.held for group in groups),
        no_longer_held=folded.no_longer_held,
        note=coarse if ledger.is_coarse else None,
    )


def quote(text: bytes) -> str:
    return ANSWERS.clean(as_text(text)).strip()[:_LONGEST_EXAMPLE]


def constraint_for(jobs: list[tuple[int, int]]) -> str:
    """A ClassAd expression that selects exactly these jobs, which are sorted."""
    clusters_by_procs: dict[tuple[int, ...], list[int]] = {}
    for cluster, own in groupby(jobs, key=lambda job: job[0]):
        clusters_by_procs.setdefault(tuple(proc for _, proc in own), []).append(cluster)
    return " || ".join(
        f"{_among('ClusterId', clusters)} && {_among('ProcId', procs)}" for procs, clusters in clusters_by_procs.items()
    )


def _among(name: str, numbers: Iterable[int]) -> str:
    tests, singles = [], []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        if len(run) >= _SHORTEST_RANGE:
            tests.append(f"{name} >= {run[0]} && {name} <= {run[-1]}")
        else:
            singles += run
    if singles:
        listed = ",".join(map(str, singles))
        tests.append(f"member({name}, {{{listed}}})" if len(singles) > 1 else f"{name} == {listed}")
    return tests[0] if len(tests) == 1 else f"({' || '.join(tests)})"


def _group(
    title: str,
    entries: list[Entry],
    example: Example,
    symptoms: list[FoldedSymptom],
    echoes: list[Echo],
    timeline: list[int],
) -> Group:
    count = sum(tally.count for _, tally in entries)
    held = sum(tally.count for key, tally in entries if key.role in ("listed", "held"))
    ids = (job.split(".") for job in {key.job for key, _ in entries if key.job})
    jobs = sorted((int(cluster), int(proc)) for cluster, proc in ids)
    constraint = constraint_for(jobs)
    users: Counter[str] = Counter()
    hosts: Counter[str] = Counter()
    for key, tally in entries:
        users[key.user] += tally.count
        hosts[key.host] += tally.count
    first, last = _span(entries)
    return Group(
        case=_case(entries[0].key.fault),
        title=title,
        count=count,
        possible=sum(tally.count for key, tally in entries if not key.is_sure),
        held=held,
        first=format_time(first),
        last=format_time(last),
        timeline=timeline,
        jobs=[f"{cluster}.{proc}" for cluster, proc in jobs],
        constraint=(f"JobStatus == 5 && ({constraint})" if held else constraint) if jobs else None,
        users=_by_size(users),
        hosts=_by_size(hosts),
        note=" ".join(_confinements(len(jobs) or count, bool(jobs or held), users, hosts)) or None,
        symptoms=symptoms,
        echoes=echoes,
        example=example,
    )


def _confinements(number: int, are_jobs: bool, users: Counter[str], hosts: Counter[str]) -> Iterator[str]:
    for noun, names in (("node" if are_jobs else "host", hosts), ("user", users)):
        if number >= _LEAST_CONFINED and len(names) == 1 and "" not in names:
            yield f"Confined to one {noun}: {next(iter(names))}."


def _as_example(entry: Entry) -> tuple[bool, str, int]:
    return not entry.key.is_sure, entry.key.file, entry.tally.line


def _case(key: str) -> str | None:
    return None if is_unexplained(key) else key


def _by_size(counts: Counter[str]) -> dict[str, int]:
    return {name: count for name, count in sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])) if name}


def _span(entries: Iterable[Entry]) -> tuple[int | None, int | None]:
    times = [time for _, tally in entries for time in (tally.first, tally.last) if time is not None]
    return min(times, default=None), max(times, default=None)


def _timeline(entries: list[Entry], first: int | None, last: int | None) -> list[int]:
    steps = [0] * TIMELINE_STEPS
    for _, tally in entries:
        if tally.first is not None and first is not None and last is not None:
            steps[(tally.first - first) * TIMELINE_STEPS // (last - first + 1)] += tally.count
    return steps if any(steps) else []
