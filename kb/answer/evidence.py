"""From findings back to the user's own lines, without their secrets."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from kb.detect.examination import Examination
from kb.detect.finding import Finding, TokenSpan
from kb.model.diagnosis import Evidence
from kb.model.message import Event
from kb.parsing.events import reason_rows
from kb.parsing.repair import Lines
from kb.patterns import regex
from kb.privacy import ANSWERS

_LONGEST_TEXT = 2000  # characters; of a longer line, only the part around the match is shown
_CONTEXT = 200
_LINES_AROUND = 3  # in which a wrapped secret may begin or end
_STAMPED = regex(r"\d\d/\d\d/\d\d \d\d:\d\d:\d\d")
_LONGEST_SENTENCE = 6  # lines
_MOST_TRIED = 200  # findings, in search of lines that differ


class Quoter:
    def __init__(self, examination: Examination) -> None:
        self._examination = examination
        texts = {document.name: document.text for document in examination.incident.documents}
        self._lines = lru_cache(None)(lambda file: Lines(texts[file]))
        self.clean = lru_cache(64)(ANSWERS.clean)

    def quote(self, spans: Iterable[TokenSpan], most: int) -> list[Evidence]:
        return separate((self._quote(span) for span in spans), most)

    def quote_findings(self, findings: Iterable[Finding], most: int) -> list[Evidence]:
        return separate((one for finding in islice(findings, _MOST_TRIED) for one in self._evidence(finding)), most)

    def _evidence(self, finding: Finding) -> Iterator[Evidence]:
        for given in finding.observation.evidence if finding.observation else ():
            text = self.clean(given.text)
            half = _LONGEST_TEXT // 2 - 4
            yield replace(given, text=text if len(text) <= _LONGEST_TEXT else f"{text[:half]} [...] {text[-half:]}")
        yield from (self._quote(span, with_reason=not finding.is_specific_cause) for span in finding.spans)

    def _quote(self, span: TokenSpan, *, with_reason: bool = False) -> Evidence:
        message = self._examination.messages[span.message]
        first_row, last_row = self._examination.rows_of(span)
        is_near_header = first_row < _LONGEST_SENTENCE and message.lines[first_row] - message.lines[0] < 3
        if message.form in ("record", "row") and is_near_header:
            first_row = 0  # a wrapped record is shown from its header
        if message.event == Event.HELD and 0 < len(reason := reason_rows(message)) < _LONGEST_SENTENCE:
            # The reason says more than "Job was held." or a bare code does.
            if last_row < reason.start or first_row >= reason.stop:
                is_apart = message.form == "ad" or last_row < reason.start
                first_row, last_row = reason.start, reason.stop - 1 if is_apart else last_row
        elif with_reason and message.event is not None and last_row == 0:
            last_row = min(1, len(message.lines) - 1)
        numbers = message.lines[first_row : last_row + 1]
        line, end_line = min(numbers), max(numbers)
        text = self._cleaned(self._lines(message.file), line - 1, end_line)
        return Evidence(message.file, line, end_line, text if len(text) <= _LONGEST_TEXT else self._cut(span))

    def _cleaned(self, lines: Lines, start: int, end: int) -> str:
        """These lines, cleaned together with those around them unless they are one whole record."""
        is_record = end - start == 1 and all(map(_STAMPED.match, lines.between(start, end + 1)))
        first, last = (start, end) if is_record else (max(start - _LINES_AROUND, 0), end + _LINES_AROUND)
        around = self.clean("\n".join(map(str.rstrip, lines.between(first, last))))
        return "\n".join(around.split("\n")[start - first : end - first])

    def _cut(self, span: TokenSpan) -> str:
        """The part of a very long line around the match. Secrets go first, so that no cut can hide what one is."""
        text, tokens = self._examination.messages[span.message].text, self._examination.examined[span.message].tokens
        start, end = tokens[span.positions[0]].start, tokens[span.positions[-1]].end
        cleaned, opening = self.clean(text), text[start : min(start + 20, end)]
        # Removals only shorten the text by much, so the match is at or before its old place.
        at = cleaned.rfind(opening, 0, start + _CONTEXT)
        at = max((cleaned.find(opening) if at < 0 else at) - _CONTEXT, 0)
        return cleaned[at : at + min(end - start + 2 * _CONTEXT, _LONGEST_TEXT)]


def lies_within(one: Evidence, others: Iterable[Evidence]) -> bool:
    return any(other.file == one.file and other.line <= one.line and one.end_line <= other.end_line for other in others)


def separate(evidence: Iterable[Evidence], most: int) -> list[Evidence]:
    """The first few that do not lie within an earlier one."""
    kept: list[Evidence] = []
    for new in evidence:
        if not lies_within(new, kept):
            kept.append(new)
        if len(kept) == most:
            break
    return kept
