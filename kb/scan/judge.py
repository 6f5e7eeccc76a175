"""The fault that a message shows, by the same steps as `match`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b
from typing import NamedTuple

from kb.answer.verdict import verdict_of
from kb.correlate.causes import fold
from kb.detect.examination import Examination
from kb.detect.examine import Examined, Examiner
from kb.detect.finding import POSSIBLE, Finding, TokenSpan
from kb.detect.signatures import find_signatures
from kb.detect.unexplained import UnexplainedErrors
from kb.index.catalog import Catalog
from kb.index.signature import Signature
from kb.model.incident import Incident
from kb.model.message import Event, Message
from kb.parsing.tokens import is_value, tokenize
from kb.privacy import ANSWERS
from kb.scan.sightings import Fault, is_unexplained, unexplained_key

_MOST_REMEMBERED_CHARACTERS = 600_000
_WORDING = 4  # words
_LONGEST_SIGNATURE = 60  # words
_LONGEST_TITLE = 200
_LONGEST_SENTENCE = 3  # lines
_NO_REASON = re.compile(r"\s*(?:Code -?\d+ Subcode -?\d+|Reason unspecified)\s*$")


Parts = dict[str, frozenset[int]]  # by signature, the lines of it that are still missing


class Verdict(NamedTuple):
    fault: Fault
    message: int
    line: int
    end_line: int


class Judge:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._examiner = Examiner(catalog)
        self._remembered = 0
        self._verdicts: dict[tuple[object, ...], list[Verdict]] = {}

    def fault_of(self, message: Message) -> Fault | None:
        """Of a message that stands alone. Thousands of held jobs differ only in their values."""
        found = self.verdicts(self.paste([message]), range(1))
        if found and is_unexplained(found[0].fault.key) and message.user and message.user in message.text:
            # A site's reason often addresses the owner, which does not make it another fault.
            text = re.sub(rf"(?<![\w./-]){re.escape(message.user)}(?![\w@/-])", "<owner>", message.text)
            found = self.verdicts(self.paste([replace(message, text=text)]), range(1)) or found
        return found[0].fault if found else None

    def verdicts(self, paste: Examination, own: range) -> list[Verdict]:
        """Each job's events have its own paths and hosts, so they share their words but not their shape."""
        messages = paste.messages
        if any(messages[index].event is None for index in own):
            return _verdicts(paste, own)
        key = (
            own,
            paste.is_htcondor,
            *(
                (
                    message.form,
                    message.event,
                    message.job == messages[0].job,
                    *message.lines,
                    None,
                    *examined.rows,
                    *(token.text for token in examined.tokens),
                )
                for message, examined in zip(messages, paste.examined, strict=True)
            ),
        )
        if key not in self._verdicts:
            self._verdicts[key] = _verdicts(paste, own)
        return self._verdicts[key]

    def paste(self, messages: Sequence[Message], *, is_htcondor: bool = True) -> Examination:
        # The examiner counts what it remembers in messages, however long they are.
        self._remembered += sum(len(message.text) for message in messages)
        if self._remembered > _MOST_REMEMBERED_CHARACTERS:
            self._examiner, self._remembered, self._verdicts = Examiner(self._catalog), 0, {}
        return Examination(Incident([], list(messages)), self._examiner, is_htcondor=is_htcondor)


def _verdicts(paste: Examination, own: range) -> list[Verdict]:
    """What the `own` messages show; the others are their context. A hold shows exactly one fault, an event at most."""
    if not any(_may_matter(paste.messages[index], paste.examined[index]) for index in own):
        return []
    findings = [finding for finding in find_signatures(paste) if not finding.is_job_output]
    unexplained = UnexplainedErrors(findings, paste)
    found: dict[tuple[int, int], Verdict] = {}

    def keep(verdict: Verdict) -> None:
        message = paste.messages[verdict.message]
        if verdict.message in own:
            found.setdefault((verdict.message, verdict.line if message.event is None else 0), verdict)

    for fault in sorted(fold(findings, {}, paste.catalog), key=lambda fault: fault.case.kind == "harmless"):
        for finding in fault.findings:
            if _tells_something(finding, paste):
                is_sure = verdict_of([replace(fault, findings=[finding])], [], unexplained, paste) == "match"
                span = finding.spans[0]
                keep(_with_lines(Fault(fault.case.id, fault.case.title, is_sure, _wording(span, paste)), span, paste))
    for index in own:
        if paste.messages[index].event == Event.HELD and (index, 0) not in found:
            keep(_unexplained_hold(index, paste))
    for span in unexplained.alarms():
        keep(_unexplained(span, paste))
    return sorted(found.values(), key=lambda verdict: verdict.line)


