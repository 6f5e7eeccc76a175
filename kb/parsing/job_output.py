"""A job's stderr or stdout: the few lines that may say why it failed, among any amount of other output."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from kb.model.message import Message
from kb.parsing.repair import Line, repair, split_lines
from kb.parsing.tokens import shape
from kb.patterns import regex
from kb.tables import read_table

TRACEBACK = "Traceback (most recent call last)"
LEADING_UP = 40  # lines before the last fatal error, within which another error may be its cause
_LAST_LINES = 60  # are always read
_FIRST_ERRORS, _LAST_ERRORS = 30, 100  # distinct lines that look like errors
_CONTEXT = 2  # lines on either side of one
_LONGEST_LINE = 4000
_LONGEST_FRAME = 3  # lines of a traceback's last frame, which is quoted with the error
_LONGEST_TRACEBACK = 20_000  # characters
_RANK = regex(r"\[\w+\]: ?")


class ErrorLine(NamedTuple):
    text: str
    line: int
    first_line: int  # of what is quoted with it, such as the last frame of its traceback
    is_fatal: bool
    is_crash: bool  # a language's runtime reports it, so it is surely a program's
    may_be_caught: bool = False  # its traceback reads like one that the program logged before it went on


@cache
def _pattern(name: str) -> re.Pattern[str]:
    given = read_table("job_output")[name]
    return re.compile(given if isinstance(given, str) else "|".join(given))


def read_job_output(text: str, file: str) -> list[Message]:
    """One message for each stretch of lines that is worth matching."""
    lines = split_lines(text.rstrip())
    kept = set(range(max(len(lines) - _LAST_LINES, 0), len(lines)))
    errors = list({shape(lines[at][-200:]): at for at in _error_rows(lines)}.values())
    for at in (*errors[:_FIRST_ERRORS], *errors[-_LAST_ERRORS:]):
        kept.update(range(max(at - _CONTEXT, 0), min(at + _CONTEXT + 1, len(lines))))
    messages: list[Message] = []
    for line in repair("\n".join(_as_shown(line) if at in kept else "" for at, line in enumerate(lines)) + "\n\n"):
        if messages and line.number - messages[-1].lines[-1] <= _CONTEXT:
            messages[-1].text += f"\n{line.text}"
            messages[-1].lines.append(line.number)
        else:
            messages.append(Message(line.text, [line.number], file=file))
    return messages


def traceback_before(text: str, at: int) -> int | None:
    """Where the Python traceback starts whose error stands on the line of this place."""
    earliest = max(at - _LONGEST_TRACEBACK, 0)
    end = max(text.rfind("\n", earliest, at), 0)
    start = text.rfind(TRACEBACK, earliest, end)
    if start < 0:
        return None
    _, *frames, error = (len(line) - len(line.lstrip()) for line in map(without_rank, text[start:at].split("\n")))
    return start if all(indent > error for indent in frames) else None


def find_errors(messages: Iterable[Message]) -> Iterator[ErrorLine]:
    """The lines that state an error, in order."""
    frame: int | None = None  # the line of the last frame, within a traceback
    is_ignored = may_be_caught = False
    crash_line, previous, follows_heading = -1, "", False
    for number, text in _lines_of(messages):
        text = without_rank(text)
        if is_heading := is_traceback(text):
            may_be_caught = bool(_pattern("logged").search(previous))
        elif follows_heading:
            may_be_caught |= not _pattern("top_frame").search(text)
        previous, follows_heading = text, is_heading
        if _pattern("ignored").search(text):
            is_ignored = True
        elif is_heading or text.lstrip().startswith('File "'):
            frame = number
        elif frame is not None and text.startswith((" ", "\t")):
            continue
        elif frame is not None:
            if not is_ignored:
                first_line = frame if number - frame <= _LONGEST_FRAME else number
                yield ErrorLine(text.strip(), number, first_line, True, True, may_be_caught)
            frame, is_ignored = None, False
        elif is_ignored:
            is_ignored = False
        elif ((fatal := is_fatal(text)) or _is_error(text)) and not is_warning(text):
            is_crash = bool(_pattern("crash").search(text))
            first_line = crash_line if is_crash and crash_line == number - 1 else number
            crash_line = number if is_crash else crash_line
            yield ErrorLine(text.strip(), number, first_line, fatal, is_crash)


def last_words_of(messages: Sequence[Message]) -> ErrorLine | None:
    """The last line that is neither a warning nor a command that `set -x` echoes."""
    lines = reversed(list(_lines_of(messages[-1:])))
    said = (line for line in lines if not (is_warning(line.text) or line.text.startswith("+")))
    return next((ErrorLine(text.strip(), number, number, False, False) for number, text in said), None)


def is_fatal(line: str) -> bool:
    return bool(_pattern("crash").search(line) or _pattern("fatal").search(line))


def is_stated_error(line: str) -> bool:
    return bool(_pattern("stated").search(line))


def is_usage(line: str) -> bool:
    return bool(_pattern("usage").search(line))


def did_no_harm(error: ErrorLine, output: str) -> bool:
    """Whether a job that exited 0 has most likely done its work in spite of this error."""
    is_caught = _pattern("r_error").search(error.text) and not _pattern("r_halted").search(output)
    return bool(error.may_be_caught or is_caught or _pattern("inessential").search(error.text))


def is_failed_copy(line: str) -> bool:
    return bool(_pattern("not_copied").search(line))


def had_nothing_to_copy(line: str) -> bool:
    return bool(_pattern("nothing_to_copy").search(line))


def is_relayed(line: str) -> bool:
    return bool(_pattern("relay").search(line))


def is_from_a_command(line: str) -> bool:
    return bool(_pattern("command").match(line))


def deciding_error(errors: Sequence[ErrorLine]) -> ErrorLine | None:
    """The last fatal one. A launcher's report, or what fails soon after a crash, only follows from it."""
    fatal = [error for error in errors if error.is_fatal]
    if fatal and is_relayed(fatal[-1].text):
        fatal = [error for error in fatal if not is_relayed(error.text)] or fatal
    crashes = [error for error in fatal if error.is_crash and error.line >= fatal[-1].line - LEADING_UP]
    return (crashes or fatal or errors)[-1] if errors else None


def without_rank(line: str) -> str:
    """Without the mark that says which of several processes wrote it."""
    return line[rank.end() :] if (rank := _RANK.match(line)) else line


def is_traceback(line: str) -> bool:
    return bool(_pattern("traceback").search(line))


def is_warning(line: str) -> bool:
    return bool(_pattern("warning").search(line[:200]))


def _is_error(line: str) -> bool:
    return bool(_pattern("error").search(line.lower()))


def _error_rows(lines: list[str]) -> Iterator[int]:
    """Progress lines differ only in their digits, so each shape is searched once."""
    known: dict[str, bool] = {}
    for at, line in enumerate(lines):
        key = shape(line[-_LONGEST_LINE:])
        if key not in known:
            known[key] = _is_error(key) or "Segmentation" in key
        if known[key]:
            yield at


def _as_shown(line: str) -> str:
    """What a terminal would leave of a progress bar, and of a huge line its last whole words."""
    line = line.rstrip().rpartition("\r")[2]
    return line if len(line) <= _LONGEST_LINE else line[-_LONGEST_LINE:].partition(" ")[2]


def _lines_of(messages: Iterable[Message]) -> Iterator[Line]:
    for message in messages:
        for number, text in zip(message.lines, message.text.split("\n"), strict=False):
            yield Line(number, text[:_LONGEST_LINE])
