"""The tally inside a JSON report (its `ledger`), so that reports merge to what a single scan would give.

It is JSON lines, compressed: a heading, then rows that each start with their kind.
"""

import base64
import gzip
import io
import json
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from json.encoder import encode_basestring_ascii as _string
from typing import Any, get_args

from kb.errors import BadInput
from kb.model.diagnosis import Skipped
from kb.model.job import Step
from kb.parsing.times import format_time
from kb.patterns import regex
from kb.scan.occurrences import OWN_WORDS, Meaning, Occurrence, StoredFinding
from kb.scan.report import Group, ScanReport, quote, shown_name
from kb.scan.tally import Tally

_VERSION = 2
_QUOTES_AT_EACH_END = 20  # of a meaning's occurrences. Another report may end the fault of this one's example.
_LONGEST_ROW = 16 * 1024 * 1024
_JOB_ID = regex(r"\d{1,18}\.\d{1,18}", re.ASCII)
_ENCODER = json.JSONEncoder(separators=(",", ":"))
_NUMBER, _TEXT = (int, type(None)), (str, type(None))
_ROWS: dict[str, tuple[Any, ...]] = {
    "scan": (int, int, bool),
    "title": (str, str),
    "skipped": (str, str),
    "global log": (str,),
    "finding": (str, str, bool, float, float, _TEXT, bool, bool, bool, bool, list),
    "meaning": (str, _TEXT, str, int),  # with the findings before it
    "at": (int, str, int, int, str, _NUMBER, _NUMBER, _TEXT, str, str, int, str),
    # Only in version 1:
    "entry": (str, str, str, bool, str, str, _NUMBER, str, str, str, int, _NUMBER, _NUMBER, int, int, str),
    "release": (str, str, int, _NUMBER, bool),
}


def as_json(report: ScanReport, tally: Tally) -> dict[str, Any]:
    packed = gzip.compress("\n".join(_lines(report, tally)).encode(), compresslevel=1, mtime=0)
    lists = {"groups": list(map(_plain, report.groups)), "skipped": list(map(asdict, report.skipped))}
    return vars(report) | lists | {"ledger": base64.b64encode(packed).decode()}


def _plain(group: Group) -> dict[str, Any]:
    """This is many times as quick as `asdict`, which copies each value."""
    lists = {"symptoms": list(map(vars, group.symptoms)), "echoes": list(map(asdict, group.echoes))}
    return vars(group) | lists | {"example": vars(group.example)}


def merge_into(tally: Tally, data: bytes, name: str) -> None:
    try:
        packed = base64.b64decode(json.loads(data)["ledger"], validate=True)
    except (ValueError, KeyError, TypeError, RecursionError):
        raise BadInput(f"{name} is not a whole report of `condor-kb scan --json`") from None
    loader = _Loader(tally, f"{zlib.crc32(packed):x}")
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(packed)) as stream:
            kind, version, *_ = heading = json.loads(stream.readline(_LONGEST_ROW))
            if kind == "scan" and version > _VERSION:
                raise BadInput(f"{name} is from a later release of condor-kb")
            loader.load(*heading)
            while line := stream.readline(_LONGEST_ROW):
                loader.load(*json.loads(line))
    except (ValueError, LookupError, TypeError, ArithmeticError, RecursionError, OSError, EOFError, zlib.error):
        raise BadInput(f"{name}: its ledger is damaged") from None


