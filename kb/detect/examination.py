"""An incident with each of its messages looked up in the index."""

import re
from collections.abc import Sequence
from functools import cached_property

from kb.detect.conditions import Conditions
from kb.detect.examine import Examiner
from kb.detect.finding import TokenSpan
from kb.model.incident import Incident
from kb.model.message import Event, Moment
from kb.parsing.codes import platform_of, version_of
from kb.parsing.jobs import moment_of
from kb.patterns import regex
from kb.tables import read_table

_SIGNS = {
    name: regex("|".join(read_table("signs")[name]))
    for name in ("stopping", "before_a_reason", "over_a_limit", "not_over_a_limit")
}
_STOPPING_EVENTS = frozenset(
    Event[name]
    for name in "NOT_EXECUTABLE EVICTED TERMINATED SHADOW_EXCEPTION ABORTED HELD REMOTE_ERROR RECONNECT_FAILED".split()
)
_LONGEST_REASON = 250  # characters


class Examination:
    def __init__(self, incident: Incident, examiner: Examiner, *, is_htcondor: bool = False) -> None:
        self.incident = incident
        self.messages = messages = incident.messages
        self.examiner = examiner
        self.catalog = examiner.catalog
        self.conditions = Conditions(incident, self.catalog)
        self.examined = [examiner.examine(message.text) for message in messages]
        self._moment: Moment | None = None
        self.job_output_files = {one.name for one in incident.documents if one.kind in ("stderr", "stdout")}
        self.is_htcondor = (
            is_htcondor
            or any(message.form != "text" for message in messages)
            or _shows_htcondor("\0 \0".join(message.text for message in messages))
        )

    @cached_property
    def version(self) -> str | None:
        return version_of(document.text for document in self.incident.documents)

    @cached_property
    def platform(self) -> str | None:
        return platform_of([document.text for document in self.incident.documents])

    def is_job_output(self, index: int) -> bool:
        return self.messages[index].file in self.job_output_files

    def moment(self, index: int) -> Moment:
        if self._moment is None or self._moment.place != index:  # the findings of one message share it
            self._moment = moment_of(self.messages[index], index)
        return self._moment

    def stops_something(self, index: int) -> bool:
        """Whether the message records the end of a job's run or of a daemon, and not just an error on the way."""
        message = self.messages[index]
        return message.event in _STOPPING_EVENTS or bool(_SIGNS["stopping"].search(message.text, 0, 2000))

    def is_in_reason(self, index: int, position: int) -> bool:
        """Whether a token stands in the reason for a hold or a removal."""
        message, examined = self.messages[index], self.examined[index]
        start = examined.tokens.starts[position]
        if message.event in (Event.ABORTED, Event.HELD):
            return start < _LONGEST_REASON + message.text.find("\n")
        return bool(_SIGNS["before_a_reason"].search(message.text, max(start - _LONGEST_REASON // 2, 0), start))

    def may_be_over_a_limit(self, span: TokenSpan) -> bool:
        line = self.first_line_of(span)[-_LONGEST_REASON * 2 :]
        return bool(_SIGNS["over_a_limit"].search(line) or not _SIGNS["not_over_a_limit"].search(line))

    def weight(self, index: int, positions: Sequence[int]) -> float:
        words = self.examined[index].tokens.texts
        return sum(self.catalog.weights[words[at]] for at in positions)

    def rows_of(self, span: TokenSpan) -> tuple[int, int]:
        """The first and last line of the span within its message, from 0."""
        examined = self.examined[span.message]
        starts, ends = examined.tokens.starts, examined.tokens.ends
        first, last = span.positions[0], span.positions[-1]
        row = examined.rows[first]
        return row, row + self.messages[span.message].text.count("\n", starts[first], ends[last])

    def lines_of(self, span: TokenSpan) -> tuple[int, int]:
        """The first and last line of the span in its document."""
        lines, (first, last) = self.messages[span.message].lines, self.rows_of(span)
        return lines[first], lines[last]

    def first_line_of(self, span: TokenSpan) -> str:
        text, start = self.messages[span.message].text, self.examined[span.message].tokens.starts[span.positions[0]]
        return text[text.rfind("\n", 0, start) + 1 : start + 200].partition("\n")[0]


def _shows_htcondor(text: str) -> bool:
    """One pattern at a time, first without its leading word boundary: only so can a search skip to its letters."""
    signs = read_table("signs")
    return any(
        re.search(pattern.removeprefix(r"\b"), searched) and re.search(pattern, searched)
        for searched, name in ((text.lower(), "htcondor_in_any_case"), (text, "htcondor"))
        for pattern in signs[name]
    )
