"""Daemon logs, event logs and other text. A shape that is known to be quiet costs one look-up and no Python code."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, compress, count, pairwise, repeat
from operator import add, itemgetter, not_
from typing import NamedTuple

from kb.reading.message import Message, job_id
from kb.reading.split import read_messages
from kb.scan.chunks import Chunk, Layout
from kb.scan.judge import Judge, parts_of, verdicts
from kb.scan.sightings import NOWHERE, Places, Sighting, abridged, as_text, omission
from kb.scan.templates import Mark, Template, code_places, marks_of, outline_of, shape_of
from kb.scan.times import parse_time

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


class _Units:
    """A chunk split into records, each with the lines that continue it, or else into lines."""

    def __init__(self, data: bytes, separator: bytes) -> None:
        self._data = data
        self.shapes = shape_of(b"\n" + data).split(separator)
        # Unit i is data[starts[i] : starts[i + 1] - 1]. The first is what precedes any separator, if anything does.
        self.starts = list(accumulate(map(add, map(len, self.shapes), repeat(len(separator))), initial=-len(separator)))
        self.starts[0] = 0

    def raw(self, index: int) -> bytes:
        return self._data[self.starts[index] : max(self.starts[index + 1] - 1, 0)]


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
        # Each header starts with a digit, and in a shape each digit is 0.
        units = _Units(chunk.data, b"\n0" if self._layout.format == "dated" else b"\n")
        indexes = compress(count(), map(not_, map(self._quiet.__contains__, units.shapes)))
        templates = {
            at: found for at in indexes if (found := self._template(units.shapes[at], units.raw(at))) is not _QUIET
        }
        complete = _complete_signatures(set(templates.values()))
        line, counted = chunk.line, chunk.start
        for index, template in templates.items():
            marks, start = template.marks, units.starts[index]
            if template.needs_context and not complete.isdisjoint(template.parts):
                marks = self._marks_in_context(templates, units, index)
            if (marks or template is _LONG) and chunk.start <= start < chunk.end:
                line, counted = line + chunk.data.count(b"\n", counted, start), start
                raw = units.raw(index)
                yield from _sightings(marks, raw, line) if marks else self._read_long(raw, line)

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
        variants = self._variants.get(shape)
        if variants and (known := variants.templates.get(variants.codes(raw))):
            return known
        if len(raw) > LONGEST_UNIT:
            return _LONG
        if self._remembered > _MOST_REMEMBERED_BYTES:
            self._forget()
        self._remembered += 2 * (len(raw) + _COST_OF_A_QUIET_SHAPE)
        outline = outline_of(shape)
        template, codes = (_QUIET, []) if outline in self._quiet_outlines else self._learn(raw)
        if template is _QUIET and not codes and not variants:
            self._quiet.add(shape)
            self._quiet_outlines.add(outline)
        else:
            variants = self._variants.setdefault(shape, _Variants(itemgetter(*codes) if codes else len, {}))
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
        marks = marks_of(raw, messages, verdicts(paste, range(len(messages))))
        (parts, is_anchor), codes = parts_of(paste), code_places(raw, paste)
        if not (marks or parts):
            return _QUIET, codes
        needs_context = bool(parts) and (is_anchor or any(mark.fault.key for mark in marks))
        job = Places.of(raw.decode("latin-1"), 0, len(raw), only_nodes=True).job if messages[0].job else NOWHERE
        return Template(marks, parts, needs_context, job, messages if parts else []), codes

    def _marks_in_context(self, templates: dict[int, Template], units: _Units, index: int) -> list[Mark]:
        """Judge a unit again beside the neighbours that may complete a signature of several lines with it."""
        own, raw = templates[index], units.raw(index)
        job = raw[own.job]
        neighbours: dict[Template, int] = {}
        for at in filter(templates.__contains__, map(index.__add__, _NEARBY)):
            other = templates[at]
            if not own.parts.keys().isdisjoint(other.parts) and (not job or units.raw(at)[other.job] in (job, b"")):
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
            found = verdicts(paste, range(offset, offset + len(own.messages)))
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
        cluster, _, proc = raw[job].decode().partition(".")
        yield Sighting(
            fault,
            role,
            line + offset,
            raw[text],
            parse_time(raw[time].decode()) if time.stop else None,
            job_id(cluster, proc) if proc else "",
            as_text(raw[user]),
            as_text(raw[host]),
        )
