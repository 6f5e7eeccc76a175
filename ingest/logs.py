"""Tell the logs in a mail from the prose around them, and rejoin what the mail program wrapped.

An entry is one record, one job event or one block of a program's output, in a form that reads back as such.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ingest.replies import is_mail_furniture
from kb.detect.alarms import alarm_positions
from kb.detect.examine import Examiner
from kb.detect.finding import CONFIDENT
from kb.model.message import Message
from kb.parsing.job_output import is_fatal, is_traceback
from kb.parsing.repair import Line, split_lines
from kb.parsing.split import read_messages
from kb.parsing.tokens import is_value, shape, tokenize

MOST_ENTRIES = 1000  # of one message, and of one thread
_LONGEST_ENTRY = 8000
_LAST_OF_A_TRACEBACK = 12  # lines
_FULL_LINE = range(60, 135)  # the width at which a mail program would have wrapped before the next word

_PERSON = re.compile(
    r"(?<![\w/=-])(?:I(?![\w/=:-])|(?i:my|we|our|thanks?|hi|hello|regards|cheers|anyone|any ideas?)(?![\w/=:-]|\.\w))"
    r"|[a-z)]\s?\?\s*$"
)
_TO_A_PERSON = re.compile(r"\b(?i:you|your|please|try|maybe|probably|seems?|looks like|means)\b")
_PROGRAM = re.compile(
    r"^\W{0,8}(?:ERROR|WARNING|FATAL|(?:Error|Warning|Exception)(?: \w+){0,3}:|Error from|Failed to|Unable to|Traceback"
    r"|Hold ?[Rr]eason|Submitting job|Failed:|[\w.]{1,80}(?:Error|Exception):"
    r"|[a-z/][\w./-]{0,200}(?: [\w-]{1,30})?: \S)"
    r"|errno ?[=:]? ?\d|\b[A-Z]{3,20}:\d{1,5}:|\w::\w+ ?\(|\$Condor[VP]|Code \d+ Subcode|^\s*\[\d+\]\s+\d"
)
_SHOUTED = re.compile(r'\s*(?:ERROR|WARNING|FATAL)(?::| ")')
_SETTING = re.compile(r"\s*(?:[$%] |\[?[\w.-]{1,40}@[^\n]{1,80}?[$#] |\+?(?!\w*Reason)[\w.]{1,80}\s*=|queue\b)")
_LABEL = re.compile(r"\s*\S{0,60}[Ll]og\S{0,20}\s*:?\s*$")
_EVENT_DETAIL = re.compile(r"\s{2}|\t|\s?(?:Code \d|\d+\s+-\s|\(\d\) |Usr \d)")
_CITED = re.compile(r'"([^"]{15,400})"|`([^`]{15,400})`|\b(ERROR: [^"]{10,300}?)(?:\.\s|$)')


def body_entries(body: str, examiner: Examiner) -> Iterator[str]:
    """Quoted or not: often the log is only in the quoted part."""
    given = ["", *split_lines(body)]
    widths = [len(line) for line in given]
    for message in read_messages(body):
        lines = [  # the space after a quote mark is no indent
            Line(number, text.removeprefix(" ") if given[number].startswith(">") else text)
            for number, text in zip(message.lines, message.text.split("\n"), strict=False)
        ]
        taken = 0
        if message.form != "text" or message.time:
            text, taken = (message.text, len(lines)) if message.form == "ad" else _record(message, lines, widths)
            yield _with_header(message, text, given)
        is_announced = False
        for paragraph in _paragraphs(lines[taken:]):
            yield from _output(paragraph, widths, is_announced, examiner)
            is_announced = _announces(paragraph[-1].text)


def attachment_entries(log: str) -> Iterator[str]:
    given = ["", *split_lines(log)]
    for message in read_messages(log):
        if message.form == "text":
            yield from _blocks(line for line in message.text.split("\n") if not _SETTING.match(line))
        else:
            yield _with_header(message, message.text, given)


def distinct(entries: Iterable[str]) -> list[str]:
    """Each entry once, however it was wrapped. Of too many, those that look wrong are kept, one of each kind."""
    once: dict[str, str] = {}
    for entry in entries:
        once.setdefault("".join(entry[:_LONGEST_ENTRY].split()), entry[:_LONGEST_ENTRY])
    kept = list(once.values())
    if len(kept) <= MOST_ENTRIES:
        return kept
    last_of_shape = {shape(entry): at for at, entry in enumerate(kept)}
    kinds = {tuple(_words(kept[at])): at for at in last_of_shape.values()}
    wrong_first = sorted(kinds, key=lambda words: (not alarm_positions(words), -kinds[words]))
    return [kept[at] for at in sorted(kinds[words] for words in wrong_first[:MOST_ENTRIES])]


def _words(text: str) -> list[str]:
    return [token.text for token in tokenize(text) if not is_value(token.text)]


def _blocks(lines: Iterable[str]) -> Iterator[str]:
    """Each line apart, except that a traceback stays whole."""
    traceback: list[str] = []
    for line in lines:
        if traceback or is_traceback(line):
            traceback.append(line)
            if len(traceback) > 1 and not line[:1].isspace():
                yield "\n".join([traceback[0], *traceback[1:][-_LAST_OF_A_TRACEBACK:]])
                traceback = []
        else:
            yield line
    yield from traceback


def _with_header(message: Message, text: str, given: Sequence[str]) -> str:
    """The same header for a record and for its quoted copy, whatever was cut off it."""
    time = " ".join((message.time or "").split())
    if message.event is not None:
        job = f"{message.event:03} ({message.job or '1.0'}.0)"
        sentence = "Job was held.\n" if message.form == "row" else ""
        first, *rest = (sentence + text).split("\n")
        return "\n    ".join([f"{job} {time if message.form == 'event' else ''} {first}", *map(str.strip, rest)])
    if message.form == "text" or "/" in time:
        return f"{time} {text}"
    # With another form of time, only the rest of the header shows that this is HTCondor's record.
    line = " ".join(given[message.lines[0]].split())
    header = line[max(line.find(time), 0) :].partition(" ".join(text[:20].split()))[0]
    return f"{header.strip() if time and header.startswith(time) else time} {text}".lstrip()


def _record(message: Message, lines: Sequence[Line], widths: Sequence[int]) -> tuple[str, int]:
    """The text that belongs to the header, and how many lines it took. What follows is the mail again."""
    text, is_wrapped = lines[0].text.strip(), False
    for taken, (before, line) in enumerate(pairwise(lines), 1):
        is_adjacent = line.number - before.number <= 1
        is_detail = message.event is not None and _EVENT_DETAIL.match(line.text)
        # HTCondor says "my" and "we" too.
        is_certain = is_adjacent and (is_detail or (line.text[0].islower() and _is_wrap(before, line, widths)))
        if not is_certain and (_is_mail(line.text) or _LABEL.match(line.text)):
            return text, taken
        if is_detail or (message.form in ("event", "ad") and taken == 1 and text.endswith((".", "!"))):
            text, is_wrapped = f"{text}\n{line.text}", False
        elif _is_wrap(before, line, widths) or (is_adjacent and (is_wrapped or text.endswith(":"))):
            text, is_wrapped = f"{text} {line.text.strip()}", True
        elif is_adjacent and (line.text[0].isspace() or _PROGRAM.search(line.text)):
            text, is_wrapped = f"{text}\n{line.text}", False
        else:
            return text, taken
    return text, len(lines)


def _is_wrap(before: Line, line: Line, widths: Sequence[int]) -> bool:
    word = line.text.split()[0]
    is_full = widths[before.number] + len(word) in _FULL_LINE or (widths[before.number] < 80 and len(word) > 50)
    is_unfinished = not before.text.rstrip().endswith((".", "!"))
    if line.number - before.number > 1:  # in double-spaced mail
        return is_full and is_unfinished and not word[0].isupper() and line.number - before.number <= 2
    return (is_full and (is_unfinished or not word[0].isupper())) or (
        is_unfinished and word.isalpha() and word.islower()
    )


def _is_mail(line: str) -> bool:
    return bool(_PERSON.search(line)) or is_mail_furniture(line)


def _announces(line: str) -> bool:
    return line.rstrip().endswith(":") and not is_mail_furniture(line)


def _paragraphs(lines: Sequence[Line]) -> Iterator[Sequence[Line]]:
    starts = [at for at, line in enumerate(lines) if not at or line.number - lines[at - 1].number > 1]
    return (lines[start:end] for start, end in pairwise([*starts, len(lines)]))


def _output(paragraph: Sequence[Line], widths: Sequence[int], is_announced: bool, examiner: Examiner) -> Iterator[str]:
    """A program's output has no header. It shows by its look, by a colon before it, or by being a known message."""
    known = _known_rows(paragraph, examiner)
    is_addressed = any(_TO_A_PERSON.search(line.text) or _PERSON.search(line.text) for line in paragraph)
    is_output = is_announced and not is_addressed
    block: list[str] = []
    prose: list[str] = []
    last_kept, indent = None, ""
    for row, line in enumerate(paragraph):
        is_set_off = line.text.startswith(("  ", "\t")) and not is_addressed and alarm_positions(_words(line.text))
        is_output = (
            row in known or _is_printed(line.text) or (bool(is_output or is_set_off) and not _is_mail(line.text))
        )
        if not is_output:
            prose.append(line.text.strip())
            is_output = _announces(line.text)
        elif any(map(is_traceback, block[:_LAST_OF_A_TRACEBACK])):  # its indents tell the code from the error
            block.append(line.text.removeprefix(indent).rstrip())
        elif last_kept and not _PROGRAM.match(line.text) and _is_loose_wrap(last_kept, line, widths):
            block[-1] += f" {line.text.strip()}"
            last_kept = line
        elif row in known or not _SETTING.match(line.text):
            block.append(line.text.strip())
            last_kept, indent = line, line.text[: -len(line.text.lstrip())]
    if block:
        yield "\n".join(block)
    for found in _CITED.finditer(" ".join(prose)):
        cited = found[1] or found[2] or found[3]
        if len(cited.split()) >= 4 and not _PERSON.search(cited) and not _SETTING.match(cited):
            yield cited