def parts_of(paste: Examination) -> tuple[Parts, bool]:
    """What the messages hold of signatures of several lines, and whether a fault could be anchored on them."""
    parts: Parts = {}
    is_anchor = False
    for examined in paste.examined:
        for (case, signature, place), alignment in examined.hits:
            if len(signature.phrases) > 1 and alignment.score >= POSSIBLE:
                parts[signature.text] = parts.get(signature.text, frozenset(range(len(signature.phrases)))) - {place}
                if case and (case.kind != "harmless" or case.explains):
                    is_anchor |= alignment.mass >= POSSIBLE * _heaviest(signature, paste.catalog)
    return parts, is_anchor


def _heaviest(signature: Signature, catalog: Catalog) -> float:
    return max(sum(catalog.weights[word] for word in phrase.words) for phrase in signature.phrases)


def _may_matter(message: Message, examined: Examined) -> bool:
    return message.event == Event.HELD or bool(examined.alarms) or any(hit.candidate.case for hit in examined.hits)


def _tells_something(finding: Finding, paste: Examination) -> bool:
    assert finding.case
    index, positions = finding.spans[0]
    message, rows = paste.messages[index], paste.examined[index].rows
    if finding.case.kind == "harmless":  # it may excuse a symptom, and a job that it holds is held all the same
        return finding.is_confident and (bool(finding.case.explains) or message.event == Event.HELD)
    if message.event == Event.HELD and finding.case.general and (reason := _reason_rows(index, paste)):
        # One hold code covers all of a site's rules. Only their words tell them apart.
        return any(span.message != index or rows[at] in reason for span in finding.spans for at in span.positions)
    # "Job was held." is no account of the reason under it.
    has_reason = message.event == Event.HELD and message.form != "row" and rows[-1] > 0
    return not (has_reason and finding.case.kind == "symptom" and rows[positions[-1]] == 0)


def _reason_rows(index: int, paste: Examination) -> set[int]:
    message, lines = paste.messages[index], paste.messages[index].text.split("\n")
    return {
        row for row in paste.examined[index].rows if (row or message.form == "row") and not _NO_REASON.match(lines[row])
    }


def _unexplained_hold(index: int, paste: Examination) -> Verdict:
    """The reason alone is the signature, so that listings and event logs agree."""
    message, rows = paste.messages[index], paste.examined[index].rows
    reason = [at for at, row in enumerate(rows) if row or message.form == "row"]
    if not reason:
        fault = Fault(unexplained_key(""), "Held, with no reason in words")
        return Verdict(fault, index, message.lines[0], message.lines[-1])
    return _unexplained(TokenSpan(index, (reason[0], reason[-1])), paste)


def _unexplained(span: TokenSpan, paste: Examination) -> Verdict:
    text, examined = paste.messages[span.message].text, paste.examined[span.message]
    tokens = [examined.tokens[at] for at in examined.on_rows(span.positions)[:_LONGEST_SIGNATURE]]
    digest = blake2b(" ".join(token.text for token in tokens).encode(), digest_size=8).hexdigest()
    first, last = text.count("\n", 0, tokens[0].start), text.count("\n", 0, tokens[-1].end)
    title = _masked("\n".join(ANSWERS.clean(text).split("\n")[first : last + 1]))[:_LONGEST_TITLE]
    return _with_lines(Fault(unexplained_key(digest), title, True, _wording(span, paste)), span, paste)


def _masked(text: str) -> str:
    pieces, done = [], 0
    for value in tokenize(text):
        if is_value(value.text):
            pieces += [text[done : value.start], value.text]
            done = value.end
    return " ".join("".join([*pieces, text[done:]]).split())


def _wording(span: TokenSpan, paste: Examination) -> str:
    event, tokens = paste.messages[span.message].event, paste.examined[span.message].tokens
    opening = " ".join(token.text for token in tokens[:_WORDING]) if event is None else str(event)
    return blake2b(opening.encode(), digest_size=4).hexdigest()


def _with_lines(fault: Fault, span: TokenSpan, paste: Examination) -> Verdict:
    message, rows = paste.messages[span.message], paste.examined[span.message].rows
    first, last = rows[span.positions[0]], rows[span.positions[-1]]
    if message.event is not None and last == 0:
        last = 1  # the line after an event's first says why
    if message.form in ("record", "row") and first < _LONGEST_SENTENCE:
        first = 0
    lines = message.lines[first : last + 1]
    return Verdict(fault, span.message, min(lines), max(lines))
