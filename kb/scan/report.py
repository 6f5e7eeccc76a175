"""The result of a scan. Its JSON form is a contract: add to it, and rename nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import attrgetter, itemgetter

from kb.analyze import analyze
from kb.answer.filling import fill, value_names
from kb.answer.nodes import blamed_node
from kb.answer.values import values_of
from kb.detect.examine import Examiner
from kb.index.catalog import Catalog
from kb.model.case import Case
from kb.model.diagnosis import Skipped
from kb.model.document import Document, DocumentKind
from kb.parsing.times import format_time
from kb.privacy import ANSWERS
from kb.scan.counting import Counted, Counts, count
from kb.scan.echoes import take_echoes
from kb.scan.occurrences import OWN_WORDS, Occurrence
from kb.scan.shapes import as_text
from kb.scan.tally import MOST_OCCURRENCES, Tally

TIMELINE_STEPS = 16
_LONGEST_EXAMPLE = 2000
_LEAST_CONFINED = 3  # fewer may share a user by chance
_SHORTEST_RANGE = 4

_Period = tuple[int | None, int | None]


@dataclass
class Example:
    file: str
    line: int
    text: str


@dataclass
class FoldedSymptom:
    case: str | None
    title: str
    count: int


@dataclass
class Echo:
    title: str
    count: int
    example: Example


@dataclass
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
    fix: str | None  # its first step
    general_case: str | None  # for a site's own hold reason, the case of all such holds


@dataclass
class ScanReport:
    groups: list[Group]
    skipped: list[Skipped]
    files: int
    first: str | None
    last: str | None
    held: int
    no_longer_held: int
    earlier: int  # jobs whose faults are all over
    note: str | None


def build_report(tally: Tally, catalog: Catalog) -> ScanReport:
    counts = count(tally, catalog)
    echoes = take_echoes(counts, tally.titles, catalog)
    periods = {key: _period(counted) for key, counted in counts.groups.items()}
    period = _spanning([time for own in periods.values() for time in own])
    groups = [_group(key, counts, echoes.get(key, {}), periods[key], period, tally, catalog) for key in counts.groups]
    groups.sort(key=lambda group: (-group.count, group.case is None, group.case or group.title))
    coarse = (
        f"Only the first {MOST_OCCURRENCES:,} messages and events were kept apart by job. Later ones are counted"
        " without job ids, even if the job went on to succeed. Scan fewer files at once, or a shorter time."
    )
    return ScanReport(
        groups=groups,
        skipped=sorted(tally.skipped),
        files=tally.files,
        first=format_time(period[0]),
        last=format_time(period[1]),
        held=sum(group.held for group in groups),
        no_longer_held=counts.no_longer_held,
        earlier=counts.earlier,
        note=coarse if tally.is_coarse else None,
    )


def shown_name(file: str) -> str:
    """Without what tells the files of merged reports apart."""
    return file.partition("\0")[0]


@lru_cache(maxsize=4096)  # the saved tally quotes the examples again
def quote(text: bytes) -> str:
    return ANSWERS.clean(as_text(text)).strip()[:_LONGEST_EXAMPLE]


def constraint_for(jobs: list[tuple[int, int]]) -> str:
    """A ClassAd expression that selects exactly these jobs, which are sorted."""
    clusters_by_procs: dict[tuple[int, ...], list[int]] = {}
    for cluster, own in groupby(jobs, key=itemgetter(0)):
        clusters_by_procs.setdefault(tuple(map(itemgetter(1), own)), []).append(cluster)
    return " || ".join(
        f"{_among('ClusterId', clusters)} && {_among('ProcId', procs)}" for procs, clusters in clusters_by_procs.items()
    )


def _among(name: str, numbers: Iterable[int]) -> str:
    tests, singles, runs = [], [], list[list[int]]()
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    for run in runs:
        if len(run) >= _SHORTEST_RANGE:
            tests.append(f"{name} >= {run[0]} && {name} <= {run[-1]}")
        else:
            singles += run
    if singles:
        listed = ",".join(map(str, singles))
        tests.append(f"member({name}, {{{listed}}})" if len(singles) > 1 else f"{name} == {listed}")
    return tests[0] if len(tests) == 1 else f"({' || '.join(tests)})"


def _group(
    key: str,
    counts: Counts,
    echoes: dict[str, list[Counted]],
    own: _Period,
    period: _Period,
    tally: Tally,
    catalog: Catalog,
) -> Group:
    counted, case, is_in_words = counts.groups[key], catalog.case(counts.cases[key]), key.startswith(OWN_WORDS)
    # One pass, since a group may have very many members, scattered in memory.
    total = held = possible = 0
    users, hosts = defaultdict[str, int](int), defaultdict[str, int](int)
    nodes: dict[str, str] = {}  # by job
    for one in counted:
        job, number = one.occurrence.job, one.times
        total += number
        held += number * one.is_held
        possible += number * (not one.is_sure)
        users[one.occurrence.user] += number
        hosts[one.host] += number
        if job and (job not in nodes or one.host in counts.runs):
            nodes[job] = one.host
    ids = {(int(cluster), int(proc)): job for job in nodes for cluster, _, proc in [job.partition(".")]}
    in_order = sorted(ids)
    jobs, constraint = [ids[job] for job in in_order], constraint_for(in_order)
    example = _example(key, counted, tally)
    return Group(
        case=None if is_in_words else key,
        title=tally.titles[key],
        count=total,
        possible=possible,
        held=held,
        first=format_time(own[0]),
        last=format_time(own[1]),
        timeline=_timeline(counted, period),
        jobs=jobs,
        constraint=(f"JobStatus == 5 && ({constraint})" if held else constraint) if jobs else None,
        users=_by_size(users),
        hosts=_by_size(hosts),
        note=" ".join(_notes(nodes, counts.runs, users, len(jobs) or total)) or None,
        symptoms=[
            FoldedSymptom(None if symptom.startswith(OWN_WORDS) else symptom, tally.titles[symptom], number)
            for symptom, number in _by_size(counts.symptoms[key]).items()
        ],
        echoes=sorted(
            (
                Echo(tally.titles[error], sum(one.times for one in told), _example(error, told, tally))
                for error, told in echoes.items()
            ),
            key=lambda echo: (-echo.count, echo.title, echo.example.file, echo.example.line),
        ),
        example=example,
        fix=_first_step(case, jobs, example if len(jobs) == 1 or total == 1 else None, catalog)
        if case and case.fix
        else None,
        general_case=case.id if case and is_in_words else None,
    )


def _first_step(case: Case, jobs: list[str], example: Example | None, catalog: Catalog) -> str:
    """The values of one job's example would mislead about many jobs, so for those the step has gaps."""
    values = {}
    if example and "{" in case.fix[0]:
        kind: DocumentKind | None = "stderr" if case.stderr_signatures else None
        analysis = analyze([Document("-", example.text, kind)], Examiner(catalog), is_htcondor=True)
        if findings := [one for one in analysis.findings if one.case and one.case.id == case.id]:
            values = values_of(findings, None, analysis.examination, ANSWERS.clean)
    return fill(case.fix[0], values | ({"job": jobs[0]} if len(jobs) == 1 else {}), value_names(case))


