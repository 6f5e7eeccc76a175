"""Make a case from a log and its fix, by picking the lines that state the fault."""

import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

from anyascii import anyascii

from kb.analyze import analyze
from kb.cases.names import Names
from kb.correlate.analysis import Analysis
from kb.detect.captures import captures_of
from kb.detect.examination import Examination
from kb.detect.examine import Examiner
from kb.detect.finding import Finding, TokenSpan
from kb.index.catalog import Catalog
from kb.index.signature import compile_signature
from kb.model.case import LONGEST_ID
from kb.model.document import Document
from kb.parsing.job_output import deciding_error, find_errors, without_rank
from kb.parsing.tokens import GAP, is_code
from kb.privacy import ANSWERS, REMOVED

MOST_SIGNATURES = 3
LEAST_TELLING_MASS = 14.0
_LEAST_MASS_WITHOUT_NAMES = 20.0
_MASS_TO_STAND_ALONE = 24.0
_LEAST_MASS_WITHOUT_ALARM = 30.0
_LONGEST_SIGNATURE = 500
_WRAPPERS = re.compile(
    r"""^(?:\s|ERROR\s+"|Error from (?:starter on )?\S+:\s|(?:Hold reason|Reason):\s|(?:slot|vm)[\d_]+:\s"""
    r"""|\S{1,200} [\w.-]{1,40}\[\d+\]:\s)+"""  # syslog's host and process
    r"""|" at line \d+ in file.*"""
)
_CODE = re.compile(r'\s{2,}(?!File "|at )\w')  # as a traceback quotes it
_MOST_LINES_TO_THE_CODE = 8
_QUOTED_NAME = re.compile(r"""(?<!\w)['"‘`](\w[\w.:+-]{0,80})['"’`](?!\w)""")
# What any failure prints, and a person's own words.
_SAYS_NO_FAULT = re.compile(
    r"Total for |Code \d+ Subcode|Traceback \(most recent call last\):$"
    r"|(?:Hi|Hello|Dear|My|Our)\b[, ]|I(?:'\w+)? [a-z]"
)
_GOOD_NEWS = re.compile(r"\b(?:success(?:ful(?:ly)?)?|succeeded|finished|completed?|done|ok|passed)\b", re.IGNORECASE)
_EVENT_TRAILER = re.compile(r"Code \d+|\d+\s+-\s|\(\d\) |Usr \d|Partitionable|[A-Z]\w+ = |Total for ")


@dataclass(frozen=True, slots=True)
class TellingLine:
    """A line of the log, and the signature that it would make."""

    line: int
    end_line: int
    signature: str


def telling_lines(log: str, catalog: Catalog) -> list[TellingLine]:
    """The lines that best identify the log's fault; none if it has nothing distinctive."""
    return telling_lines_of(analyze([Document("-", ANSWERS.clean(log))], Examiner(catalog)))


def telling_lines_of(analysis: Analysis) -> list[TellingLine]:
    if error := programs_error(analysis):
        return [error]
    paste, unexplained, catalog = analysis.examination, analysis.unexplained, analysis.examination.catalog
    faults = [fault for fault in (*analysis.faults, *analysis.earlier) if fault.best.spans]
    known = [fault.best.spans[0] for fault in faults[:1] if _may_be_taken_over(fault.best, paste)]
    unknown = _unknown(analysis)
    names, guess = _names_in(paste), _may_guess_names(analysis)
    is_calm = not (unknown or known or unexplained.is_familiar())
    if is_calm:
        unknown = [
            span for span in _every_line(paste) if unexplained.unmatched_weight(span) >= _LEAST_MASS_WITHOUT_ALARM
        ]
    # Where something stopped the job, errors that merely stand nearby would make the case answer for them too.
    stopping = [span for span in [*unknown, *known] if paste.stops_something(span.message)]
    spans = stopping or unknown or known
    spans.sort(key=lambda span: -unexplained.unmatched_weight(span))
    chosen: list[tuple[set[str], TellingLine]] = []
    for span in spans[:200]:
        line = _telling_line(span, paste, names, guess=guess)
        words = set(_words(line.signature))
        is_new = all(len(words & earlier) < 0.7 * min(len(words), len(earlier)) for earlier, _ in chosen)
        is_no_fault = _SAYS_NO_FAULT.match(line.signature) or (is_calm and _GOOD_NEWS.search(line.signature))
        if is_new and not is_no_fault and is_distinctive(line.signature, catalog):
            chosen.append((words, line))
    return _self_sufficient([line for _, line in chosen], catalog)


