"""What the findings leave unexplained."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property

from kb.detect.examination import Examination
from kb.detect.finding import Finding, TokenSpan
from kb.model.message import Event
from kb.parsing.job_output import TRACEBACK, traceback_before
from kb.parsing.prose import MACHINE_ERROR, is_own_words
from kb.parsing.tokens import is_code
from kb.patterns import regex

_LONGEST_WRAPPED_RECORD = 4  # lines; beyond them, a record's text is more likely the mail around it
_SUBMIT_COMMAND = regex(r"(?im)^[ \t]*(?:executable|output|log)[ \t]*=")
_ERROR_COMMAND = regex(r"(?i)\s*error\s*=\s*\S+\s*$")
_HOLD_CODES = regex(r"\s*Code \d+ Subcode")
_ROW_OF_THE_REASON = {"event": 1, "ad": 1, "row": 0}
_LONGEST_LINE = 2000
_LONG_PASTE = 10  # records
_LEAST_KNOWN_SHARE = 0.25  # of the messages of a shorter one


class UnexplainedErrors:
    def __init__(self, findings: list[Finding], examination: Examination) -> None:
        self._examination = examination
        self._findings = findings
        self._harmless = [one.spans[0].message for one in findings if one.case and one.is_exact and not one.is_fault]

    @cached_property
    def _matched(self) -> dict[int, list[Finding]]:
        """By message."""
        matched: dict[int, list[Finding]] = {}
        for finding in self._findings:
            for span in finding.spans:
                matched.setdefault(span.message, []).append(finding)
        return matched

    def alarms(self) -> list[TokenSpan]:
        """One span for each record, or line of other text, that looks wrong and has no case."""
        examination = self._examination
        has_logs = any(message.form != "text" for message in examination.messages)
        has_faults = any(finding.is_fault for finding in self._findings)
        spans = []
        for index, (message, examined) in enumerate(zip(examination.messages, examination.examined, strict=True)):
            if not examined.alarms or examination.is_job_output(index):  # programs print errors all the time
                continue
            if message.event == Event.POST_SCRIPT:  # a probe reads it
                continue
            excused = {at for finding, span in self._spans_in(index) for at in self._reach(finding, span)}
            excused.update(self._explained_tracebacks(index) if TRACEBACK in message.text else ())
            if not (left := [at for at in examined.alarms if at not in excused]):
                continue
            if self._is_one_sentence(index):
                spans.append(TokenSpan(index, (0, len(examined.rows) - 1)))
                continue
            lines, has_submit_file = message.text.split("\n"), _SUBMIT_COMMAND.search(message.text)
            for row, at in {examined.rows[at]: at for at in left}.items():
                line = lines[row][:_LONGEST_LINE]
                if (has_submit_file and _ERROR_COMMAND.match(line)) or (has_faults and is_own_words(line)):
                    continue
                may_be_prose = has_logs and (message.form == "text" or row >= _LONGEST_WRAPPED_RECORD)
                if not may_be_prose or MACHINE_ERROR.search(line):
                    spans.append(TokenSpan(index, (at,)))
        return spans

    def unmatched_weight(self, span: TokenSpan) -> float:
        """How much the span's lines say, in words, that no finding accounts for."""
        examined = self._examination.examined[span.message]
        words, line = examined.tokens.texts, examined.on_rows(span.positions)[:200]
        matched = {words[at] for _, own in self._spans_in(span.message) for at in own.positions if at in line}
        said = {words[at] for at in line} - matched
        return sum(self._examination.catalog.weights[word] for word in said if not is_code(word))

    def with_reason(self, finding: Finding) -> list[TokenSpan]:
        """The finding's lines and the one that says why: an event's second, a row's first, or that above a code."""
        index, positions = finding.spans[0]
        message, rows = self._examination.messages[index], self._examination.examined[index].rows
        row, own = _ROW_OF_THE_REASON.get(message.form), rows[positions[0]]
        follows_a_line = message.form == "text" and own and message.lines[own] - message.lines[own - 1] <= 1
        if follows_a_line and _HOLD_CODES.match(self._examination.first_line_of(finding.spans[0])):
            row = own - 1
        return [*finding.spans, *([TokenSpan(index, (rows.index(row),))] if row is not None and row in rows else [])]

    def is_familiar(self) -> bool:
        """Whether this is HTCondor's output, and enough of it is recognized to say that nothing is wrong."""
        examination = self._examination
        own = {at: one for at, one in enumerate(examination.messages) if not examination.is_job_output(at)}
        notices = sum(at in own for at in self._harmless)
        if notices and (examination.is_htcondor or notices >= sum(len(one.lines) for one in own.values())):
            return True  # in another program's output, a harmless notice speaks for its own line only
        if not (examination.is_htcondor and own):
            return False
        if sum(message.form != "text" for message in own.values()) >= _LONG_PASTE:
            return True
        known = self._matched.keys() | {at for at, one in own.items() if one.form == "ad"}
        others = own.keys() - known
        return len(known) >= max(_LEAST_KNOWN_SHARE * (len(known) + len(others)), 1)

    def _spans_in(self, index: int) -> Iterator[tuple[Finding, TokenSpan]]:
        return ((one, span) for one in self._matched.get(index, ()) for span in one.spans if span.message == index)

    def _explained_tracebacks(self, index: int) -> Iterator[int]:
        """The positions of the tokens that only lead up to an error that has a case."""
        text, starts = self._examination.messages[index].text, self._examination.examined[index].tokens.starts
        for first in {span.positions[0] for finding, span in self._spans_in(index) if finding.is_fault}:
            if (heading := traceback_before(text, starts[first])) is not None:
                yield from range(bisect_left(starts, heading), first)

    def _is_one_sentence(self, index: int) -> bool:
        message = self._examination.messages[index]
        return message.form in ("record", "row") and len(message.lines) <= _LONGEST_WRAPPED_RECORD

    def _reach(self, finding: Finding, span: TokenSpan) -> Sequence[int]:
        """A routine line excuses only its own words. A case accounts for its sentence, and a cause for its event."""
        examined = self._examination.examined[span.message]
        if finding.case is None:
            return span.positions
        is_event = self._examination.messages[span.message].form in ("event", "ad")
        whole = self._is_one_sentence(span.message) or (is_event and finding.case.kind == "cause")
        reach = range(len(examined.rows)) if whole else examined.on_rows(span.positions)
        return range(max(reach.start, span.positions[0] - 200), min(reach.stop, span.positions[-1] + 200))
