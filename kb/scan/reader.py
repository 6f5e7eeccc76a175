"""From a chunk to its occurrences. A shape that is known to show no fault costs one look-up and no Python code."""

import posixpath
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import count, pairwise, repeat
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from kb.analyze import analyze
from kb.correlate.analysis import Analysis
from kb.detect.examination import Examination
from kb.detect.examine import Examiner
from kb.index.catalog import Catalog
from kb.model.document import Document
from kb.model.incident import Incident
from kb.model.message import Message
from kb.parsing.incident import parse
from kb.parsing.jobs import assign_jobs
from kb.parsing.split import read_messages
from kb.parsing.times import parse_time
from kb.patterns import regex
from kb.scan import shapes
from kb.scan.chunks import Chunk
from kb.scan.layouts import LINE_END, RECORD_END, Layout
from kb.scan.occurrences import Meaning, Occurrence
from kb.scan.shapes import abridged, as_text
from kb.scan.templates import NOWHERE, Mark, Template, ValueMasked, template_of

LONGEST_UNIT = 32 * 1024  # bytes that are read as one text
_NEARBY = sorted(range(-12, 13), key=abs)[1:]  # as far as the lines of one signature may be apart, nearest first
_MOST_REMEMBERED_BYTES = 24 * 1024 * 1024
_MOST_QUIET = 100_000  # shapes that were not masked
_COST_OF_A_SHAPE = 100  # bytes, beside its text
_COST_OF_LEARNING = 50  # bytes for each byte of text, in a template and in the examiner
_QUIET = Template([], {}, False, NOWHERE, [])
_LONG = Template([], {}, False, NOWHERE, [])
_GLUED_HEADER = regex(rb"(?<![\d/])(?=\d\d?/\d\d?(?:/\d\d)? \d\d:\d\d:\d\d )")
_PUNCTUATION = regex(r"""[:;|'"()\]!]|\. """)  # which parts the clauses of a message
_A_RECORD = Message("", [1], "record")


class _Variants(NamedTuple):
    """The templates of one shape, by the codes in it."""

    codes: Callable[[bytes], object]
    templates: dict[object, Template]


_Unit = tuple[Template, bytes, bytes, int]  # its template, its text, that text masked, and its start in the chunk


class Reader:
    def __init__(self, catalog: Catalog, *, wants_stderr_paths: bool = False) -> None:
        self.examiner = Examiner(catalog)
        self._wants_stderr_paths = wants_stderr_paths
        self._caches: dict[Layout, _ShapeCache] = {}

    def read(self, chunk: Chunk) -> list[Occurrence]:
        if sum(cache.size for cache in self._caches.values()) > _MOST_REMEMBERED_BYTES:
            self.examiner, self._caches = Examiner(self.examiner.catalog), {}
        if chunk.layout not in self._caches:
            self._caches[chunk.layout] = _ShapeCache(chunk.layout, self.examiner)
        cache, data = self._caches[chunk.layout], chunk.data
        if chunk.layout.is_plain_text and chunk.line == 1 and len(data) <= LONGEST_UNIT:
            # Short output of a tool is one text, as it is for `match`.
            return self._occurrences(cache.learn(data, data, is_whole=True)[0].marks, data, data, chunk, 1)
        units = cache.units(data)
        complete = _complete_signatures({unit[0] for unit in units.values()})
        occurrences: list[Occurrence] = []
        line, counted = chunk.line, chunk.start
        for index, (template, raw, masked, start) in units.items():
            marks = template.marks
            if template.needs_context and not complete.isdisjoint(template.parts):
                marks = cache.marks_in_context(units, index)
            if (marks or template is _LONG) and chunk.start <= start < chunk.end:
                line, counted = line + data.count(b"\n", counted, start), start
                found = self._occurrences(marks, raw, masked, chunk, line) if marks else self._long(raw, chunk, line)
                if chunk.layout.has_ads:
                    self._complete_from_ad(found, raw, data, start, line)
                occurrences += found
        return occurrences

    @staticmethod
    def _occurrences(marks: list[Mark], raw: bytes, masked: bytes, chunk: Chunk, line: int) -> list[Occurrence]:
        found = []
        for meaning, message, lines, jobs, time, cluster, proc, user, host, dag_node in marks:
            seconds = _seconds(masked[time]) if time.stop else None
            found.append(
                Occurrence(
                    meaning,
                    chunk.file,
                    line + message,
                    line + lines.start,
                    b"" if not meaning.findings else b"\n".join(raw.split(b"\n")[lines]) if b"\n" in raw else raw,
                    seconds,
                    seconds,
                    f"{int(masked[cluster])}.{int(masked[proc] or 0)}" if cluster.stop else None,
                    _name(masked[user]) if user.stop else "",
                    _name(masked[host]) if host.stop else "",
                    jobs,
                    _name(masked[dag_node]) if dag_node.stop else "",
                )
            )
        return found

    def _complete_from_ad(self, found: list[Occurrence], ad: bytes, data: bytes, start: int, line: int) -> None:
        """The lines of an ad were counted without those that a scan leaves out."""
        for occurrence in found:
            occurrence.line = line + data.count(b"\n", start, data.find(occurrence.text.partition(b"\n")[0], start))
        if self._wants_stderr_paths and found and found[-1].meaning.origin == "listing":
            own = next((message.ad for message in read_messages(as_text(ad)) if message.ad), None)
            if own and (path := own.text("Err")):
                found[-1].stderr = posixpath.join(own.text("Iwd") or "", path)

    def _long(self, raw: bytes, chunk: Chunk, line: int) -> list[Occurrence]:
        """A unit with a huge value in it, or with very many lines, or a whole log that has lost its newlines."""
        cache, lines = self._caches[chunk.layout], raw.split(b"\n")
        pieces = _GLUED_HEADER.split(raw) if len(lines) == 1 else []
        found = []
        if len(pieces) <= 2:
            pieces = [b"\n".join(map(abridged, lines))]
            if len(pieces[0]) > LONGEST_UNIT and not chunk.layout.has_ads:
                return self.read(Chunk(chunk.file, chunk.layout._replace(end=LINE_END), raw, 0, len(raw), line))
            if len(pieces[0]) < len(raw):
                longest = line + max(range(len(lines)), key=lambda at: len(lines[at]))
                note = f"line {longest} is very long; only its start and end were read"
                found.append(Occurrence(Meaning("omission"), chunk.file, line, line, note.encode()))
        for piece in pieces if len(pieces) == 1 else map(abridged, pieces):
            found += self._occurrences(cache.learn(piece, piece)[0].marks, piece, piece, chunk, line)
        return found


