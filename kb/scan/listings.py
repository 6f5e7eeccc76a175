"""Held jobs, one a row: the table of `condor_q -hold`, and the bare columns of `condor_q -af`."""

import re
from collections.abc import Iterator

from kb.model.message import Event, Message, job_id
from kb.parsing.split import read_messages
from kb.parsing.times import parse_time
from kb.scan.chunks import ROW_START, Chunk
from kb.scan.judge import Judge
from kb.scan.sightings import JOB_ID, Fault, Places, Role, Sighting, abridged, as_text

_FRAME = rb"[ \t]*(?:$|-- |ID\s+OWNER|Total for |\d+ jobs;)"
_ROW = re.compile(rb"^%b.*(?:\n(?!%b|%b).*)*" % (ROW_START, ROW_START, _FRAME), re.MULTILINE)
_HEADING = re.compile(r"\s*(?:(?:[A-Z]\w*)[\s,]+)*HoldReason(?:[\s,]+[A-Z]\w*)*\s*$|-- Schedd: ")
_UNDEFINED = re.compile(r"(?:undefined\b[\s,]*)+(?:\S+@\S+)?$")
_COLUMNS = {
    "job": re.compile(r"\s*(\d{1,12})\.(\d{1,9})[\s,]+"),
    "pair": re.compile(r"\s*(\d{1,12})[\s,]+(-?\d{1,10})[\s,]+"),
    "number": re.compile(r"\s*-?\d{1,12}[\s,]+"),
    "host": re.compile(r"\s*(?:(?:slot|vm|glidein)\S*@([\w.-]+)|undefined(?=[\s,]+[A-Za-z]))[\s,]+"),
    "user": re.compile(
        r'\s*"?(?!via |undefined)([a-z_][\w.-]{0,63})(?:@[\w.-]+)?"?[\s,]+(?=[A-Z\d"]|via |slot|undefined)'
    ),
}
_COLUMNS |= {"ids": _COLUMNS["pair"], "codes": _COLUMNS["pair"]}
# Once nearly all lines are known to start with an owner, any name will do, before any reason.
_ANY_USER = re.compile(r'\s*"?(\w[\w.-]{0,63})(?:@[\w.-]+)?"?[\s,]+')
_HIGHEST_HOLD_CODE = 60
_MOST_COLUMNS = 8


def read_rows(chunk: Chunk, judge: Judge) -> Iterator[Sighting]:
    data, line, counted = chunk.own, chunk.line, 0
    for row in _ROW.finditer(data):
        line, counted = line + data.count(b"\n", counted, row.start()), row.start()
        raw = abridged(row[0])
        job, user = as_text(raw).split()[:2]
        first, *rest = read_messages(as_text(raw)) or [Message("", [1], "row", job=job, user=user, event=Event.HELD)]
        if first.form != "row":  # from another of condor_q's tables
            continue
        for more in rest:  # a date in the reason looks like the start of a record
            first.text, first.lines = f"{first.text}\n{more.text}", first.lines + more.lines
        yield sighting_of(first, hold_of(first, judge), "listed", line, raw.strip())


def read_columns(chunk: Chunk, judge: Judge) -> Iterator[Sighting]:
    for line, raw in enumerate(map(abridged, chunk.own.split(b"\n")), chunk.line):
        if message := parse_columns(as_text(raw), chunk.layout.columns):
            yield sighting_of(message, hold_of(message, judge), "listed", line, raw.strip())


def hold_of(message: Message, judge: Judge) -> Fault:
    fault = judge.fault_of(message)
    assert fault, "a hold always shows one"
    return fault


def sighting_of(message: Message, fault: Fault, role: Role, line: int, text: bytes) -> Sighting:
    places = Places.of(message.text, 0, len(message.text), only_nodes=True)
    host = message.host.rpartition("@")[2] if message.host else message.text[places.host]
    time = parse_time(message.time) if message.time else None
    job = message.job if message.job and JOB_ID.fullmatch(message.job) else ""
    return Sighting(fault, role, line, text, time, job, message.user or "", host)


def job_lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip() and not _HEADING.match(line)]


def find_columns(lines: list[str]) -> tuple[str, ...]:
    """`-af` names no columns, so they are told by what nearly all lines start with."""
    columns: list[str] = []
    while len(columns) < _MOST_COLUMNS:
        for name, pattern in _COLUMNS.items():
            found = [match for match in map(pattern.match, lines) if match]
            if found and len(found) >= 0.8 * len(lines) and (name != "user" or name not in columns):
                break
        else:
            break
        lines = [match.string[match.end() :] for match in found]
        columns.append(_name_pair(found, lines, columns) if name == "pair" else name)
    return tuple(columns)


def _name_pair(pairs: list[re.Match[str]], rests: list[str], earlier: list[str]) -> str:
    """ClusterId and ProcId, or HoldReasonCode and HoldReasonSubCode? Ids never repeat, even where the reason does."""
    may_be_codes = all(int(pair[1]) <= _HIGHEST_HOLD_CODE for pair in pairs)
    if "job" in earlier or "ids" in earlier or len({pair.groups() for pair in pairs}) < len(pairs):
        return "codes" if may_be_codes else "pair"
    is_reason_repeated = len({rest[:20] for rest in rests}) < len(rests)
    return "ids" if is_reason_repeated or not may_be_codes else "pair"


def parse_columns(line: str, columns: tuple[str, ...]) -> Message | None:
    """None for a heading, for the later lines of a reason, and for a job that has no hold reason."""
    if not job_lines(line):
        return None
    message = Message("", [1], "row", event=Event.HELD)
    codes = ""
    for name in columns:
        if found := (_ANY_USER if name == "user" else _COLUMNS[name]).match(line):
            line = line[found.end() :]
            if name in ("job", "ids"):
                message.job = job_id(found[1], found[2])
            elif name == "codes":
                codes, message.lines = f"\nCode {found[1]} Subcode {found[2]}", [1, 1]
            elif name in ("user", "host"):
                setattr(message, name, found[1])
        elif name in ("job", "ids"):
            return None
    if _UNDEFINED.match(line.strip()):
        return None
    message.text = " ".join(part.text.replace("\n", " ") for part in read_messages(line)) + codes
    return message
