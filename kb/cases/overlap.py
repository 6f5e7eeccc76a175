"""What else a new signature would answer for: another case's lines, or a healthy log's."""

import re
from collections.abc import Iterable
from functools import cache

from kb.analyze import analyze
from kb.answer.verdict import verdict_of
from kb.correlate.analysis import Analysis
from kb.detect.examine import Examiner
from kb.index.catalog import Catalog
from kb.index.signature import compile_signature
from kb.index.stock import load_stock, routine_lines
from kb.model.case import Case, Entry
from kb.model.diagnosis import Verdict
from kb.model.document import Document


def answer_to(signature: str, catalog: Catalog) -> tuple[Verdict, list[Case]]:
    """What a pool's log with this line in it gets today."""
    analysis = _analyzed(signature, catalog)
    verdict = verdict_of(analysis.faults, analysis.alarms, analysis.unexplained, analysis.examination)
    return verdict, [fault.case for fault in analysis.faults]


def near_duplicates(case: Case, catalog: Catalog) -> list[Case]:
    """The other cases that already answer its signatures."""
    answers = (answer_to(signature, catalog) for signature in case.signatures)
    # A general case or a symptom is `possible` for any line that says more than it does.
    firsts = [cases[0] for verdict, cases in answers if verdict == "match" or (cases and _is_specific_cause(cases[0]))]
    return [other for other in dict.fromkeys(firsts) if other.id != case.id]


def _healthy_lines(signature: str) -> list[str]:
    """Lines of a healthy pool's logs that the signature would match."""
    stock, phrases = _stock(), compile_signature(signature).phrases
    case = Case(id="new", title="-", cause="-", fix=("-",), signatures=(signature,))
    alone = Catalog(stock.weights, []).with_entries([Entry(case.id, case)])
    words = {word for phrase in phrases for word in phrase.words}
    alike = [line for line, own in _routine_words().items() if len(own & words) * 2 >= len(words)]
    if matched := [line for line in alike if any(one.best.is_confident for one in _analyzed(line, alone).faults)]:
        return matched
    # A routine line has gaps where the signature has words, so it may match the signature instead.
    analysis = _analyzed(signature, stock)
    spans = [span for finding in analysis.findings if not finding.is_fault for span in finding.spans]
    lengths = [len(examined.tokens) for examined in analysis.examination.examined]
    is_whole = any(span.positions[-1] - span.positions[0] + 1 == sum(lengths) for span in spans)
    return [signature] if is_whole and not analysis.faults and not analysis.alarms else []


def warning_about(signature: str) -> str | None:
    """For its author, if a fault's signature would match where the fault is not."""
    advice = "Give the case a line that only its fault prints."
    if re.fullmatch(r"\s*Code \d+ Subcode -?\d+\s*", signature):
        return f"Other holds have the codes {signature!r} too. {advice}"
    if lines := _healthy_lines(signature):
        such = "" if lines == [signature] else f", in lines such as {lines[0]!r}"
        return f"Healthy logs would match {signature!r}{such}. {advice}"
    return None


def warnings_about(case: Case, signatures: Iterable[str]) -> list[str]:
    return [] if case.kind == "harmless" else list(filter(None, map(warning_about, signatures)))


def _analyzed(text: str, catalog: Catalog) -> Analysis:
    return analyze([Document("-", text)], Examiner(catalog), is_htcondor=True)


def _is_specific_cause(case: Case) -> bool:
    return case.kind == "cause" and not case.general


@cache
def _stock() -> Catalog:
    return Catalog.of_stock(load_stock())


@cache
def _routine_words() -> dict[str, set[str]]:
    return {
        line: {word for phrase in compile_signature(line).phrases for word in phrase.words} for line in routine_lines()
    }
