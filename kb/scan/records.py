"""Daemon logs, event logs and other text. A shape that is known to be quiet costs one look-up and no Python code."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from kb.model.message import Message, job_id
from kb.parsing.split import read_messages
from kb.parsing.times import parse_time
from kb.scan.chunks import Chunk, Layout
from kb.scan.judge import Judge, parts_of
from kb.scan.sightings import NOWHERE, Places, Sighting, abridged, as_text, omission
from kb.scan.templates import (
    Mark,
    Template,
    code_places,
    code_reader,
    has_codes,
    marks_of,
    outline_of,
    shape_of,
    windows_places,
    windows_statuses,
)

LONGEST_UNIT = 32 * 1024  # bytes that are read as one text
_NEARBY = sorted(range(-12, 13), key=abs)[1:]  # as far as the lines of one signature may be apart, nearest first
_MOST_REMEMBERED_BYTES = 24 * 1024 * 1024
_COST_OF_A_TEMPLATE = 1500  # bytes, beside its text
_COST_OF_A_QUIET_SHAPE = 100
_QUIET = Template([], {}, False, NOWHERE, [])
_LONG = Template([], {}, False, NOWHERE, [])
_GLUED_HEADER = re.compile(rb"(?<![\d/])\d\d?/\d\d?(?:/\d\d)? \d\d:\d\d:\d\d ")
_A_RECORD = Message("", [1], "record")


class _Variants(NamedTuple):
    """The templates of one shape, by the codes in it: exit status 100 is not 112."""

    codes: Callable[[bytes], object]
    templates: dict[object, Template]


class _Unit(NamedTuple):
    """A record with the lines that continue it, or else one line."""

    template: Template
    raw: bytes
    start: int


class RecordReader:
    def __init__(self, judge: Judge, layout: Layout) -> None:
        self._judge = judge
        self._layout = layout
        self._quiet: set[bytes] = set()
        self._quiet_outlines: set[bytes] = set()
        self._variants: dict[bytes, _Variants] = {}
        self._in_context: dict[tuple[object, ...], list[Mark]] = {}
        self._remembered = 0

    def read(self, chunk: Chunk) -> Iterator[Sighting]:
        if self._layout.format == "text" and chunk.line == 1 and len(chunk.data) <= LONGEST_UNIT:
            # Short output of a tool is one text, as it is for `match`.
            yield from _sightings(self._learn(chunk.data)[0].marks, chunk.data, 1)
            return
        units = self._units(chunk.data)
        complete = _complete_signatures({unit.template for unit in units.values()})
        line, counted = chunk.line, chunk.start
        for index, (template, raw, start) in units.items():
            marks = template.marks
            if template.needs_context and not complete.isdisjoint(template.parts):
                marks = self._marks_in_context(units, index)
            if (marks or template is _LONG) and chunk.start <= start < chunk.end:
                line, counted = line + chunk.data.count(b"\n", counted, start), start
                yield from _sightings(marks, raw, line) if marks else self._read_long(raw, line)

    def _units(self, data: bytes) -> dict[int, _Unit]:
        """Those that are not quiet, by their number among all. This is the inner loop of a scan."""
        # Each header starts with a digit, and in a shape each digit is 0.
        separator = b"\n0" if self._layout.format == "dated" else b"\n"
        shapes = shape_of(b"\n" + data).split(separator)
        indexes = np.flatnonzero(~np.frombuffer(bytes(map(self._quiet.__contains__, shapes)), bool))
        # Each unit's start, then the end of all. The first is what precedes any separator, if anything does.
        starts = np.zeros(len(shapes) + 1, np.int64)
        starts[1:] = np.cumsum(np.fromiter(map(len, shapes), np.int64, len(shapes)) + len(separator)) - len(separator)
        units, known_variants = {}, self._variants.get
        for index, start, end in zip(
            indexes.tolist(), starts[indexes].tolist(), starts[indexes + 1].tolist(), strict=True
        ):
            raw, variants = data[start : end - 1] if end else b"", known_variants(shapes[index])
            template = (variants and variants.templates.get(variants.codes(raw))) or self._template(shapes[index], raw)
            if template is not _QUIET:
                units[index] = _Unit(template, raw, start)
        return units

    @cached_property
    def _by_line(self) -> "RecordReader":
        return RecordReader(self._judge, self._layout._replace(format="text"))

    def _read_long(self, raw: bytes, line: int) -> Iterator[Sighting]:
        """A unit with a huge value in it, or with very many lines, or a whole log that has lost its newlines."""
        lines = raw.split(b"\n")
        if len(lines) == 1 and len(starts := [found.start() for found in _GLUED_HEADER.finditer(raw)]) > 1:
            for start, end in pairwise([0, *starts, len(raw)]):
                piece = abridged(raw[start:end])
                yield from _sightings(self._learn(piece)[0].marks, piece, line)
        elif len(shorter := b"\n".join(map(abridged, lines))) > LONGEST_UNIT:
            yield from self._by_line.read(Chunk(self._layout, raw, 0, len(raw), line))
        else:
            line_of_it = line + max(range(len(lines)), key=lambda at: len(lines[at]))
            yield omission(line_of_it, "is very long; only its start and end were read")
            yield from _sightings(self._learn(shorter)[0].marks, shorter, line)

    def _template(self, shape: bytes, raw: bytes) -> Template:
        """For a shape, or codes in it, that were not known when the chunk began."""
        if shape in self._quiet:
            return _QUIET
        if len(raw) > LONGEST_UNIT:
            return _LONG
        if self._remembered > _MOST_REMEMBERED_BYTES:
            self._forget()
        self._remembered += 2 * (len(raw) + _COST_OF_A_QUIET_SHAPE)
        outline, windows = outline_of(shape), windows_places(raw)
        is_plain = not any(windows_statuses(raw, windows))
        if is_plain and outline in self._quiet_outlines:
            template, codes = _QUIET, list[slice]()
        else:
            template, codes = self._learn(raw)
            if template is _QUIET and is_plain and not codes and not has_codes(outline):
                self._quiet_outlines.add(outline)
        if template is _QUIET and not (codes or windows or shape in self._variants):
            self._quiet.add(shape)
        else:
            variants = self._variants.setdefault(shape, _Variants(code_reader(codes, windows), {}))
            variants.templates[variants.codes(raw)] = template
            self._remembered += _COST_OF_A_TEMPLATE
        return template

    def _forget(self) -> None:
        for memory in (self._quiet, self._quiet_outlines, self._variants, self._in_context):
            memory.clear()
        self._remembered = 0

    def _learn(self, raw: bytes) -> tuple[Template, list[slice]]:
        messages = read_messages(as_text(raw))
        # Beside a record, text without a header must look like a program's error to be one.
        setting = [_A_RECORD] if self._layout.format == "dated" and messages and messages[0].form == "text" else []
        paste = self._judge.paste([*messages, *setting], is_htcondor=self._layout.is_htcondor)
        marks = marks_of(raw, messages, self._judge.verdicts(paste, range(len(messages))))
        (parts, is_anchor), codes = parts_of(paste), code_places(raw, paste)
        if not (marks or parts):
            return _QUIET, codes
        needs_context = bool(parts) and (is_anchor or any(mark.fault.key for mark in marks))
        job = Places.of(raw.decode("latin-1"), 0, len(raw), only_nodes=True).job if messages[0].job else NOWHERE
        return Template(marks, parts, needs_context, job, messages if parts else []), codes

    def _marks_in_context(self, units: dict[int, _Unit], index: int) -> list[Mark]:
        """Judge a unit again beside the neighbours that may complete a signature of several lines with it."""
        own, raw, _ = units[index]
        job = raw[own.job]
        neighbours: dict[Template, int] = {}
        for at in filter(units.__contains__, map(index.__add__, _NEARBY)):
            other, their_raw, _ = units[at]
            if not own.parts.keys().isdisjoint(other.parts) and (not job or their_raw[other.job] in (job, b"")):
                neighbours.setdefault(other, at)
        if not neighbours:
            return own.marks
        in_order = sorted(neighbours, key=neighbours.__getitem__)
        before = [other for other in in_order if neighbours[other] < index]
        after = in_order[len(before) :]
        key = (*before, None, own, *after)
        if key not in self._in_context:
            messages = [replace(message, job=None) for unit in (*before, own, *after) for message in unit.messages]
            offset = sum(len(unit.messages) for unit in before)
            paste = self._judge.paste(messages, is_htcondor=self._layout.is_htcondor)
            found = self._judge.verdicts(paste, range(offset, offset + len(own.messages)))
            found = [verdict._replace(message=verdict.message - offset) for verdict in found]
            self._in_context[key] = marks_of(raw, read_messages(as_text(raw)), found)
            self._remembered += _COST_OF_A_TEMPLATE
        return self._in_context[key]


def _complete_signatures(templates: set[Template]) -> set[str]:
    missing: dict[str, frozenset[int]] = {}
    for template in templates:
        for signature, places in template.parts.items():
            missing[signature] = missing.get(signature, places) & places
    return {signature for signature, places in missing.items() if not places}


def _sightings(marks: list[Mark], raw: bytes, line: int) -> Iterator[Sighting]:
    for fault, role, offset, text, time, (job, user, host) in marks:
        cluster, _, proc = raw[job].decode("latin-1").partition(".")
        yield Sighting(
            fault,
            role,
            line + offset,
            raw[text],
            parse_time(raw[time].decode("latin-1")) if time.stop else None,
            job_id(cluster, proc) if proc else "",
            as_text(raw[user]),
            as_text(raw[host]),
        )
