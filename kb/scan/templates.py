"""All that the engine works out about one unit of text, kept so that it serves each later unit of the same shape."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from kb.correlate.analysis import Analysis
from kb.detect.examination import Examination
from kb.detect.finding import POSSIBLE
from kb.model.classad import unquoted
from kb.model.message import Event, Message
from kb.parsing.events import attributes_of
from kb.parsing.tokens import is_code
from kb.patterns import regex
from kb.scan.meanings import Statement, statements
from kb.scan.occurrences import Meaning

NOWHERE = slice(0, 0)
_DIGITS = regex(r"\d+")
_USER = regex(r"(?:by user|for user|DENIED to)\s(?!unauthenticated)(\w[\w.-]{0,63}\w)")
_NODE = regex(r"\b(?:slot|vm|glidein)[\w.-]{0,80}@(?:[\w.-]{1,80}@)?([\w.-]{0,200}\w)")
_PEERS = [re.compile(r"alias=([\w.-]{0,200}\w)"), re.compile(r"(?:<|from host )(\d{1,3}(?:\.\d{1,3}){3})\b")]
_NOT_DECIDING = ("cluster", "clusterid", "proc", "procid", "enteredcurrentstatus")

Parts = dict[str, frozenset[int]]  # by signature of several lines, the lines of it that are still missing


class ValueMasked(LookupError):
    """A value that is needed, such as a host with a hash in its name, does not stand in the masked text."""


class Mark(NamedTuple):
    """An occurrence, with the places in the masked text where its values will be."""

    meaning: Meaning
    message: int
    lines: slice
    jobs: int  # that it stands for
    time: slice
    cluster: slice
    proc: slice
    user: slice
    host: slice
    dag_node: slice


@dataclass(slots=True, eq=False)
class Template:
    marks: list[Mark]
    parts: Parts
    needs_context: bool  # whether its neighbours may complete a signature with it
    job: slice
    messages: list[Message]  # kept only where there are parts


def template_of(analysis: Analysis, own: range, text: bytes, *, is_masked: bool) -> tuple[Template, list[slice]]:
    """The template, and the places of the numbers that decide it: exit status 100 is not 112."""
    examination = analysis.examination
    places = _Places(text, is_masked=is_masked)
    messages = examination.messages[own.start : own.stop]
    marks = [places.mark(statement, messages, own) for statement in statements(analysis, own)]
    parts, is_anchor = _parts(examination, own)
    needs_context = bool(parts) and (is_anchor or any(mark.meaning.findings for mark in marks))
    cluster, proc = places.job(messages[0], slice(0, len(text))) if parts else (NOWHERE, NOWHERE)
    template = Template(marks, parts, needs_context, slice(cluster.start, proc.stop), messages if parts else [])
    taken = [place for mark in marks for place in (mark.time, mark.cluster, mark.proc)]
    return template, places.numbers({number for index in own for number in _codes(examination, index)}, taken)


def _codes(examination: Examination, index: int) -> Iterator[str]:
    message = examination.messages[index]
    for word, start, end in examination.examined[index].tokens:
        if is_code(word) or ":" in word:
            yield from _DIGITS.findall(message.text, start, end)
    if message.form == "event":
        yield f"{message.event:03}"
    elif message.form == "row":
        yield f"?{message.count}"
    elif message.ad and message.event != Event.AD_INFORMATION:
        for name, expression, _, _ in message.ad:
            if expression.lstrip("-").isdecimal() and name.lower() not in _NOT_DECIDING:
                yield f"?{expression.lstrip('-')}"


def _parts(examination: Examination, own: range) -> tuple[Parts, bool]:
    """What the messages hold of signatures of several lines, and whether a fault could be anchored on them."""
    parts: Parts = {}
    is_anchor, weights = False, examination.catalog.weights
    for index in own:
        for (case, signature, place), alignment in examination.examined[index].hits:
            if len(signature.phrases) > 1 and alignment.score >= POSSIBLE:
                parts[signature.text] = parts.get(signature.text, frozenset(range(len(signature.phrases)))) - {place}
                if case and (case.kind != "harmless" or case.explains):
                    heaviest = max(sum(weights[word] for word in phrase.words) for phrase in signature.phrases)
                    is_anchor |= alignment.mass >= POSSIBLE * heaviest
    return parts, is_anchor


class _Places:
    """Finds, in a unit's text, the values that the parser read from it."""

    def __init__(self, text: bytes, *, is_masked: bool) -> None:
        self._text = text.decode("latin-1")  # so that a place in the text is that place in the bytes
        self._is_masked = is_masked

    def mark(self, statement: Statement, messages: list[Message], own: range) -> Mark:
        meaning, index, (first, last) = statement
        index -= own.start
        message = messages[index]
        lines = [attribute.line for attribute in message.ad] if message.ad else message.lines
        # A header may have a line to itself, which is then none of the message's.
        header = min(max(messages[index - 1].lines) + 1 if index else 1, *lines)
        whole = self._span(header, max(lines))
        is_stating = meaning.step and (message.ad or meaning.step != "held")  # a hold names its node in its reason
        stated = {name: unquoted(value) for name, value, _, _ in attributes_of(message)} if is_stating else {}
        said = message.text
        if message.form == "text" and len(message.lines) > 1:  # its lines may each be about something else
            said = "\n".join(line for at, line in zip(lines, said.split("\n"), strict=False) if first <= at <= last)
        hosts = (pattern.search(said) for pattern in [_NODE, *_PEERS * (meaning.origin == "record")])
        host = message.host or stated.get("LastRemoteHost") or next((found[1] for found in hosts if found), "")
        user = message.user or ((named := _USER.search(said)) and named[1] if message.event is None else "")
        cluster, proc = self.job(message, whole) if message.count == 1 else (NOWHERE, NOWHERE)
        return Mark(
            meaning,
            index,
            slice(first - 1, last),
            message.count,
            self._value(message.time, whole),
            cluster,
            proc,
            self._value(user, whole),
            self._value(host.rpartition("@")[2], whole),
            self._value(stated.get("DAGNodeName"), whole),
        )

    def job(self, message: Message, within: slice) -> tuple[slice, slice]:
        if not message.job:
            return NOWHERE, NOWHERE
        cluster, proc = message.job.split(".")
        text, start, stop = self._text, within.start, within.stop
        if message.ad and (found := re.compile(r"\bCluster(?:Id)?\b\D{1,12}(\d+)").search(text, start, stop)):
            second = re.compile(r"\bProc(?:Id)?\b\D{1,12}(\d+)").search(text, start, stop)
            return slice(*found.span(1)), slice(*second.span(1)) if second else NOWHERE
        for pattern in (r"(?<![\d.])(\d+)\.(\d+)", r"(?<![\d.])(\d+)(?=[\s,]+(\d+))"):
            for found in re.compile(pattern).finditer(text, start, stop):
                if (found[1].lstrip("0"), found[2].lstrip("0")) == (cluster.lstrip("0"), proc.lstrip("0")):
                    return slice(*found.span(1)), slice(*found.span(2))
        return self._missing(), NOWHERE

    def numbers(self, wanted: set[str], taken: list[slice]) -> list[slice]:
        """Every place where one of them stands. One that starts with `?` may have been implied, and not written."""
        if not wanted:
            return []
        runs = [run for run in _DIGITS.finditer(self._text) if run[0] in wanted or f"?{run[0]}" in wanted]
        if any(number[0] != "?" for number in wanted - {run[0] for run in runs}):
            self._missing()
            return [slice(None)]  # repair has reworded it, so every byte counts
        # Digits within a name, as in wn13, are that number only by chance, if it also stands alone.
        alone = {run[0] for run in runs if not self._is_in_a_name(run)}
        runs = [run for run in runs if not (run[0] in alone and self._is_in_a_name(run))]
        return [slice(*run.span()) for run in runs if not any(one.start <= run.start() < one.stop for one in taken)]

    def _is_in_a_name(self, run: re.Match[str]) -> bool:
        return self._text[run.start() - 1 : run.start()].replace("_", "x").isalpha()

    def _span(self, line: int, end_line: int) -> slice:
        starts = [0, *accumulate(len(text) + 1 for text in self._text.split("\n"))]
        last = len(starts) - 1  # lone carriage returns can make more lines for the parser than there are here
        return slice(starts[min(line, last) - 1], starts[min(end_line, last)] - 1)

    def _value(self, value: str | None, within: slice) -> slice:
        if not value:
            return NOWHERE
        value, text = value.encode().decode("latin-1"), self._text
        at = text.find(value, within.start, within.stop)
        while at >= 0 and (
            text[max(at - 1, 0) : at].isalnum() or text[at + len(value) : at + len(value) + 1].isalnum()
        ):
            at = text.find(value, at + 1, within.stop)
        return slice(at, at + len(value)) if at >= 0 else self._missing()

    def _missing(self) -> slice:
        if self._is_masked:
            raise ValueMasked
        return NOWHERE
