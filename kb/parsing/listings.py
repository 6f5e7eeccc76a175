"""Jobs, one a row: the tables of condor_q and condor_history, and the bare columns of their `-af` option."""

import re
from collections.abc import Iterator
from functools import lru_cache
from sys import intern

from kb.model.classad import Attribute, ClassAd, quoted
from kb.model.message import Event, Message
from kb.parsing.events import messages_of
from kb.parsing.repair import Line
from kb.patterns import AnyOf, regex

Columns = tuple[str, ...]  # the attribute in each column of `-af` output

_TIME = r"(?:1[0-2]|0?[1-9])/\d\d?(?:/\d\d(?:\d\d)?)?\s{1,40}\d\d:\d\d(?!:)"
_ID = r"\d{1,12}\.\d{1,9}"
_PADDED_ID = r"\d{1,12}\. {0,4}\d{1,9}"  # as `-af:jh` of 23.9 prints it once a proc number has four digits
_REASON_START = "[A-Z]|via |submitted on hold"
# The start of a row of `condor_q -hold`. It is sought anywhere in a text, because mail wraps and flattens these rows.
HOLD_ROW = rf"""
    (?<![\w./:-])(?P<row>{_ID})\s{{1,40}}(?P<user>(?![\d/]+\s+\d\d:)\S{{1,64}})\s{{1,40}}(?P<row_time>{_TIME})
    (?!\s+(?:\d+\+\d\d:|[_\d]+\s+[_\d]+\s|[CX]\s))  # the rows of condor_q and condor_history start alike
    (?:\s{{1,40}}(?P<code>\d{{1,4}})\ {{0,3}}/(?P<subcode>-?\d{{1,10}})(?=\s|$))?
"""
_HOLD_CODES_ROW = regex(
    rf"\s*(?P<user>\S+) +(?P<code>\d{{1,4}}) */(?P<subcode>-?\d{{1,10}}) +(?P<count>\d{{1,9}}) +(?P<row>{_ID})"
    rf" +(?P<row_time>{_TIME}) *(?P<reason>.*)"
)
_HELD_IN_QUEUE = regex(rf"\s*(?P<row>{_ID}) +(?P<user>\S+) +{_TIME} +\d+\+[\d:]+ +H ")
_BATCH_HEADING = regex(r"\s*OWNER +BATCH_NAME .* HOLD ")
_HELD_IN_BATCH = regex(
    rf"\s*(?P<user>\S+) .*{_TIME}(?: +[_\d]+){{3}} +(?P<count>\d{{1,9}}) +[_\d]+ +(?P<row>{_ID})(?P<more>.*)"
)
_TOTALS = regex(r"\s*(?:Total for [^:]{1,80}: )?\d+ jobs; ")
_MAY_BE_TABLE = AnyOf(r":(?<=\d\d:)\d\d +[_\d]", r";(?<=\d jobs;) ", r"/-?\d+ +\d+ +\d+\.\d")
_TABLE_HEADING = regex(r"^ *(?:ID +OWNER|OWNER +BATCH_NAME) +SUBMITTED .*(?=\n.*\d\d:\d\d )", re.MULTILINE)

_HEADING = regex(r"\s*(?:[A-Z]\w*[\s,]+)*(?:\w+Reason|ExitCode|ExitSignal|JobStatus)(?:[\s,]+[A-Z]\w*)*\s*$")
_END = r"(?:[\s,]+|$)"
_CELLS = {
    "ID": regex(rf"\s*({_PADDED_ID}){_END}"),
    "pair": regex(rf"\s*(\d{{1,12}}|undefined)[\s,]+(-?\d{{1,10}}|undefined(?=[\s,]+\S)){_END}"),
    "number": regex(rf"\s*(-?\d{{1,12}}|undefined(?=[\s,]+\S)){_END}"),
    "LastRemoteHost": regex(r"\s*(?:(?:slot|vm|glidein)\S*@[\w.-]+|undefined(?=[\s,]+[A-Za-z]))[\s,]+"),
    "Owner": regex(
        r'\s*"?(?!via |undefined)\d*[a-z_][\w.-]{0,63}(?:@[\w.-]+)?"?[\s,]+'
        rf'(?={_REASON_START}|[\d"]|slot|undefined)'
    ),
}
_SENTENCE = regex(rf'"?(?:{_REASON_START})\S* ?\S')
_REMOVAL = regex(r"condor_rm|[Rr]emove")
_NUMBER = regex(r"-?\d{1,12}|undefined|true|false")
_HIGHEST_HOLD_CODE = 60
_MOST_COLUMNS = 8
_NEARLY_ALL = 0.8  # of the lines; the others may be the rest of a long reason
_SAMPLE = 500  # lines
_NO_REASON = "Job was held."
_REMOVED, _HELD = "3", "5"


