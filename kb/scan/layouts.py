"""What the start of a file shows about all of it: where its messages end, and how to read them."""

import re
from typing import NamedTuple

from kb.analyze import analyze
from kb.detect.examination import Examination
from kb.detect.examine import Examiner
from kb.model.incident import Incident
from kb.model.message import Message
from kb.parsing.listings import Columns, find_columns, why_unreadable
from kb.parsing.split import read_messages
from kb.scan.shapes import as_text

# Compiled at once, since they are sent to other processes as part of a layout.
RECORD_END = re.compile(rb"\n(?=\d)")
LINE_END = re.compile(rb"\n")
_ROW_END = re.compile(rb"\n(?=[ \t]*\d{1,12}\.\d{1,9}[ \t])")
_AD_ENDS = [  # the surest sign first
    re.compile(rb"</c>(?=\s*<c>)"),
    re.compile(rb"\n(?=\{\s*\"|\[ \w+ = |ID = )"),
    re.compile(rb"\n(?= {1,4}\{\n)"),
    re.compile(rb'\}, ?(?=\{")'),
    re.compile(rb"\n(?=(?:ClusterId|Owner) = \S+ \w+ = )"),
    re.compile(rb"\n(?:\*\*\*.*|[ \t]*)\n"),
]
_HEAD = 64 * 1024
_SAMPLES = (400, 8 * 1024, _HEAD)  # bytes; most files show what they are in the first
_SAMPLED_LINES = 40
_LEAST_SHARE_OF_HOLDS = 0.25
_HELD = "job-held"


class Layout(NamedTuple):
    end: re.Pattern[bytes]  # of a unit
    is_htcondor: bool = True
    has_ads: bool = False
    columns: Columns = ()
    note: str = ""  # for a listing that does not show what went wrong with its jobs: what to run instead

    @property
    def is_plain_text(self) -> bool:
        return self.end is LINE_END and not self.columns

    @property
    def lists_jobs(self) -> bool:
        return self.end is not RECORD_END and not self.is_plain_text


def layout_of(data: bytes, examiner: Examiner) -> Layout:
    head = data[:_HEAD]
    for size in _SAMPLES:
        text = as_text(head if len(head) < size else head[: head.rfind(b"\n", 0, size) + 1 or size])
        messages = read_messages(text)
        if len(head) < size or any(message.form in ("record", "event", "row") for message in messages):
            break
        if size > _SAMPLES[0] and any(message.form == "ad" or message.time for message in messages):
            break
    lines = text.split("\n")
    timed = [message for message in messages if message.time and message.form not in ("row", "ad")]
    if timed and not (len(timed) == 1 and any(message.form in ("row", "ad") for message in messages)):
        is_htcondor = Examination(Incident([], messages), examiner).is_htcondor
        starts_with_digits = (
            any(lines[message.lines[0] - 1][:1].isdigit() for message in timed) or lines[0][:1].isdigit()
        )
        return Layout(RECORD_END if starts_with_digits else LINE_END, is_htcondor)
    if reason := why_unreadable(text):
        return Layout(LINE_END, note=reason)
    if rows := [message for message in messages if message.form == "row"]:
        return Layout(_ROW_END if lines[rows[0].lines[0] - 1].lstrip()[:1].isdigit() else LINE_END)
    has_ads = any(message.form == "ad" for message in messages)
    if has_ads and re.search(rb'^\W*(?:a n=")?\w+(?:" ?:|">| = )', head, re.MULTILINE):
        return Layout(next((end for end in _AD_ENDS if end.search(data)), _AD_ENDS[-1]), has_ads=True)
    lines = as_text(head).split("\n")[: -1 if len(head) == _HEAD else None]
    columns = find_columns(lines)
    if has_ads or ("HoldReason" in columns and _are_hold_reasons(lines, columns, examiner)):
        return Layout(LINE_END, columns=columns)
    return Layout(LINE_END, Examination(Incident([], messages), examiner).is_htcondor)


def _are_hold_reasons(lines: list[str], columns: Columns, examiner: Examiner) -> bool:
    """Whether this is `-af HoldReason` without job ids: no line is empty or indented, and many are known reasons."""
    if len(columns) == 1 and not all(line[:1].strip() for line in "\n".join(lines).strip("\n").split("\n")):
        return False
    sample = [line[:2000] for line in lines[:: len(lines) // _SAMPLED_LINES + 1]]
    holds: list[Message] = [message for line in sample for message in read_messages(line, columns=columns)]
    known = {
        finding.spans[0].message
        for finding in analyze(Incident([], holds), examiner).findings
        if finding.case and finding.spans and _HELD in examiner.catalog.explained_by(finding.case)
    }
    return bool(known) and len(known) >= _LEAST_SHARE_OF_HOLDS * len(holds)
