"""Tells a file's format from its start, and gives each chunk to the reader of that format."""

import re

from kb.index.catalog import Catalog
from kb.parsing.split import read_messages
from kb.scan.ads import read_ads
from kb.scan.chunks import Chunk, Format, Layout
from kb.scan.judge import Judge
from kb.scan.kinship import Kinship
from kb.scan.listings import find_columns, hold_of, job_lines, parse_columns, read_columns, read_rows
from kb.scan.records import RecordReader
from kb.scan.sightings import NO_FAULT, Sighting, as_text

_HEAD = 64 * 1024
_MARKER = rb"(?:MyType|ClusterId|JobStatus|HoldReason|EventTypeNumber)"
_SIGNS: dict[Format, re.Pattern[bytes]] = {
    "dated": re.compile(
        rb"^(?:0\d\d \(\d+\.-?\d+\.\d+\) |(?:\d\d?/\d\d?(?:/\d+)? +|\d{4}-\d\d-\d\d[T ])\d\d:\d\d"
        rb"|1\d{9}(?:\.\d+)? [A-Za-z(*])",
        re.MULTILINE,
    ),
    "json": re.compile(rb'\A(?:.*\n){0,5}?\s*(?:\[\s*)?\{(?s:.*?)"%b" ?:' % _MARKER),
    "xml": re.compile(rb'<a n="%b">' % _MARKER),
    "long": re.compile(rb"^%b = " % _MARKER, re.MULTILINE),
    "rows": re.compile(rb"^ *ID +OWNER +HELD_SINCE", re.MULTILINE),
}
_SENTENCE = re.compile(r"\W?[A-Za-z]")
_NOT_BARE = re.compile(r"^\s", re.MULTILINE)  # an indented or empty line
_END = Sighting(NO_FAULT, "starter", 0)
_SAMPLED_LINES = 40
_LEAST_SHARE_OF_HOLDS = 0.25


class Reader:
    def __init__(self, catalog: Catalog) -> None:
        self._judge = Judge(catalog)
        self._kinship = Kinship(catalog)
        self._record_readers: dict[Layout, RecordReader] = {}

    def layout_of(self, head: bytes, *, is_named: bool) -> Layout:
        head = head[:_HEAD]
        for form, sign in _SIGNS.items():
            if sign.search(head):
                return Layout(form, is_htcondor=form != "dated" or self._is_htcondor(head))
        text = as_text(head[: head.rfind(b"\n") + 1] or head if len(head) == _HEAD else head)
        lines = job_lines(text)
        if lines and any(message.form == "row" for message in read_messages(lines[0][:2000])[:1]):
            return Layout("rows")  # without its heading, as after grep
        columns = find_columns(lines)
        is_bare = columns or not (_NOT_BARE.search(text.strip("\n")) or _has_times(lines))
        if is_bare and self._are_holds(lines, columns, is_named=is_named):
            return Layout("columns", columns=columns)
        return Layout("text", is_htcondor=self._is_htcondor(head))

    def read(self, chunk: Chunk) -> list[Sighting]:
        layout = chunk.layout
        if layout.format in ("dated", "text"):
            if layout not in self._record_readers:
                self._record_readers[layout] = RecordReader(self._judge, layout)
            return [*self._record_readers[layout].read(chunk), *([_END] if chunk.end == len(chunk.data) else [])]
        read = {"rows": read_rows, "columns": read_columns}.get(layout.format, read_ads)
        return list(read(chunk, self._judge))

    def _is_htcondor(self, head: bytes) -> bool:
        def shows_it(size: int) -> bool:
            return self._judge.paste(read_messages(as_text(head[:size])), is_htcondor=False).is_htcondor

        return shows_it(200) or shows_it(8192)

    def _are_holds(self, lines: list[str], columns: tuple[str, ...], *, is_named: bool) -> bool:
        """Whether these bare lines are reasons for holds: sentences after job ids, or many of them known reasons."""
        sample = lines[:: len(lines) // _SAMPLED_LINES + 1]
        messages = [message for line in sample if (message := parse_columns(line[:2000], columns))]
        if is_named and 0 < len(messages) <= 2 * sum(
            bool(each.job and _SENTENCE.match(each.text)) for each in messages
        ):
            return True
        holds = sum(self._kinship.leads_to_hold(hold_of(message, self._judge).key) for message in messages)
        return holds > 0 and holds >= _LEAST_SHARE_OF_HOLDS * len(messages)


def _has_times(lines: list[str]) -> bool:
    return any(message.time for line in lines[:_SAMPLED_LINES] for message in read_messages(line[:2000])[:1])