class _ShapeCache:
    """The templates of the units of one layout."""

    def __init__(self, layout: Layout, examiner: Examiner) -> None:
        self.size = 0  # roughly, in bytes
        self._layout = layout
        self._examiner = examiner
        self._quiet: set[bytes] = set()
        self._quiet_outlines: set[bytes] = set()
        self._variants: dict[bytes, _Variants] = {}
        self._unmasked: dict[bytes, _Variants] = {}
        self._analyses: dict[tuple[object, ...], Analysis] = {}
        self._in_context: dict[tuple[object, ...], list[Mark]] = {}

    def units(self, data: bytes) -> dict[int, _Unit]:
        """Those that are not quiet, by their number among all. This is the inner loop of a scan."""
        units: dict[int, _Unit] = {}
        unknown, quiet, unmasked = [], self._quiet, self._unmasked.get
        for index, start, raw, shape in self._not_quiet(data):
            variants = unmasked(shape)
            template = variants and variants.templates.get(variants.codes(raw))
            if not template:
                unknown.append((index, start, raw, shape))
            elif template is not _QUIET:
                units[index] = template, raw, raw, start
        for (index, start, raw, raw_shape), (masked, shape) in zip(
            unknown, shapes.masked_with_shapes([unit[2] for unit in unknown]), strict=False
        ):
            if shape in quiet:
                template = _QUIET
            elif not (
                template := (variants := self._variants.get(shape)) and variants.templates.get(variants.codes(masked))
            ):
                template, masked = self._new_template(shape, raw, masked)
            if template is not _QUIET:
                units[index] = template, raw, masked, start
            # The next text of this very shape need not be masked, unless only its digits tell it from a Windows status.
            if raw_shape and len(quiet) < _MOST_QUIET and shape[-1:] != b"\0":
                if shape in quiet:
                    quiet.add(raw_shape)
                elif masked == raw and shape in self._variants:
                    self._unmasked[raw_shape] = self._variants[shape]
        return dict(sorted(units.items()))

    def _not_quiet(self, data: bytes) -> Iterator[tuple[int, int, bytes, bytes]]:
        """Each unit's number, start, text and shape. Rows and ads get no shape: they are always masked first."""
        layout = self._layout
        if layout.end not in (RECORD_END, LINE_END):
            starts = [0, *(found.end() for found in layout.end.finditer(data))]
            texts = [data[start:end].removesuffix(b"\n") for start, end in pairwise([*starts, len(data)])]
            return zip(count(), starts, map(shapes.needed_lines, texts) if layout.has_ads else texts, repeat(b""))
        # Each header starts with a digit, and in a shape each digit is 0. Splitting takes that 0 away.
        separator = b"\n0" if layout.end is RECORD_END else b"\n"
        all_shapes = shapes.shape_of(b"\n" + data).split(separator)
        loud = np.flatnonzero(~np.frombuffer(bytes(map(self._quiet.__contains__, all_shapes)), bool))
        # The first unit is what precedes any separator, if anything does.
        lengths = np.fromiter(map(len, all_shapes), np.int64, len(all_shapes))
        ends = np.cumsum(lengths + len(separator)) - len(separator)
        indexes, starts = loud.tolist(), np.append(0, ends)[loud].tolist()
        texts = [data[start:end] for start, end in zip(starts, np.maximum(ends[loud] - 1, 0).tolist(), strict=True)]
        return zip(indexes, starts, texts, map(all_shapes.__getitem__, indexes), strict=True)

    def _new_template(self, shape: bytes, raw: bytes, masked: bytes) -> tuple[Template, bytes]:
        """For a shape, or codes in it, that were not known."""
        if len(raw) > LONGEST_UNIT:
            return _LONG, raw
        self.size += len(raw) + _COST_OF_A_SHAPE
        outline = shapes.outline_of(shape)
        if outline in self._quiet_outlines and b"\0" not in shape[:-2]:
            self._quiet.add(shape)
            return _QUIET, masked
        try:
            template, codes = self.learn(raw, masked)
        except ValueMasked:
            return self.learn(raw, raw)[0], raw
        if template is _QUIET and not codes and shape not in self._variants:
            self._quiet.add(shape)
            if not shapes.has_codes(outline):
                self._quiet_outlines.add(outline)
        else:
            variants = self._variants.setdefault(shape, _Variants(itemgetter(*codes) if codes else len, {}))
            variants.templates[variants.codes(masked)] = template
        return template, masked

    def learn(self, raw: bytes, masked: bytes, *, is_whole: bool = False) -> tuple[Template, list[slice]]:
        self.size += _COST_OF_LEARNING * len(raw)
        if is_whole or self._layout.has_ads:
            incident = parse([Document("-", as_text(raw))])
        else:
            incident = Incident([], read_messages(as_text(raw), columns=self._layout.columns))
            assign_jobs(incident.messages)
        own = range(len(incident.messages))
        if self._layout.end is RECORD_END and own and incident.messages[0].form == "text":
            incident.messages.append(_A_RECORD)  # beside a record, such text must look like a program's error
        template, codes = template_of(self._analyzed(incident), own, masked, is_masked=masked != raw)
        return template if template.marks or template.parts else _QUIET, codes

    def _analyzed(self, incident: Incident) -> Analysis:
        """Shapes that differ only in their header and in the lengths of their values have the same findings."""
        is_htcondor = self._layout.is_htcondor
        examination = Examination(incident, self._examiner, is_htcondor=is_htcondor)
        if incident.documents or not any(examined.hits for examined in examination.examined):
            return analyze(incident, self._examiner, is_htcondor=is_htcondor)
        key: tuple[object, ...] = tuple(
            (one.form, one.event, one.job and one.job == incident.messages[0].job, *seen.tokens.texts, *seen.rows)
            for one, seen in zip(incident.messages, examination.examined, strict=True)
        )
        key += tuple(tuple(_PUNCTUATION.findall(one.text)) for one in incident.messages)
        if key not in self._analyses:
            self._analyses[key] = analyze(incident, self._examiner, is_htcondor=is_htcondor)
        return replace(self._analyses[key], examination=examination)

    def marks_in_context(self, units: dict[int, _Unit], index: int) -> list[Mark]:
        """Read a unit again beside the neighbours that may complete a signature of several lines with it."""
        own, raw, masked, _ = units[index]
        job = masked[own.job]
        neighbours: dict[Template, int] = {}
        for at in filter(units.__contains__, map(index.__add__, _NEARBY)):
            other, _, theirs, _ = units[at]
            if not own.parts.keys().isdisjoint(other.parts) and (not job or theirs[other.job] in (job, b"")):
                neighbours.setdefault(other, at)
        if not neighbours:
            return own.marks
        in_order = sorted(neighbours, key=neighbours.__getitem__)
        before = [other for other in in_order if neighbours[other] < index]
        after = in_order[len(before) :]
        key = (*before, None, own, *after)
        if key not in self._in_context:
            messages = read_messages(as_text(raw), columns=self._layout.columns)
            assign_jobs(messages)
            earlier, later = (
                [replace(one, job=None) for unit in side for one in unit.messages] for side in (before, after)
            )
            incident = Incident([], [*earlier, *messages, *later])
            analysis = analyze(incident, self._examiner, is_htcondor=self._layout.is_htcondor)
            own_messages = range(len(earlier), len(earlier) + len(messages))
            self._in_context[key] = template_of(analysis, own_messages, masked, is_masked=False)[0].marks
            self.size += _COST_OF_LEARNING * len(masked)
        return self._in_context[key]


def _complete_signatures(templates: set[Template]) -> set[str]:
    missing: dict[str, frozenset[int]] = {}
    for template in templates:
        for signature, places in template.parts.items():
            missing[signature] = missing.get(signature, places) & places
    return {signature for signature, places in missing.items() if not places}


@lru_cache(maxsize=4096)
def _name(value: bytes) -> str:
    """Thousands of occurrences share each name."""
    return as_text(value)


def _seconds(time: bytes) -> int | None:
    """Parsing is slow, and its cache serves a whole minute this way."""
    if time[-3:-2] == time[-6:-5] == b":" and time[-2:].isdigit():
        minute = parse_time(time[:-2].decode("latin-1") + "00")
        return minute and minute + int(time[-2:])
    return parse_time(time.decode("latin-1"))