def _is_printed(line: str) -> bool:
    found = _PROGRAM.search(line)
    if found is None or _TO_A_PERSON.search(line, 0, found.end()):
        return False
    return not _is_mail(line) or bool(_SHOUTED.match(line))


def _is_loose_wrap(before: Line, line: Line, widths: Sequence[int]) -> bool:
    """Stricter than after a header, since tables and stack traces have full lines too."""
    is_aligned = "  " in line.text.strip() or "  " in before.text.strip()
    is_own_line = is_fatal(line.text) or (is_fatal(before.text) and line.text[0].isupper())
    return line.number - before.number == 1 and not (is_aligned or is_own_line) and _is_wrap(before, line, widths)


def _known_rows(paragraph: Sequence[Line], examiner: Examiner) -> set[int]:
    """The rows that are, for the most part, a message of some case."""
    examined = examiner.examine("\n".join(line.text for line in paragraph))
    rows: set[int] = set()
    for candidate, alignment in examined.hits:
        positions = alignment.positions
        is_most = len(positions) >= 0.6 * len(examined.on_rows(positions))
        if candidate.case and alignment.score >= CONFIDENT and len(positions) >= 3 and is_most:
            rows.update(range(examined.rows[positions[0]], examined.rows[positions[-1]] + 1))
    return rows
