"""From positions in messages back to the user's own lines."""

from collections.abc import Iterable, Mapping

from kb.detect.findings import TokenSpan
from kb.detect.paste import Paste
from kb.model.diagnosis import Evidence
from kb.parsing.repair import split_lines
from kb.privacy import ANSWERS

_LONGEST_TEXT = 2000  # characters; of a longer line, only the part around the match is shown
_CONTEXT = 200
_LONGEST_SENTENCE = 6  # lines


class Quoter:
    def __init__(self, paste: Paste, logs: Mapping[str, str]) -> None:
        self._paste = paste
        self._lines = {file: split_lines(text) for file, text in logs.items()}

    def quote(self, spots: Iterable[TokenSpan], most: int, *, with_reason: bool = False) -> list[Evidence]:
        """The first few separate spans. `with_reason` adds the line after an event's first, which says why."""
        quoted: list[Evidence] = []
        for spot in spots:
            if len(quoted) == most:
                break
            new = self._quote(spot, with_reason)
            if not any(
                old.file == new.file and old.line <= new.line and new.end_line <= old.end_line for old in quoted
            ):
                quoted.append(new)
        return quoted

    def _quote(self, spot: TokenSpan, with_reason: bool) -> Evidence:
        message, examined = self._paste.messages[spot.message], self._paste.examined[spot.message]
        first, last = examined.tokens[spot.positions[0]], examined.tokens[spot.positions[-1]]
        first_row = examined.rows[spot.positions[0]]
        last_row = first_row + message.text.count("\n", first.start, last.end)
        if (
            message.form in ("record", "row")
            and first_row < _LONGEST_SENTENCE
            and message.lines[first_row] - message.lines[0] < 3
        ):
            first_row = 0  # a wrapped record is shown from its header
        if with_reason and message.event is not None and last_row == 0:
            last_row = min(1, len(message.lines) - 1)
        numbers = message.lines[first_row : last_row + 1]
        line, end_line = min(numbers), max(numbers)
        given = self._lines[message.file][line - 1 : end_line]
        if sum(map(len, given)) <= _LONGEST_TEXT:
            text = ANSWERS.clean("\n".join(text.rstrip() for text in given))
        else:
            around = ANSWERS.clean(message.text[max(first.start - _CONTEXT, 0) : last.end + _LONGEST_TEXT])
            text = around[: min(last.end - first.start + 2 * _CONTEXT, _LONGEST_TEXT)]
        return Evidence(message.file, line, end_line, text)
