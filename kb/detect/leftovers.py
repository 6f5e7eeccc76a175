"""What the findings leave unexplained."""

import re
from collections.abc import Sequence

from kb.detect.findings import Finding, TokenSpan
from kb.detect.paste import Paste
from kb.parsing.tokens import is_code

_LONGEST_WRAPPED_RECORD = 4  # lines; beyond them, a record's text is more likely the mail around it
_MACHINE_ERROR = re.compile(
    r"^\W*(?:Failed|Unable|Cannot|Can't)\b|ERROR|FATAL|(?:[Ee]rror|Exception|[Ff]ailed):|errno|[A-Z]:\d+:"
)
_LONGEST_LINE = 2000
_LONG_PASTE = 10  # records
_LEAST_KNOWN_SHARE = 0.25  # of the messages of a shorter one


class Leftovers:
    def __init__(self, findings: list[Finding], paste: Paste) -> None:
        self._paste = paste
        self._matched: dict[int, set[int]] = {}
        self._excused: dict[int, set[int]] = {}
        for finding in findings:
            for spot in finding.spots:
                self._matched.setdefault(spot.message, set()).update(spot.positions)
                self._excused.setdefault(spot.message, set()).update(self._reach(finding, spot))

    def alarms(self) -> list[TokenSpan]:
        """One spot for each record, or line of other text, that looks wrong and has no case."""
        paste = self._paste
        has_logs = any(message.form != "text" for message in paste.messages)
        spots = []
        for index, (message, examined) in enumerate(zip(paste.messages, paste.examined, strict=True)):
            excused = self._excused.get(index, ())
            rows = {examined.rows[at]: at for at in examined.alarms if at not in excused}
            if not rows:
                continue
            if self._is_one_sentence(index):
                spots.append(TokenSpan(index, (0, len(examined.tokens) - 1)))
                continue
            lines = message.text.split("\n")
            for row, at in rows.items():
                may_be_prose = has_logs and (message.form == "text" or row >= _LONGEST_WRAPPED_RECORD)
                if not may_be_prose or _MACHINE_ERROR.search(lines[row][:_LONGEST_LINE]):
                    spots.append(TokenSpan(index, (at,)))
        return spots

    def unmatched_weight(self, spot: TokenSpan) -> float:
        """How much the spot's lines say, in words, that no finding accounts for."""
        examined, matched = self._paste.examined[spot.message], self._matched.get(spot.message, ())
        line = examined.on_rows(spot.positions)[:200]
        said = {examined.tokens[at].text for at in line} - {examined.tokens[at].text for at in line if at in matched}
        return sum(self._paste.catalog.weights[word] for word in said if not is_code(word))

    def with_reason(self, finding: Finding) -> list[TokenSpan]:
        """The finding's lines and, in an event, the line after the first, which says why."""
        index = finding.spots[0].message
        rows = self._paste.examined[index].rows
        has_reason = self._paste.messages[index].form in ("event", "ad") and 1 in rows
        return [*finding.spots, *([TokenSpan(index, (rows.index(1),))] if has_reason else [])]

    def is_familiar(self) -> bool:
        """Whether this is HTCondor's output, and enough of it is recognized to say that nothing is wrong."""
        messages = self._paste.messages
        records = sum(message.form != "text" for message in messages)
        known = sum(index in self._matched or message.form == "ad" for index, message in enumerate(messages))
        return self._paste.is_htcondor and (
            records >= _LONG_PASTE or known >= max(_LEAST_KNOWN_SHARE * len(messages), 1)
        )

    def _is_one_sentence(self, index: int) -> bool:
        message = self._paste.messages[index]
        return message.form in ("record", "row") and len(message.lines) <= _LONGEST_WRAPPED_RECORD

    def _reach(self, finding: Finding, spot: TokenSpan) -> Sequence[int]:
        """A routine line excuses only its own words. A case accounts for its sentence, and a cause for its event."""
        examined = self._paste.examined[spot.message]
        if finding.case is None:
            return spot.positions
        is_event = self._paste.messages[spot.message].form in ("event", "ad")
        whole = self._is_one_sentence(spot.message) or (is_event and finding.case.kind == "cause")
        reach = range(len(examined.tokens)) if whole else examined.on_rows(spot.positions)
        return range(max(reach.start, spot.positions[0] - 200), min(reach.stop, spot.positions[-1] + 200))
