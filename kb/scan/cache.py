"""The templates that a scan has learnt. A unit takes the first of these steps that knows it, each slower than the last.

1. Its shape is known to be quiet, that is, to show nothing that a scan keeps; or to be a mere part of a signature that
   its chunk cannot complete. This takes no Python code.
2. Its shape is known, with the codes that it has.
3. The same, once its paths and ids are masked.
4. Its pattern is known: that shape without its foreign words.
5. The engine reads it.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import compress
from operator import itemgetter, not_

import numpy as np

from kb.analyze import analyze
from kb.detect.examine import Examiner
from kb.model.document import Document
from kb.model.incident import Incident
from kb.model.message import Message
from kb.parsing.incident import parse
from kb.parsing.jobs import assign_jobs
from kb.parsing.split import read_messages
from kb.scan import shapes
from kb.scan.foreign_words import ForeignWords
from kb.scan.layouts import LINE_END, RECORD_END, Layout
from kb.scan.shapes import Positions, Words, as_text, words_of
from kb.scan.templates import Mark, Places, Template, ValueMasked, complete_signatures, template_of

LONGEST_UNIT = 32 * 1024  # bytes that are read as one text
TOO_LONG = Template([], {}, False, None, [])
_QUIET = Template([], {}, False, None, [])
_NEARBY = sorted(range(-12, 13), key=abs)[1:]  # as far as the lines of one signature may be apart, nearest first
_MOST_QUIET = 40_000  # shapes
_COST_OF_A_SHAPE = 100  # bytes, beside its text
_COST_OF_LEARNING = 50  # bytes for each byte of text, in a template and in the examiner
_A_RECORD = Message("", [1], "record")

Place = tuple[int, int, int]  # how many units, bytes and lines of its chunk precede a unit
Unit = tuple[Template, bytes, bytes, Words, Place]  # with its text, and that masked and as words


@dataclass(slots=True)
class _Variants:
    """The templates of one pattern, by the codes in it."""

    places: set[int] | None = None  # of those codes, among the words
    codes: Callable[[Words], object] = len
    templates: dict[object, Template] = field(default_factory=dict)

    def add(self, template: Template, places: set[int], words: Words) -> None:
        """Another number may equal a code by chance. The codes are at the places that all examples share."""
        if self.places is None or not self.places <= places:
            self.places = places if self.places is None else self.places & places
            self.codes, self.templates = itemgetter(*self.places) if self.places else len, {}
        self.templates[self.codes(words)] = template


class TemplateCache:
    """For the units of one layout."""

    def __init__(self, layout: Layout, examiner: Examiner, foreign: ForeignWords) -> None:
        self.size = 0  # roughly, in bytes
        self._layout = layout
        self._examiner = examiner
        self._foreign = foreign
        self._quiet: set[bytes] = set()
        self._mere_parts: dict[bytes, Template] = {}  # by shape; they show nothing unless other lines complete them
        self._by_shape: dict[bytes, _Variants] = {}
        self._by_pattern = defaultdict[bytes, _Variants](_Variants)
        self._in_context: dict[tuple[object, ...], list[Mark]] = {}

    def units(self, data: bytes, newlines: Positions) -> Iterator[Unit]:
        """Those that have marks, or may complete a signature of several lines with others."""
        if len(self._quiet) > _MOST_QUIET:
            self._quiet.clear()
        bounds, raw_shapes = self._split(data, newlines)
        loud = np.flatnonzero(~np.frombuffer(bytes(map(self._quiet.__contains__, raw_shapes)), bool)).tolist()
        mere_parts = list(map(self._mere_parts.get, map(raw_shapes.__getitem__, loud)))
        present = set(filter(None, mere_parts))
        for unit in self._units(list(compress(loud, map(not_, mere_parts))), data, newlines, bounds, raw_shapes):
            present.add(unit[0])
            yield unit
        if complete := complete_signatures(present):
            needed = [at for at, one in zip(loud, mere_parts, strict=True) if one and one.parts.keys() & complete]
            yield from self._units(needed, data, newlines, bounds, raw_shapes)

    def _units(
        self, numbers: list[int], data: bytes, newlines: Positions, bounds: Positions, all_shapes: list[bytes]
    ) -> Iterator[Unit]:
        """Of these, the ones that are not quiet. This is the inner loop of a scan."""
        quiet, by_shape = self._quiet, self._by_shape.get
        starts, raw_shapes = bounds[numbers], list(map(all_shapes.__getitem__, numbers))
        spans = zip(starts.tolist(), bounds[1:][numbers].tolist(), strict=True)
        texts = [data[start:end].removesuffix(b"\n") for start, end in spans]
        texts = list(map(shapes.needed_lines, texts)) if self._layout.has_ads else texts
        places = zip(numbers, starts.tolist(), newlines.searchsorted(starts).tolist(), strict=True)
        known = list(map(by_shape, raw_shapes))
        masked = shapes.masked_with_shapes(list(compress(texts, map(not_, known))))
        for place, raw, raw_shape, variants in zip(places, texts, raw_shapes, known, strict=True):
            text, shape = (raw, raw_shape) if variants else next(masked)
            if not variants and shape in quiet:
                quiet.add(raw_shape or shape)
                continue
            words, variants = words_of(text), variants or by_shape(shape)
            if not (variants and (template := variants.templates.get(variants.codes(words)))):
                template, text, words = self._by_its_pattern(raw, text, shape, words)
            if template is not _QUIET:
                yield template, raw, text, words, place

    def _split(self, data: bytes, newlines: Positions) -> tuple[Positions, list[bytes]]:
        """Where each unit starts and the last one ends, and their shapes. Rows and ads get theirs once masked."""
        end, ends = self._layout.end, newlines
        if end not in (RECORD_END, LINE_END):
            bounds = np.array([0, *map(re.Match.end, end.finditer(data)), len(data)])
            return bounds, [b""] * (len(bounds) - 1)
        if end is RECORD_END:
            ends = ends[np.append(np.frombuffer(data, np.uint8)[ends[:-1] + 1] - ord("0") < 10, True)]
        return np.append(0, ends + 1), list(shapes.shapes_of(data, newlines, ends, with_sockets=False))

    def _by_its_pattern(self, raw: bytes, masked: bytes, shape: bytes, words: Words) -> tuple[Template, bytes, Words]:
        """The template, with the text and the words that it is for."""
        if len(raw) > LONGEST_UNIT:
            return TOO_LONG, raw, words
        variants = self._by_pattern[self._foreign.pattern_of(shape)]
        if not (template := variants.templates.get(variants.codes(words))):
            try:
                template, places = self.learn(raw, masked)
            except ValueMasked:
                return self.learn(raw, raw)[0], raw, words_of(raw)
            variants.add(template, places - {len(words) - 1} if shapes.keeps_last_word(shape) else places, words)
        if not variants.places and template is _QUIET:
            self._quiet.add(shape)
        else:
            self._by_shape[shape] = variants
            if not (variants.places or template.marks):
                self._mere_parts[shape] = template
            self.size += len(shape) + _COST_OF_A_SHAPE
        return template, masked, words

    def learn(self, raw: bytes, masked: bytes, *, is_whole: bool = False) -> tuple[Template, set[int]]:
        if is_whole or self._layout.has_ads:
            incident = parse([Document("-", as_text(raw))])
        else:
            incident = Incident([], self._messages(raw))
        own = range(len(incident.messages))
        if self._layout.end is RECORD_END and own and incident.messages[0].form == "text":
            incident.messages.append(_A_RECORD)  # beside a record, such text must look like a program's error
        template, places = self._template(incident, own, masked, is_masked=masked != raw)
        return template if template.marks or template.parts else _QUIET, places

    def marks_in_context(self, units: dict[int, Unit], index: int) -> list[Mark]:
        """Read a unit again beside the neighbours that may complete a signature of several lines with it."""
        own, raw, masked, words, _ = units[index]
        job = own.job and own.job(words)
        neighbours: dict[Template, int] = {}
        for at in filter(units.__contains__, map(index.__add__, _NEARBY)):
            other, _, _, theirs, _ = units[at]
            if not own.parts.keys().isdisjoint(other.parts) and not (job and other.job and other.job(theirs) != job):
                neighbours.setdefault(other, at)
        if not neighbours:
            return own.marks
        in_order = sorted(neighbours, key=neighbours.__getitem__)
        before = [other for other in in_order if neighbours[other] < index]
        after = in_order[len(before) :]
        key = (*before, None, own, *after)
        if key not in self._in_context:
            messages = self._messages(raw)
            earlier, later = (
                [replace(one, job=None) for unit in side for one in unit.messages] for side in (before, after)
            )
            incident = Incident([], [*earlier, *messages, *later])
            own_messages = range(len(earlier), len(earlier) + len(messages))
            self._in_context[key] = self._template(incident, own_messages, masked, is_masked=False)[0].marks
        return self._in_context[key]

    def _messages(self, raw: bytes) -> list[Message]:
        messages = read_messages(as_text(raw), columns=self._layout.columns)
        assign_jobs(messages)
        return messages

    def _template(self, incident: Incident, own: range, text: bytes, *, is_masked: bool) -> tuple[Template, set[int]]:
        self.size += _COST_OF_LEARNING * len(text)
        analysis = analyze(incident, self._examiner, is_htcondor=self._layout.is_htcondor)
        return template_of(analysis, own, Places(text, self._foreign, is_masked=is_masked))
