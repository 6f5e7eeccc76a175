"""The engine's findings in some messages, in the form that a scan keeps."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple
from zlib import crc32

from kb.answer.verdict import verdict_of
from kb.correlate.analysis import Analysis
from kb.correlate.causes import Fault
from kb.detect.examination import Examination
from kb.detect.finding import Finding, TokenSpan
from kb.model.message import NOW, Event, Message
from kb.parsing.events import reason_rows, step_of
from kb.parsing.jobs import cue_of, is_global_log_header, moment_of
from kb.parsing.tokens import words_and_values
from kb.patterns import regex
from kb.privacy import ANSWERS
from kb.scan.occurrences import OWN_WORDS, Meaning, Origin, StoredFinding
from kb.scan.shapes import as_text, masked
from kb.tables import read_table

_BEFORE_A_HOLD_REASON = regex("|".join(read_table("signs")["before_a_logged_hold_reason"]))
_WORD = regex(r"\w+")
_WORDING = 4  # words
_MOST_WORDS = 60  # that tell one unexplained error from another
_LONGEST_TITLE = 200
_LONGEST_SENTENCE = 3  # lines


class Statement(NamedTuple):
    """A message, or some lines of one, that a scan must keep."""

    meaning: Meaning
    message: int
    lines: tuple[int, int]  # the first and last to quote
    opening: list[str]  # the tokens from which its wording is made


def statements(analysis: Analysis, own: range) -> Iterator[Statement]:
    """Of the `own` messages; any others are their context. An event is one statement, and other text one a line."""
    examination = analysis.examination
    found: dict[int, list[tuple[StoredFinding, tuple[int, int]]]] = {index: [] for index in own}
    for index, stored, lines in _findings(analysis, own):
        found[index].append((stored, lines))
    for index, of_message in found.items():
        message = examination.messages[index]
        parts: dict[int, list[tuple[StoredFinding, tuple[int, int]]]] = {}
        for stored, lines in of_message:
            parts.setdefault(lines[0] if message.event is None else 0, []).append((stored, lines))
        origin, step, cue = _origin(message), step_of(message), cue_of(message)
        if not (parts or step or cue or origin == "global_log_header"):
            continue
        holds = (message.ad and message.ad.number("NumHolds")) or 0
        opening = [] if message.event else examination.examined[index].tokens.texts[:_WORDING]
        meaning = Meaning(origin, (), step, _wording(message.event or opening), holds, cue)
        for part in parts.values():
            findings = tuple(dict.fromkeys(stored for stored, _ in part))
            lines = max(part, key=lambda pair: pair[0].mass)[1]
            yield Statement(meaning._replace(findings=findings), index, lines, opening)
        if not parts:
            yield Statement(meaning, index, (message.lines[0], message.lines[0]), opening)


def quoted_tokens(statement: Statement) -> set[str]:
    """Those that its meaning is made from, and not only decided by."""
    findings = statement.meaning.findings
    titles = (finding.title for finding in findings if finding.group.startswith(OWN_WORDS))
    return {*statement.opening, *(token for title in titles for token in _tokens(title).split())} if findings else set()


def rewording(
    statement: Statement, foreign: list[bytes], token_of: Callable[[bytes], str]
) -> Callable[[Sequence[bytes]], Meaning]:
    """What it would mean with other foreign words in place of these."""
    words, tokens = list(map(bytes.decode, foreign)), list(map(token_of, foreign))
    origin, findings, step, wording, holds, cue = statement.meaning
    opening = _with_gaps(str(statement.opening), tokens) if statement.opening else None
    in_words = [
        (at, _with_gaps(_tokens(one.title), tokens), one.case, _with_gaps(one.title, words), one[3:])
        for at, one in enumerate(findings)
        if one.group.startswith(OWN_WORDS)
    ]

    def reworded(others: Sequence[bytes]) -> Meaning:
        new, tokens = list(findings), list(map(token_of, others))
        for at, group, case, title, rest in in_words:
            new[at] = StoredFinding(
                _digest(group.format(*tokens)), case, title.format(*map(bytes.decode, others)), *rest
            )
        return Meaning(origin, tuple(new), step, _wording(opening.format(*tokens)) if opening else wording, holds, cue)

    return reworded


def stored_finding(finding: Finding, analysis: Analysis) -> StoredFinding:
    assert finding.case
    verdict = verdict_of([Fault(finding.case, [finding])], [], analysis.unexplained, analysis.examination)
    return StoredFinding.of(finding, is_sure=verdict == "match")


def title_of(words: str) -> str:
    """A message without its secrets, and with its paths, hosts and numbers masked."""
    text = as_text(masked(ANSWERS.clean(words).encode()))
    pieces, done = [], 0
    for placeholder, start, end in words_and_values(text)[1]:
        pieces += [text[done:start], placeholder]
        done = end
    return " ".join("".join([*pieces, text[done:]]).split())[:_LONGEST_TITLE]


def _origin(message: Message) -> Origin:
    if is_global_log_header(message):
        return "global_log_header"
    if message.form in ("row", "ad") and moment_of(message, 0).time == NOW:
        return "listing"
    return "record" if message.event is None else "event"


def _findings(analysis: Analysis, own: range) -> Iterator[tuple[int, StoredFinding, tuple[int, int]]]:
    examination = analysis.examination
    by_message: dict[int, list[Finding]] = {}
    for finding in analysis.findings:
        if not finding.case:
            continue
        if finding.spans and finding.spans[0].message in own:
            by_message.setdefault(finding.spans[0].message, []).append(finding)
        elif (seen := finding.observation) and seen.evidence and not seen.is_context and own:
            job = examination.incident.jobs.get(finding.job or "")
            if not job or job.state in ("failed", "held", "removed"):  # waiting and running are no faults to count
                yield own[-1], stored_finding(finding, analysis), (seen.evidence[0].line, seen.evidence[0].end_line)
    for index, findings in by_message.items():
        reason = _unknown_reason(index, findings, examination)
        for finding in findings:
            assert finding.case
            # A harmless case may excuse a symptom, and a job that it holds is held all the same.
            if finding.is_fault or (finding.is_confident and (finding.case.explains or finding.step == "held")):
                stored = stored_finding(finding, analysis)
                if reason and finding.is_fault and not finding.is_specific_cause:
                    stored = stored._replace(group=_digest(_tokens(reason)), title=reason, is_sure=True)
                yield index, stored, _quoted_lines(finding.spans[0], examination)
    for span in analysis.unexplained.alarms():
        message = examination.messages[span.message]
        if span.message in own and not (message.event is not None and span.message in by_message):
            first, last = examination.rows_of(span)
            words = "\n".join(message.text.split("\n")[first : last + 1])
            yield span.message, StoredFinding(_digest(_tokens(words)), "", words), _quoted_lines(span, examination)


def _unknown_reason(index: int, findings: Sequence[Finding], examination: Examination) -> str:
    """The reason for a hold, if no case knows its words. One code covers all of a site's rules."""
    message, tokens = examination.messages[index], examination.examined[index].tokens
    if message.event == Event.HELD:
        rows, lines = reason_rows(message), message.text.split("\n")
        start, end = (sum(len(line) + 1 for line in lines[:row]) for row in (rows.start, rows.stop))
    elif before := _BEFORE_A_HOLD_REASON.search(message.text):
        start, end = before.end(), len(message.text)
    else:
        return ""
    spans = (span for finding in findings for span in finding.spans if span.message == index and finding.mass)
    if any(start <= tokens[at].start < end for span in spans for at in span.positions):
        return ""
    reason = message.text[start:end].strip()
    # A site's reason often addresses the owner, which does not make it another fault.
    return re.sub(rf"(?<![\w./-]){re.escape(message.user)}(?![\w@/-])", "<owner>", reason) if message.user else reason


@lru_cache(maxsize=256)
def _tokens(title: str) -> str:
    return " ".join(words_and_values(as_text(masked(title.encode())))[0].texts[:_MOST_WORDS])


def _with_gaps(text: str, words: list[str]) -> str:
    """A format for the text, with a numbered field for each of these words."""
    fields = {word: f"{{{at}}}" for at, word in enumerate(words)}
    return _WORD.sub(lambda word: fields.get(word[0], word[0]), text.replace("{", "{{").replace("}", "}}"))


def _digest(tokens: str) -> str:
    return OWN_WORDS + blake2b(tokens.encode(), digest_size=8).hexdigest()


def _wording(opening: object) -> str:
    return f"{crc32(str(opening).encode()):x}"


def _quoted_lines(span: TokenSpan, examination: Examination) -> tuple[int, int]:
    message = examination.messages[span.message]
    first, last = examination.rows_of(span)
    if message.event == Event.HELD and (reason := reason_rows(message)):
        first, last = reason.start, reason.stop - 1
    elif message.event is not None and last == 0:
        last = 1  # the line after an event's first says why
    elif message.form == "record" and first < _LONGEST_SENTENCE:
        first = 0
    lines = message.lines[first : last + 1]
    return min(lines), max(lines)