def _lines(report: ScanReport, tally: Tally) -> Iterator[str]:
    yield _row("scan", _VERSION, tally.files, tally.is_coarse)
    yield from (_row("title", *pair) for pair in tally.titles.items())
    yield from (_row("skipped", skipped.file, skipped.reason) for skipped in tally.skipped)
    yield from (_row("global log", file) for file in sorted(tally.global_logs))
    shown = [one for group in report.groups for one in (group.example, *(echo.example for echo in group.echoes))]
    examples = {(example.file, example.line) for example in shown}
    lines = {line for _, line in examples}
    occurrences = [one for own in tally.by_job.values() for one in own]
    numbers: dict[Meaning, int] = {}
    by_group = defaultdict[str, list[Occurrence]](list)
    for one in occurrences:
        if one.text and one.meaning.findings:
            by_group[one.meaning.findings[0].group].append(one)
    at_an_end = {one for own in by_group.values() for one in (*own[:_QUOTES_AT_EACH_END], *own[-_QUOTES_AT_EACH_END:])}
    for one in occurrences:
        if (number := numbers.get(one.meaning)) is None:
            origin, findings, step, wording, holds, _ = one.meaning
            yield from (_row("finding", finding.group, finding.case, *finding[3:]) for finding in findings)
            yield _row("meaning", origin, step, wording, holds)
            number = numbers[one.meaning] = len(numbers)
        is_shown = one.line in lines and (shown_name(one.file), one.line) in examples and one.meaning.findings
        text = quote(one.text) if is_shown or one in at_an_end else ""
        times = "null,null" if one.first is None else f"{one.first},{one.last}"
        job = _string(one.job) if one.job else "null"
        # Nearly all rows are these, and `_row` would take twice as long.
        yield (
            f'["at",{number},{_string(one.file)},{one.place},{one.line},{_string(text)},{times},{job},'
            f"{_string(one.user)},{_string(one.host)},{one.count},{_string(one.dag_node)}]"
        )


def _row(*values: object) -> str:
    return _ENCODER.encode(values)


class _Loader:
    def __init__(self, tally: Tally, report: str) -> None:
        self._tally = tally
        self._report = report
        self._titles: dict[str, str] = {}
        self._findings: list[StoredFinding] = []
        self._meanings: list[Meaning] = []

    def load(self, kind: str, *values: Any) -> None:
        if not all(isinstance(value, types) for value, types in zip(values, _ROWS[kind], strict=True)):
            raise TypeError(kind)
        tally = self._tally
        if kind == "scan":
            tally.files += values[1]
            tally.is_coarse |= values[2]
        elif kind == "title":
            self._titles[values[0]] = values[1]
        elif kind == "skipped":
            tally.skipped.append(Skipped(*values))
        elif kind == "global log":
            tally.global_logs.add(self._file(values[0]))
        elif kind == "finding":
            group, case, *rest, displaced = values
            self._findings.append(
                StoredFinding._make([group, case, self._titles[group], *rest, tuple(map(str, displaced))])
            )
        elif kind == "meaning":
            if values[1] not in (None, *get_args(Step)):
                raise ValueError(values)
            self._meanings.append(Meaning(values[0], tuple(self._findings), *values[1:]))
            self._findings = []
        elif kind == "at":
            number, file, place, line, text, *rest = values
            self._add(Occurrence(self._meanings[number], file, place, line, text.encode(errors="replace"), *rest))
        else:
            self._add(self._of_version_1(kind, values))

    def _of_version_1(self, kind: str, values: tuple[Any, ...]) -> Occurrence:
        if kind == "release":  # or any other end of a hold, which ended the job's faults up to then
            job, file, line, time, is_removal = values
            return Occurrence(
                Meaning("event", step="removed" if is_removal else "succeeded"), file, line, line, b"", time, time, job
            )
        group, role, wording, is_sure, _, file, _, job, user, host, count, first, last, line, last_line, text = values
        step: Step | None = "held" if role in ("held", "listed") else None
        case = group if not group.startswith(OWN_WORDS) else "job-held" if step else ""
        finding = StoredFinding(
            group, case, self._titles[group], is_sure, 1.0 if is_sure else 0.8, 30.0, step, role != "record"
        )
        meaning = Meaning(
            "record" if role == "record" else "listing" if role == "listed" else "event", (finding,), step, wording
        )
        quoted = text.encode(errors="replace")
        return Occurrence(meaning, file, last_line, line, quoted, first, last, job or None, user, host, count)

    def _add(self, one: Occurrence) -> None:
        if (one.job is not None and not _JOB_ID.fullmatch(one.job)) or (one.first is None) != (one.last is None):
            raise ValueError(one)
        format_time(one.first), format_time(one.last)  # either raises if it is no time
        if one.meaning.origin != "listing":  # equal ids under one name are two schedds' jobs
            one.file = self._file(one.file)
        self._tally.add(one)

    def _file(self, file: str) -> str:
        """Each machine has a StartLog, and each day an EventLog. Their line numbers must not be compared."""
        return file if "\0" in file else f"{file}\0{self._report}"