def programs_error(analysis: Analysis) -> TellingLine | None:
    """The one line that says why a job's own program died. Its code, its warnings and its other output tell nothing."""
    paste = analysis.examination
    unknown = [span.message for span in _unknown(analysis)]
    if any(paste.messages[at].form != "text" and paste.stops_something(at) for at in unknown):
        return None  # HTCondor stopped the job, for a reason that no case knows
    texts = [message for message in paste.messages if message.form == "text"]
    lines = {number: text for one in texts for number, text in zip(one.lines, one.text.split("\n"), strict=False)}
    cause = next((one.best for one in analysis.faults[:1] if one.best.is_specific_cause and one.best.spans), None)
    known = cause if cause and cause.is_job_output and cause.is_confident else None
    choices = [_error_line(lines, *paste.lines_of(known.spans[0]), analysis, known)] if known else []
    error = deciding_error(list(find_errors(texts)))
    has_only_exited = any(fault.case.general and fault.best.step == "failed" for fault in analysis.faults[:1])
    if error and (error.is_crash or has_only_exited or (error.is_fatal and not cause)):
        fitting = cause if cause and error.line in paste.lines_of(cause.spans[0]) else None
        choices.append(alone := _error_line(lines, error.line, error.line, analysis, fitting))
        # A bare AssertionError says nothing without the line of code that raised it.
        before = range(error.line - 1, error.line - _MOST_LINES_TO_THE_CODE, -1)
        if error.is_crash and (code := next((at for at in before if _CODE.match(lines.get(at, ""))), None)):
            choices.append(TellingLine(code, alone.end_line, f"{lines[code].strip()}\n{alone.signature}"))
    return next((choice for choice in choices if is_distinctive(choice.signature, paste.catalog)), None)


def _error_line(lines: dict[int, str], first: int, last: int, analysis: Analysis, known: Finding | None) -> TellingLine:
    """With gaps for the names in it, if enough is left. `known` is the case that already fits these lines."""
    paste, guess = analysis.examination, _may_guess_names(analysis)
    if lines.get(last, "").rstrip().endswith(":") and last + 1 in lines:
        last += 1
    sentence = " ".join(word for at in range(first, last + 1) for word in without_rank(lines.get(at, "")).split())
    signature = _as_signature(sentence, paste.catalog, _names_in(paste), guess=guess)
    names = _QUOTED_NAME.findall(signature)
    if known and known.signature:  # what its signature spells out decides the fault
        spelt_out = set(_words(known.signature.text))
        names = [name for name in names if spelt_out.isdisjoint(_words(name))]
        names += filter(None, [captures_of(known, paste).get("module")])
    general = with_gaps(signature, names)
    is_enough = _mass(general, paste.catalog) >= (LEAST_TELLING_MASS if known else _LEAST_MASS_WITHOUT_NAMES)
    return TellingLine(first, last, general if guess and is_enough else signature)


def with_gaps(signature: str, words: Iterable[str]) -> str:
    """The signature with `...` for each of these words."""
    for word in words:
        signature = re.sub(rf"(?<![^\W_]){re.escape(word)}(?![^\W_])", GAP, signature, flags=re.IGNORECASE)
    return signature


def _unknown(analysis: Analysis) -> list[TokenSpan]:
    """The errors, and the lines of general cases and symptoms, that say much which no case accounts for."""
    unexplained = analysis.unexplained
    vague = [one for one in analysis.findings if one.spans and one.is_fault and not one.is_specific_cause]
    spans = [*unexplained.alarms(), *(span for finding in vague for span in unexplained.with_reason(finding))]
    return [span for span in spans if unexplained.unmatched_weight(span) >= LEAST_TELLING_MASS]


def _may_guess_names(analysis: Analysis) -> bool:
    """A site's case that already answers here may differ from the new one in just a word that was taken for a name."""
    return not any(fault.best.is_specific_cause and fault.case.layer != "stock" for fault in analysis.faults[:1])


def _names_in(paste: Examination) -> Names:
    return Names("\n".join(document.text for document in paste.incident.documents), paste.catalog.weights)


def _may_be_taken_over(finding: Finding, paste: Examination) -> bool:
    """Whether a site's own case may answer for this known line. Not for the few words that many faults share."""
    if finding.is_specific_cause or not finding.case or finding.case.kind != "cause":
        return finding.is_specific_cause
    index, positions = finding.spans[0]
    examined = paste.examined[index]
    line = examined.on_rows(positions)[:200]
    codes = {word for at in line if is_code(word := examined.tokens[at].text)}
    return codes != {"#status=1"} and paste.weight(index, line) >= _MASS_TO_STAND_ALONE


