"""The templates that a scan has learnt. A unit takes the first of these steps that knows it, each slower than the last.

1. Its shape is known to be quiet, that is, to show nothing that a scan keeps. This takes no Python code.
   Or it is known as a mere part of a signature of several lines, and its chunk lacks the other parts.
2. Its shape is known, with the codes that it has.
3. The same, once its paths and ids are masked.
4. Its pattern is known: that shape without its foreign words.
5. The engine reads it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import compress, filterfalse, starmap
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
from kb.scan.layouts import RECORD_END, Layout
from kb.scan.shapes import Positions, Words, as_text, words_of
from kb.scan.templates import Mark, Places, Template, ValueMasked, needing_context, template_of
from kb.scan.units import Place, Split, split_into_units

LONGEST_UNIT = 32 * 1024  # bytes that are read as one text
TOO_LONG = Template([], {}, False, None, [])
_QUIET = Template([], {}, False, None, [])
_NEARBY = sorted(range(-12, 13), key=abs)[1:]  # as far as the lines of one signature may be apart, nearest first
_MOST_QUIET = 40_000  # shapes
_COST_OF_A_SHAPE = 100  # bytes, beside its text
_COST_OF_LEARNING = 50  # bytes for each byte of text, in a template and in the examiner
_A_RECORD = Message("", [1], "record")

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
        """Those that have marks, or may complete a signature of several lines with others; not in order."""
        if len(self._quiet) > _MOST_QUIET:
            self._quiet.clear()
        split, mere_parts = split_into_units(data, newlines, self._layout), self._mere_parts.get
        loud = np.flatnonzero(~np.frombuffer(bytes(map(self._quiet.__contains__, split.shapes)), bool)).tolist()
        waiting = {number: part for number in loud if (part := mere_parts(split.shapes[number]))}
        present = set()
        for place, raw, text, shape in self._masked(split, list(filterfalse(waiting.__contains__, loud))):
            if part := mere_parts(shape):
                waiting[place[0]] = part
            elif (unit := self._unit(place, raw, text, shape))[0] is not _QUIET:
                present.add(unit[0])
                yield unit
        if wanted := {name for one in needing_context({*present, *waiting.values()}) for name in one.parts}:
            needed = [number for number, part in waiting.items() if not wanted.isdisjoint(part.parts)]
            yield from starmap(self._unit, self._masked(split, needed))

    def _masked(self, split: Split, numbers: list[int]) -> Iterator[tuple[Place, bytes, bytes, bytes]]:
        """Each unit's place and text, that masked unless its shape is known as it is, and the shape. None is quiet."""
        quiet, texts = self._quiet, split.texts(numbers)
        texts = list(map(shapes.needed_lines, texts)) if self._layout.has_ads else texts
        raw_shapes = list(map(split.shapes.__getitem__, numbers))
        known = list(map(self._by_shape.__contains__, raw_shapes))
        masked = shapes.masked_with_shapes(list(compress(texts, map(not_, known))))
        for place, raw, raw_shape, is_known in zip(split.places(numbers), texts, raw_shapes, known, strict=True):
            text, shape = (raw, raw_shape) if is_known else next(masked)
            if is_known or shape not in quiet:
                yield place, raw, text, shape
            elif raw_shape:
                quiet.add(raw_shape)

    def _unit(self, place: Place, raw: bytes, text: bytes, shape: bytes) -> Unit:
        words, variants = words_of(text), self._by_shape.get(shape)
        if not (variants and (template := variants.templates.get(variants.codes(words)))):
            template, text, words = self._by_its_pattern(raw, text, shape, words)
        return template, raw, text, words, place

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
