"""The ledger inside a JSON report, so that reports merge to what a single scan would give.

It is JSON lines, compressed: a heading, then a row for each entry and each release.
"""

import base64
import gzip
import io
import json
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from kb.errors import BadInput
from kb.parsing.times import format_time
from kb.scan.ledger import Key, Ledger, Moment, Release, Tally, name_in_report, shown_name
from kb.scan.report import Report, quote
from kb.scan.sightings import JOB_ID
from kb.scan.sources import Skipped

_VERSION = 1
_QUOTES_AT_EACH_END = 20  # of a fault's entries. Another report may release the job of this one's example.
_LONGEST_ROW = 16 * 1024 * 1024
_NUMBER = (int, type(None))
_ROWS: dict[str, tuple[Any, ...]] = {
    "scan": (int, int, bool),
    "title": (str, str),
    "skipped": (str, str),
    "entry": (str, str, str, bool, str, str, _NUMBER, str, str, str, int, _NUMBER, _NUMBER, int, int, str),
    "release": (str, str, int, _NUMBER, bool),
}


def as_json(report: Report, ledger: Ledger) -> dict[str, Any]:
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=3, mtime=0) as stream:
        for row in _rows(report, ledger):
            stream.write(json.dumps(row, separators=(",", ":")).encode() + b"\n")
    return asdict(report) | {"ledger": base64.b64encode(packed.getvalue()).decode()}


def merge_into(ledger: Ledger, data: bytes, name: str) -> None:
    try:
        packed = base64.b64decode(json.loads(data)["ledger"], validate=True)
    except (ValueError, KeyError, TypeError, RecursionError):
        raise BadInput(f"{name} is not a whole report of `condor-kb scan --json`") from None
    titles: dict[str, str] = {}
    report = f"{zlib.crc32(packed):x}"
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(packed)) as stream:
            kind, version, *_ = heading = json.loads(stream.readline(_LONGEST_ROW))
            if kind == "scan" and version > _VERSION:
                raise BadInput(f"{name} is from a later release of condor-kb")
            _enter(heading, ledger, titles, report)
            while line := stream.readline(_LONGEST_ROW):
                _enter(json.loads(line), ledger, titles, report)
    except (ValueError, LookupError, TypeError, ArithmeticError, RecursionError, OSError, EOFError, zlib.error):
        raise BadInput(f"{name}: its ledger is damaged") from None


def _rows(report: Report, ledger: Ledger) -> Iterator[tuple[object, ...]]:
    yield "scan", _VERSION, ledger.files, ledger.is_coarse
    yield from (("title", *pair) for pair in ledger.titles.items())
    yield from (("skipped", *skipped) for skipped in ledger.skipped)
    shown = [group.example for group in report.groups] + [
        echo.example for group in report.groups for echo in group.echoes
    ]
    examples = {(example.file, example.line) for example in shown}
    totals = Counter(key.fault for key in ledger.entries)
    seen: Counter[str] = Counter()
    for key, tally in ledger.entries.items():
        is_at_an_end = min(seen[key.fault], totals[key.fault] - seen[key.fault] - 1) < _QUOTES_AT_EACH_END
        seen[key.fault] += 1
        text = quote(tally.text) if is_at_an_end or (shown_name(key.file), tally.line) in examples else ""
        yield "entry", *key, tally.count, tally.first, tally.last, tally.line, tally.last_line, text
    for job, (moment, is_removal) in ledger.releases.items():
        yield "release", job, *moment, is_removal


def _enter(row: list[Any], ledger: Ledger, titles: dict[str, str], report: str) -> None:
    kind, *values = row
    if not all(isinstance(value, types) for value, types in zip(values, _ROWS[kind], strict=True)):
        raise TypeError(kind)
    if kind == "scan":
        ledger.files += values[1]
        ledger.is_coarse |= values[2]
    elif kind == "title":
        titles[values[0]] = values[1]
    elif kind == "skipped":
        ledger.skipped.append(Skipped(*values))
    elif kind == "release":
        ledger.release(values[0], Release(Moment(name_in_report(values[1], report), *values[2:4]), values[4]))
    else:
        key = Key._make(values[: len(Key._fields)])
        count, first, last, line, last_line, text = values[len(Key._fields) :]
        if (key.job and not JOB_ID.fullmatch(key.job)) or (format_time(first) or "") > (format_time(last) or ""):
            raise ValueError(key)
        if key.role != "listed":  # equal ids under one name are two schedds' jobs
            key = key._replace(file=name_in_report(key.file, report))
        ledger.add(key, Tally(count, first, last, line, last_line, text.encode(errors="replace")), titles[key.fault])