def held_row(row: re.Match[str], reason: str, lines: list[int], file: str) -> Message:
    """A row as the hold event that it stands for."""
    cells, reason = row.groupdict(), reason or _NO_REASON
    if cells.get("code"):
        reason, lines = f"{reason}\nCode {row['code']} Subcode {row['subcode']}", lines + lines[-1:]
    count, since = int(cells.get("count") or 1), cells.get("row_time")
    time, user = since and intern(since), intern(row["user"])  # many rows share them
    return Message(reason, lines, "row", file, time, row["row"], user, None, Event.HELD, count=count)


def take_rows(lines: list[Line], file: str, columns: Columns = ()) -> Iterator[Message | Line]:
    """The lines in order, with messages in place of those that list a job. Totals below held jobs are dropped."""
    if columns := columns or _evident_columns(lines):
        for line in lines:
            ad = _ad_of(line, columns, file)
            yield from messages_of(ad) if ad else [] if _HEADING.match(line.text) else [line]
        return
    if not _MAY_BE_TABLE.is_in("\n".join([line.text for line in lines])):
        yield from lines
        return
    has_holds = is_batch = False
    for line in lines:
        is_batch |= "BATCH_NAME" in line.text and bool(_BATCH_HEADING.match(line.text))
        if not _MAY_BE_TABLE.is_in(line.text):
            yield line
        elif row := _HOLD_CODES_ROW.match(line.text):
            has_holds = True
            yield held_row(row, row["reason"], [line.number], file)
        elif row := _HELD_IN_QUEUE.match(line.text) or (_HELD_IN_BATCH.match(line.text) if is_batch else None):
            has_holds = True
            message = held_row(row, "", [line.number], file)
            if row.groupdict().get("more", "").strip():  # which jobs of the batch are held is not shown
                message.job = None
            yield message
        elif _TOTALS.match(line.text):
            has_holds = has_holds or any(
                "HELD_SINCE" in other.text or _hold_row().search(other.text) for other in lines[:_SAMPLE]
            )
            yield from [] if has_holds else [line]
        else:
            yield line


def why_unreadable(text: str) -> str | None:
    """What to run instead, if this is a listing of jobs that does not show what went wrong with them."""
    if heading := _TABLE_HEADING.search(text):
        if "COMPLETED" in heading[0]:
            return "this table shows no exit codes and no reasons; use `condor_history -long` or `-json`"
        return "this table shows no reasons; use `condor_q -hold` or `condor_q -long`"
    rows = _job_lines(text.split("\n")[:_SAMPLE])
    columns = find_columns(rows)
    has_ids = (
        columns[:1] == ("ID",)
        and len(columns) > 1
        and any(".0 " in row[:16] for row in rows)
        and not _hold_row().search(text)
    )
    if has_ids and not _shows_outcome(columns):
        return "cannot tell what its columns are; name them with `-af:jh`, or use `-long`"
    return None


def find_columns(lines: list[str]) -> Columns:
    """From the heading of `-af:h`, or else by what nearly all lines start with. `_` is a column that is not known."""
    if heading := next(filter(_HEADING.match, lines[:5]), None):
        return tuple(heading.replace(",", " ").split())
    lines = _job_lines(lines)
    columns: list[str] = []
    numbers: list[tuple[str, str]] = []  # of a lone column, each with the rest of its line
    while len(columns) < _MOST_COLUMNS:
        for name, pattern in _CELLS.items():
            cells = [cell for cell in map(pattern.match, lines) if cell]
            is_filled = any(not cell[0].lstrip().startswith("undefined") for cell in cells)
            if is_filled and len(cells) >= _NEARLY_ALL * len(lines) and name not in columns:
                break
        else:
            break
        lines = [cell.string[cell.end() :] for cell in cells]
        columns += _name_pair(cells, lines, columns) if name == "pair" else [name]
        if name == "number":
            numbers = [(cell[1], rest) for cell, rest in zip(cells, lines, strict=True)]
    texts = [line for line in lines if line.strip() and not line.startswith("undefined")]
    if "number" in columns:
        columns[columns.index("number")] = _name_number(numbers)
    if not texts or sum(bool(_SENTENCE.match(text)) for text in texts) * 2 < len(texts):
        return (*columns, "_") if any(line.strip() for line in lines) else tuple(columns)
    is_removal = sum(bool(_REMOVAL.search(text)) for text in texts) * 2 > len(texts)
    return *columns, "RemoveReason" if is_removal else "HoldReason"


