"""All that the engine works out about one unit of text, kept so that it serves each later unit of the same shape."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from operator import itemgetter

from kb.correlate.analysis import Analysis
from kb.detect.examination import Examination
from kb.detect.finding import POSSIBLE
from kb.model.classad import unquoted
from kb.model.message import Event, Message
from kb.parsing.events import attributes_of
from kb.parsing.tokens import is_code
from kb.patterns import regex
from kb.scan.foreign_words import CANDIDATE, ForeignWords
from kb.scan.meanings import Statement, quoted_tokens, rewording, statements
from kb.scan.occurrences import Meaning
from kb.scan.shapes import WORD, Words, words_of

_WITH_DIGITS = regex(r"\b[^\W\d]*+\d\w*")
_USER = regex(r"(?:by user|for user|DENIED to)\s(?!unauthenticated)(\w[\w.-]{0,63}\w)")
_NODE = regex(r"\b(?:slot|vm|glidein)[\w.-]{0,80}@(?:[\w.-]{1,80}@)?([\w.-]{0,200}\w)")
_PEERS = [regex(r"alias=([\w.-]{0,200}\w)"), regex(r"(?:<|from host )(\d{1,3}(?:\.\d{1,3}){3})\b")]
_NUMBER = rb"(?<![\w\x80-\xff])(\d{1,18})(?![\w\x80-\xff])"  # a whole word
_CLUSTER, _PROC = (regex(rb"\b%b(?:Id)?\b\D{1,12}%b" % (name, _NUMBER)) for name in (b"Cluster", b"Proc"))
_JOB_IDS = [regex(rb"(?<!\.)%b(?=%b%b)" % (_NUMBER, gap, _NUMBER)) for gap in (rb"\. *", rb"[\s,]+")]
_NOT_DECIDING = ("cluster", "clusterid", "proc", "procid", "enteredcurrentstatus")

Parts = dict[str, frozenset[int]]  # by signature of several lines, the lines of it that are still missing


class ValueMasked(LookupError):
    """A value that is needed, such as a host with a hash in its name, does not stand in the masked text."""


@dataclass(slots=True, eq=False)
class Mark:
    """An occurrence, with functions that read its values from the words of the masked text."""

    message: int
    lines: slice | None  # to quote; None in a text of one line
    jobs: int  # that it stands for
    meaning: Callable[[Words], Meaning]
    job: Callable[[Words], str] | None
    time: Callable[[Words], bytes] | None = None
    user: Callable[[Words], bytes] | None = None
    host: Callable[[Words], bytes] | None = None
    dag_node: Callable[[Words], bytes] | None = None


@dataclass(slots=True, eq=False)
class Template:
    marks: list[Mark]
    parts: Parts
    needs_context: bool  # whether its neighbours may complete a signature with it
    job: Callable[[Words], str] | None
    messages: list[Message]  # kept only where there are parts


def template_of(analysis: Analysis, own: range, places: "Places") -> tuple[Template, set[int]]:
    """The template, and which words may be the numbers that decide it: exit status 100 is not 112."""
    examination = analysis.examination
    messages, stated = examination.messages[own.start : own.stop], list(statements(analysis, own))
    marks = [places.mark(statement, messages, own) for statement in stated]
    parts, is_anchor = _parts(examination, own)
    needs_context = bool(parts) and (is_anchor or any(statement.meaning.findings for statement in stated))
    template = Template(
        marks, parts, needs_context, places.job(messages[0], slice(None)) if parts else None, messages if parts else []
    )
    return template, places.numbers({number for index in own for number in _codes(examination, index)})


def needing_context(templates: set[Template]) -> set[Template]:
    """Those to be read again beside their neighbours, since the templates hold all lines of one of their signatures."""
    missing: dict[str, frozenset[int]] = {}
    for template in templates:
        for signature, places in template.parts.items():
            missing[signature] = missing.get(signature, places) & places
    return {one for one in templates if one.needs_context and not all(map(missing.__getitem__, one.parts))}


def _codes(examination: Examination, index: int) -> Iterator[str]:
    message = examination.messages[index]
    for word, start, end in examination.examined[index].tokens:
        if is_code(word) or ":" in word:
            yield from _WITH_DIGITS.findall(message.text, start, end)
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
            is_possible = signature.role != "stderr" or examination.messages[index].form == "text"
            if len(signature.phrases) > 1 and alignment.score >= POSSIBLE and is_possible:
                parts[signature.text] = parts.get(signature.text, frozenset(range(len(signature.phrases)))) - {place}
                if case and (case.kind != "harmless" or case.explains):
                    heaviest = max(sum(weights[word] for word in phrase.words) for phrase in signature.phrases)
                    is_anchor |= alignment.mass >= POSSIBLE * heaviest
    return parts, is_anchor


@lru_cache(maxsize=1024)
def _remembered(reworded: Callable[[Sequence[bytes]], Meaning], words: tuple[bytes, ...]) -> Meaning:
    return reworded(words)


class Places:
    """Finds, among the words of a unit's text, the values that the parser read from it."""

    def __init__(self, text: bytes, foreign: ForeignWords, *, is_masked: bool) -> None:
        self._text = text
        self._foreign = foreign
        self._is_masked = is_masked
        self._words = words_of(text)
        self._starts = [word.start() for word in WORD.finditer(text)]
        self._taken: set[int] = set()  # the words that are part of a value

    def mark(self, statement: Statement, messages: list[Message], own: range) -> Mark:
        meaning, index, (first, last), _ = statement
        index -= own.start
        message = messages[index]
        lines = [attribute.line for attribute in message.ad] if message.ad else message.lines
        # A header may have a line to itself, which is then none of the message's.
        header = min(max(messages[index - 1].lines) + 1 if index else 1, *lines)
        whole = self._span(header, max(lines))
        job = self.job(message, whole) if message.count == 1 else None
        if not (meaning.findings or meaning.step):  # it only tells whose the records around it are
            return Mark(index, None, message.count, self._meaning(statement), job)
        is_stating = meaning.step and (message.ad or meaning.step != "held")  # a hold names its node in its reason
        stated = {name: unquoted(value) for name, value, _, _ in attributes_of(message)} if is_stating else {}
        said = message.text
        if message.form == "text" and len(message.lines) > 1:  # its lines may each be about something else
            said = "\n".join(line for at, line in zip(lines, said.split("\n"), strict=False) if first <= at <= last)
        hosts = (pattern.search(said) for pattern in [_NODE, *_PEERS * (meaning.origin == "record")])
        host = message.host or stated.get("LastRemoteHost") or next((found[1] for found in hosts if found), "")
        user = message.user or ((named := _USER.search(said)) and named[1] if message.event is None else "")
        return Mark(
            index,
            slice(first - 1, last) if b"\n" in self._text else None,
            message.count,
            self._meaning(statement),
            job,
            self._value(message.time, whole),
            self._value(user, whole),
            self._value(host.rpartition("@")[2], whole),
            self._value(stated.get("DAGNodeName"), whole),
        )

    def job(self, message: Message, within: slice) -> Callable[[Words], str] | None:
        if not message.job:
            return None
        start, stop, _ = within.indices(len(self._text))
        searched = self._text, start, stop
        if message.ad and (found := _CLUSTER.search(*searched)):
            second = _PROC.search(*searched)
            return self._job_at(found.start(1), second.start(1) if second else None)
        for found in (found for pattern in _JOB_IDS for found in pattern.finditer(*searched)):
            if [int(found[1]), int(found[2])] == [*map(int, message.job.split("."))]:
                return self._job_at(found.start(1), found.start(2))
        self._miss()
        return None

    def numbers(self, wanted: set[str]) -> set[int]:
        """Every place where one of them stands. One that starts with `?` may have been implied, and not written."""
        if any(number[0] != "?" and number.encode() not in self._words for number in wanted):
            self._miss()
            return set(range(len(self._words)))  # repair has reworded it, so every word counts
        written = {number.removeprefix("?").encode() for number in wanted}
        return {at for at, word in enumerate(self._words) if word in written} - self._taken

    def _meaning(self, statement: Statement) -> Callable[[Words], Meaning]:
        """An unexplained error is named by its words, and the next text of this pattern has other foreign ones."""
        token_of, quoted = self._foreign.token_of, quoted_tokens(statement)
        candidates = CANDIDATE.finditer(self._text) if quoted else ()
        places = {found[0]: self._word_at(found.start()) for found in candidates if token_of(found[0]) in quoted}
        if not places:
            return lambda _: statement.meaning
        reworded = rewording(statement, list(places), token_of)
        get = itemgetter(*places.values(), min(places.values()))  # a tuple, even for one place
        return lambda words: _remembered(reworded, get(words))

    def _job_at(self, cluster_start: int, proc_start: int | None) -> Callable[[Words], str]:
        cluster, proc = self._word_at(cluster_start), self._word_at(proc_start or cluster_start)
        self._taken |= {cluster, proc}
        if proc_start is None:
            return lambda words: f"{int(words[cluster])}.0"
        return lambda words: f"{int(words[cluster])}.{int(words[proc])}"

    def _word_at(self, position: int) -> int:
        return bisect_right(self._starts, position) - 1

    def _span(self, line: int, end_line: int) -> slice:
        starts = [0, *accumulate(len(text) + 1 for text in self._text.split(b"\n"))]
        last = len(starts) - 1  # lone carriage returns can make more lines for the parser than there are here
        return slice(starts[min(line, last) - 1], starts[min(end_line, last)] - 1)

    def _value(self, value: str | None, within: slice) -> Callable[[Words], bytes] | None:
        if not value:
            return None
        written, text = value.encode(), self._text
        own = words_of(written)
        at = text.find(written, within.start, within.stop) if own else -1
        while at >= 0:
            first = self._word_at(at + written.index(own[0]))
            if self._words[first : first + len(own)] == own:  # and it is not part of longer words
                return self._value_at(range(first, first + len(own)), written)
            at = text.find(written, at + 1, within.stop)
        self._miss()
        return None

    def _value_at(self, places: range, example: bytes) -> Callable[[Words], bytes]:
        self._taken.update(places)
        form, get = WORD.sub(b"%b", example.replace(b"%", b"%%")), itemgetter(*places)
        return get if form == b"%b" else lambda words: form % get(words)

    def _miss(self) -> None:
        if self._is_masked:
            raise ValueMasked
