"""From a chunk to its occurrences."""

import posixpath
from functools import lru_cache
from itertools import chain

from kb.detect.examine import Examiner
from kb.index.catalog import Catalog
from kb.parsing.split import read_messages
from kb.parsing.times import parse_time
from kb.patterns import regex
from kb.scan.cache import LONGEST_UNIT, TOO_LONG, TemplateCache, Unit
from kb.scan.chunks import Chunk
from kb.scan.foreign_words import ForeignWords
from kb.scan.layouts import LINE_END, Layout
from kb.scan.occurrences import Meaning, Occurrence
from kb.scan.shapes import Words, abridged, as_text, positions_of, words_of
from kb.scan.templates import Mark, needing_context

_MOST_REMEMBERED_BYTES = 24 * 1024 * 1024
_GLUED_HEADER = regex(rb"(?<![\d/])(?=\d\d?/\d\d?(?:/\d\d)? \d\d:\d\d:\d\d )")


class Reader:
    def __init__(self, catalog: Catalog, *, wants_stderr_paths: bool = False) -> None:
        self.examiner = Examiner(catalog)
        self._wants_stderr_paths = wants_stderr_paths
        self._caches: dict[Layout, TemplateCache] = {}
        self._foreign = ForeignWords(catalog)

    def read(self, chunk: Chunk) -> list[Occurrence]:
        found = self._read(chunk)
        # Of a table that shows no reasons, the rows of held jobs still count. Its totals are no fault.
        return [one for one in found if one.meaning.origin == "listing"] if chunk.layout.note else found

    def _read(self, chunk: Chunk) -> list[Occurrence]:
        if sum(cache.size for cache in self._caches.values()) > _MOST_REMEMBERED_BYTES:
            self.examiner, self._caches = Examiner(self.examiner.catalog), {}
        if chunk.layout not in self._caches:
            self._caches[chunk.layout] = TemplateCache(chunk.layout, self.examiner, self._foreign)
        cache, data = self._caches[chunk.layout], chunk.data
        if chunk.layout.is_plain_text and chunk.line == 1 and len(data) <= LONGEST_UNIT:
            # Short output of a tool is one text, as it is for `match`.
            return self._uncached(data, chunk, 1, is_whole=True)
        data += b"" if data.endswith(b"\n") else b"\n"
        newlines = positions_of(b"\n", data)
        first_line = chunk.line - int(newlines.searchsorted(chunk.start))
        found: dict[int, list[Occurrence]] = {}  # by the unit's number
        with_parts: dict[int, Unit] = {}

        def add(unit: Unit, marks: list[Mark]) -> None:
            template, raw, _, words, (number, start, line) = unit
            if chunk.start <= start < chunk.end:
                line += first_line
                found[number] = own = self._long(raw, chunk, line) if template is TOO_LONG else []
                for mark in marks:
                    own.append(_occurrence(mark, raw, words, chunk.file, line))
                if chunk.layout.has_ads:
                    self._complete_from_ad(own, raw, data, start, line)

        for unit in cache.units(data, newlines):
            template = unit[0]
            if template.parts:
                with_parts[unit[-1][0]] = unit
            if template.marks or template is TOO_LONG:
                add(unit, template.marks)
        in_doubt = needing_context({unit[0] for unit in with_parts.values()})
        for number, unit in with_parts.items() if in_doubt else ():
            if unit[0] in in_doubt:
                add(unit, cache.marks_in_context(with_parts, number))
        return list(chain.from_iterable(map(found.__getitem__, sorted(found))))

    def _uncached(self, text: bytes, chunk: Chunk, line: int, *, is_whole: bool = False) -> list[Occurrence]:
        template, words = self._caches[chunk.layout].learn(text, text, is_whole=is_whole)[0], words_of(text)
        return [_occurrence(mark, text, words, chunk.file, line) for mark in template.marks]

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
        lines = raw.split(b"\n")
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
            found += self._uncached(piece, chunk, line)
        return found


def _occurrence(mark: Mark, raw: bytes, words: Words, file: str, line: int) -> Occurrence:
    meaning = mark.meaning(words)
    seconds = _seconds(mark.time(words)) if mark.time else None
    return Occurrence(
        meaning,
        file,
        line + mark.message,
        line + mark.lines.start if mark.lines else line,
        b"" if not meaning.findings else b"\n".join(raw.split(b"\n")[mark.lines]) if mark.lines else raw,
        seconds,
        seconds,
        mark.job(words) if mark.job else None,
        _name(mark.user(words)) if mark.user else "",
        _name(mark.host(words)) if mark.host else "",
        mark.jobs,
        _name(mark.dag_node(words)) if mark.dag_node else "",
    )


@lru_cache(maxsize=4096)
def _name(value: bytes) -> str:
    """Thousands of occurrences share each name."""
    return as_text(value)


def _seconds(time: bytes) -> int | None:
    """Parsing is slow, so it is done once for a whole minute."""
    minute = _minute(time[:-2]) if (seconds := time[-2:]).isdigit() else None
    return minute + int(seconds) if minute else parse_time(time.decode("latin-1"))


@lru_cache(maxsize=256)
def _minute(start: bytes) -> int | None:
    """From a time without the digits of its seconds. None if it does not end in seconds."""
    return parse_time(start.decode("latin-1") + "00") if start[-1:] == start[-4:-3] == b":" else None