def _self_sufficient(lines: list[TellingLine], catalog: Catalog) -> list[TellingLine]:
    """Any one signature names the case, so a line that other faults share must not stand alone."""
    # "Traceback (most recent call last):" only leads up to an error.
    lines = [line for line in lines if not line.signature.endswith(":")] or lines
    strong = [line for line in lines if _mass(line.signature, catalog) >= _MASS_TO_STAND_ALONE]
    lines = sorted((strong or lines)[:MOST_SIGNATURES], key=lambda line: line.line)
    if strong or len(lines) < 2 or lines[-1].line - lines[0].end_line > MOST_SIGNATURES:
        return lines
    return [TellingLine(lines[0].line, lines[-1].end_line, "\n".join(line.signature for line in lines))]


def lines_as_signatures(log: str, numbers: Sequence[int], catalog: Catalog) -> list[TellingLine]:
    """The signatures that these lines of the log would make."""
    return lines_as_signatures_of(analyze([Document("-", ANSWERS.clean(log))], Examiner(catalog)).examination, numbers)


def lines_as_signatures_of(paste: Examination, numbers: Sequence[int]) -> list[TellingLine]:
    wanted = set(numbers)
    spans = [
        span
        for span in _every_line(paste)
        if paste.messages[span.message].lines[paste.examined[span.message].rows[span.positions[0]]] in wanted
    ]
    names = _names_in(paste)
    return list(dict.fromkeys(_telling_line(span, paste, names) for span in spans))


def is_distinctive(signature: str, catalog: Catalog) -> bool:
    plain = {word for word in _words(signature) if not is_code(word)}
    return len(plain) >= 2 and _mass(signature, catalog) >= LEAST_TELLING_MASS


def new_id(title: str, taken: Container[str]) -> str:
    plain = anyascii(ANSWERS.clean(title)).lower()
    stem = "-".join(re.findall(r"[a-z0-9]+", plain.replace("'", ""))[:8])[: LONGEST_ID - 10].strip("-") or "case"
    case_id, number = stem, 1
    while case_id in taken:
        number += 1
        case_id = f"{stem}-{number}"
    return case_id


def _words(signature: str) -> list[str]:
    return [word for phrase in compile_signature(signature).phrases for word in phrase.words]


def _mass(signature: str, catalog: Catalog) -> float:
    return sum(catalog.weights[word] for word in set(_words(signature)))


def _every_line(paste: Examination) -> list[TokenSpan]:
    return [
        TokenSpan(index, (at,))
        for index, examined in enumerate(paste.examined)
        for at, row in enumerate(examined.rows)
        if at == 0 or examined.rows[at - 1] != row
    ]


def _telling_line(span: TokenSpan, paste: Examination, names: Names, *, guess: bool = True) -> TellingLine:
    message, rows = paste.messages[span.message], paste.examined[span.message].rows
    lines = message.text.split("\n")
    first, last = rows[span.positions[0]], rows[span.positions[-1]]
    if message.form != "text":
        # The sentence may have been wrapped; an event's trailer, or mail after a blank line, is no part of it.
        start = 1 if message.form in ("event", "ad") and first else 0
        while first > start and _continues(lines[first - 1], lines[first]):
            first -= 1
        is_heading = last == 0 and message.form in ("event", "ad")
        while last + 1 < len(lines) and not is_heading and _continues(lines[last], lines[last + 1]):
            if message.form == "row" and message.lines[last + 1] - message.lines[last] > 1:
                break
            last += 1
    while last > first and lines[last].lstrip().startswith(("Code ", "Total for ")):
        last -= 1
    sentence = " ".join(" ".join(lines[first : last + 1]).split())
    signature = _as_signature(sentence, paste.catalog, names, guess=guess)
    return TellingLine(message.lines[first], max(message.lines[first : last + 1]), signature)


def _as_signature(sentence: str, catalog: Catalog, names: Names, *, guess: bool) -> str:
    signature = _WRAPPERS.sub("", sentence[: _LONGEST_SIGNATURE * 10]).replace(REMOVED, GAP)
    nameless = names.as_gaps(signature, guess=guess)
    is_enough = _mass(nameless, catalog) >= _LEAST_MASS_WITHOUT_NAMES
    signature = nameless if is_enough else names.as_gaps(signature, guess=False)
    if len(signature) > _LONGEST_SIGNATURE:
        half = _LONGEST_SIGNATURE // 2
        signature = f"{signature[:half].rpartition(' ')[0]} ... {signature[-half:].partition(' ')[2]}"
    return signature


def _continues(line: str, following: str) -> bool:
    is_full = 30 <= len(line) <= 100 and not line.rstrip().endswith((".", "!"))
    return is_full and not _EVENT_TRAILER.match(following.lstrip())