def _notes(nodes: dict[str, str], runs: Counter[str], users: dict[str, int], number: int) -> Iterator[str]:
    failures = Counter(filter(runs.__contains__, nodes.values()))
    if failures and (node := blamed_node(failures, runs := runs | failures)):
        here, elsewhere = f"{failures[node]:,} of {runs[node]:,}", failures.total() - failures[node]
        opening = "Mostly on one node" if elsewhere else "Confined to one node"
        yield f"{opening}: {node} ({here} jobs there, {elsewhere:,} of {runs.total() - runs[node]:,} elsewhere)."
    if number >= _LEAST_CONFINED and len(users) == 1 and "" not in users:
        yield f"Confined to one user: {next(iter(users))}."


def _example(key: str, counted: list[Counted], tally: Tally) -> Example:
    sure = [one.example for one in counted if one.is_sure and one.example.text]
    quoted = sure or [one.example for one in counted if one.example.text]
    # Where there was no room for the text of these, another occurrence of the fault stands in.
    spares = (one for own in tally.by_job.values() for one in own if one.text and _shows(one, key))
    example = min(quoted, key=attrgetter("file", "line")) if quoted else next(spares, counted[0].example)
    return Example(shown_name(example.file), example.line, quote(example.text))


def _shows(occurrence: Occurrence, key: str) -> bool:
    return any(finding.group == key for finding in occurrence.meaning.findings)


def _by_size(counts: dict[str, int]) -> dict[str, int]:
    return {name: number for name, number in sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])) if name}


def _period(counted: Iterable[Counted]) -> _Period:
    return _spanning([time for one in counted for time in (one.occurrence.first, one.occurrence.last)])


def _spanning(times: list[int | None]) -> _Period:
    known = [time for time in times if time is not None]
    return min(known, default=None), max(known, default=None)


def _timeline(counted: list[Counted], period: _Period) -> list[int]:
    steps, (first, last) = [0] * TIMELINE_STEPS, period
    for one in counted:
        if one.occurrence.first is not None and first is not None and last is not None:
            steps[(one.occurrence.first - first) * TIMELINE_STEPS // (last - first + 1)] += one.times
    return steps if any(steps) else []