def _evident_columns(lines: list[Line]) -> Columns:
    """Those of a listing that can be nothing else: it has a heading, or each line starts with a job id."""
    if not any(_CELLS["ID"].match(line.text) or _HEADING.match(line.text[:500]) for line in lines[:3]):
        return ()
    texts = [line.text for line in lines[:_SAMPLE]]
    columns = find_columns(texts)
    if any(map(_hold_row().search, texts[:5])) or len(columns) < 2 or not _shows_outcome(columns):
        return ()
    is_evident = (
        "Owner" in columns or len(columns) > 2 or (len(texts) > 1 and any(".0 " in text[:16] for text in texts))
    )
    return columns if any(map(_HEADING.match, texts[:3])) or (columns[0] == "ID" and is_evident) else ()


def _shows_outcome(columns: Columns) -> bool:
    return any(name.endswith("Reason") or name in ("ExitCode", "ExitSignal", "JobStatus") for name in columns)


def _job_lines(lines: list[str]) -> list[str]:
    return [line for line in lines if line.strip() and not line.startswith("-- ")]


def _name_pair(pairs: list[re.Match[str]], rests: list[str], earlier: list[str]) -> list[str]:
    """ClusterId and ProcId, or HoldReasonCode and HoldReasonSubCode? Ids never repeat, even where the reason does."""
    may_be_codes = all(int(pair[1]) <= _HIGHEST_HOLD_CODE for pair in pairs if pair[1].isdigit())
    if "ID" in earlier or "ClusterId" in earlier or len({pair.groups() for pair in pairs}) < len(pairs):
        return ["HoldReasonCode", "HoldReasonSubCode"] if may_be_codes and any(rests) else ["_", "_"]
    is_reason_repeated = len({rest[:20] for rest in rests}) < len(rests)
    return ["ClusterId", "ProcId"] if is_reason_repeated or not may_be_codes else ["_", "_"]


def _name_number(cells: list[tuple[str, str]]) -> str:
    """JobStatus, HoldReasonCode or ExitCode? Each fits other values, and stands beside other reasons."""
    numbers = {int(number) for number, _ in cells if number != "undefined"}
    beside_holds = {number for number, rest in cells if _SENTENCE.match(rest) and not _REMOVAL.search(rest)}
    if beside_holds:
        return (
            "JobStatus" if beside_holds == {_HELD} else "HoldReasonCode" if max(numbers) <= _HIGHEST_HOLD_CODE else "_"
        )
    may_be_status = all(1 <= number <= 7 for number in numbers) and len(numbers) > 0
    return "ExitCode" if not may_be_status and all(0 <= number <= 255 for number in numbers) else "_"


@lru_cache(maxsize=1)
def _hold_row() -> re.Pattern[str]:
    return re.compile(HOLD_ROW, re.VERBOSE)


@lru_cache(maxsize=16)
def _row_pattern(columns: Columns) -> re.Pattern[str]:
    def cell(at: int, name: str) -> str:
        if name == "ID":
            return _PADDED_ID
        if name in ("ClusterId", "ProcId"):
            return r"\d{1,12}"
        return r"[^\t]+?" if name.endswith("Reason") or (name == "_" and at == len(columns) - 1) else r"[^\s,]+"

    cells = (f"({cell(at, name)})" for at, name in enumerate(columns))
    return re.compile(r"\s*+" + r",?[\s,]++".join(cells) + r"\s*+$")


def _ad_of(line: Line, columns: Columns, file: str) -> ClassAd | None:
    row = (
        None
        if _HEADING.match(line.text[:500]) or line.text.startswith("-- ")
        else _row_pattern(columns).match(line.text)
    )
    if not row:
        return None
    values = {name: value.strip('"') for name, value in zip(columns, row.groups(), strict=True) if name != "_"}
    if "ID" in values:
        values["ClusterId"], values["ProcId"] = values.pop("ID").replace(" ", "").split(".")
    values = {name: value for name, value in values.items() if not value.startswith("undefined")}
    if "RemoveReason" in values:
        values.setdefault("JobStatus", _REMOVED)
    return ClassAd(
        Attribute(name, value if _NUMBER.fullmatch(value) else quoted(value), file, line.number)
        for name, value in values.items()
    )
