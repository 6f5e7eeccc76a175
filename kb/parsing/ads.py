"""ClassAds (`-long`, JSON, XML) as the messages that a classic event log would hold."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kb.model.message import HELD_EVENT, Message, job_id
from kb.parsing.repair import Line

_MARKERS = frozenset(
    {"MyType", "EventTypeNumber", "ClusterId", "ProcId", "GlobalJobId", "JobStatus", "HoldReason", "HoldReasonCode"}
)
_HAS_ADS = re.compile(rf"""(?:{"|".join(_MARKERS)})(?:['"] ?[:>]| = )""")
_ATTRIBUTE = re.compile(
    r"""\s*(?:<c>\s*)?<a\s+n="(?P<xml>\w+)">|[\s\[{]*['"](?P<json>[A-Z]\w*)['"] ?:|\s*(?P<long>[A-Za-z_]\w*) =(?: |$)"""
)
_PACKED = re.compile(r"""(?=<a\s+n=")|(?<=[,{])(?=\s?['"][A-Z]\w{0,80}['"] ?:)|(?<=\})(?=[,\]])|(?=</c>)""")
_FLATTENED = re.compile(r"(?<= )(?=[A-Z]\w{2,80} = )")
_BRACKETS = re.compile(r"\s*(?:(?:[\[\]{},]|</?c>|</?classads>)\s*)+$")
_XML_TAG = re.compile(r'</?[asirec]>|<b v="|"/>')
_TELLING = re.compile(r"Reason$|Message$|ErrorMsg$|ErrorString$|^Error$|^TransferError$|^Info$")
_LONGEST_WRAP = 40  # lines of one value

_SENTENCES = {
    2: "Job file not executable.",
    4: "Job was evicted.",
    5: "Job terminated.",
    7: "Shadow exception!",
    9: "Job was aborted.",
    12: "Job was held.",
    13: "Job was released.",
    21: "Error from starter",
    22: "Job disconnected, attempting to reconnect",
    23: "Job reconnected to",
    24: "Job reconnection failed",
}
_EVENT_OF_STATUS = {"3": 9, "4": 5, "5": HELD_EVENT}


class _Value(NamedTuple):
    lines: list[int]
    pieces: list[str]

    @property
    def text(self) -> str:
        text = _XML_TAG.sub("", "\n".join(self.pieces)).strip(" \t").rstrip(",}] ")
        return text[1:].removesuffix(text[0]) if text.startswith(("'", '"')) else text

    @property
    def is_open(self) -> bool:
        """Whether the value was wrapped and goes on in the next line."""
        first, last = self.pieces[0].lstrip(), self.pieces[-1].rstrip(", \t}]")
        if first.startswith("<"):
            return "</a>" not in last
        return not first or (first.startswith('"') and not last.endswith('"'))


_Ad = dict[str, _Value]


def take_ads(lines: list[Line], file: str) -> Iterator[Message | Line]:
    """The lines in order, with each ClassAd among them turned into one message."""
    if not any(_HAS_ADS.search(line.text) for line in lines):
        yield from lines
        return
    ad: _Ad = {}
    taken: list[Line] = []
    value: _Value | None = None
    for line in _one_attribute_a_line(lines):
        found = _ATTRIBUTE.match(line.text)
        if value and value.is_open and len(value.lines) < _LONGEST_WRAP and not _is_surely_attribute(found):
            value.lines.append(line.number)
            value.pieces.append(line.text)
            taken.append(line)
            continue
        name = found[found.lastgroup or 0] if found else None
        if name is None or name in ad or _starts_again(name, line, ad, taken):
            yield from _finish(ad, taken, file)
            ad, taken, value = {}, [], None
        if found and name:
            ad[name] = value = _Value([line.number], [line.text[found.end() :]])
            taken.append(line)
        elif not _BRACKETS.match(line.text):
            yield line
    yield from _finish(ad, taken, file)


def _is_surely_attribute(found: re.Match[str] | None) -> bool:
    """The rest of a wrapped value may start with `errno = 2`."""
    return found is not None and (not found["long"] or found["long"][0].isupper())


def _starts_again(name: str, line: Line, ad: _Ad, taken: list[Line]) -> bool:
    """`-long` sorts its attributes and leaves a blank line between jobs."""
    return "ProcId" in ad and line.number > taken[-1].number + 1 and name.lower() < next(reversed(ad)).lower()


def _one_attribute_a_line(lines: list[Line]) -> Iterator[Line]:
    for line in lines:
        pieces = _PACKED.split(line.text)
        if len(pieces) == 1 and line.text.count(" = ") > 2 and _HAS_ADS.search(line.text[1:]):
            pieces = _FLATTENED.split(line.text)
        yield from (Line(line.number, piece) for piece in pieces if piece.strip())


def _finish(ad: _Ad, taken: list[Line], file: str) -> Iterator[Message | Line]:
    if _MARKERS.isdisjoint(ad):
        yield from taken
    else:
        yield _message(ad, taken[0].number, file)


def _message(ad: _Ad, first_line: int, file: str) -> Message:
    def get(*names: str) -> str | None:
        return next((ad[name].text for name in names if name in ad), None)

    number = get("EventTypeNumber") or ""
    event = int(number) if number.isdecimal() and len(number) < 4 else _EVENT_OF_STATUS.get(get("JobStatus") or "")
    if event is None and "HoldReason" in ad and "JobStatus" not in ad:
        event = HELD_EVENT
    body = list(_body(ad, event))
    sentence = Line(body[0].number if body else first_line, _SENTENCES.get(event or 0, ""))
    cluster, proc = get("ClusterId", "Cluster") or "", get("ProcId", "Proc") or "0"
    return Message(
        text="\n".join(line.text for line in [sentence, *body]),
        lines=[line.number for line in [sentence, *body]],
        form="ad",
        file=file,
        time=get("EventTime", "EnteredCurrentStatus"),
        job=job_id(cluster, proc) if cluster.isdecimal() and proc.isdecimal() else None,
        user=get("Owner"),
        host=get("RemoteHost", "LastRemoteHost", "SlotName"),
        event=event,
    )


def _body(ad: _Ad, event: int | None) -> Iterator[Line]:
    is_over = event in (5, HELD_EVENT)  # then an earlier hold or eviction is history
    for name, value in ad.items():
        if _TELLING.search(name) and "By" not in name and not (is_over and name.startswith(("Last", "Vacate", "Rel"))):
            yield from map(Line, value.lines, value.text.split("\n"))
    for prefix in ("HoldReason", "Reason"):
        if code := ad.get(f"{prefix}Code"):
            subcode = ad.get(f"{prefix}SubCode")
            yield Line(code.lines[0], f"Code {code.text}" + (f" Subcode {subcode.text}" if subcode else ""))
    if event != 5:
        return
    if signal := ad.get("TerminatedBySignal") or ad.get("ExitSignal"):
        yield Line(signal.lines[0], f"(0) Abnormal termination (signal {signal.text})")
    elif status := ad.get("ReturnValue") or ad.get("ExitCode"):
        yield Line(status.lines[0], f"(1) Normal termination (return value {status.text})")
