"""Why a paste got its answer: what each message became, and how each signature fared against it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from kb.analyze import analyze
from kb.detect.examine import Examined, Examiner, Hit
from kb.detect.finding import POSSIBLE
from kb.index.catalog import Catalog
from kb.parsing.incident import decode_documents

_LEAST_SHOWN_SCORE = 0.45
_MOST_SHOWN = 6


@dataclass(frozen=True, slots=True)
class Attempt:
    case: str | None  # None for a routine line
    signature: str
    cosine: float
    score: float
    missing: list[str]
    outcome: str


@dataclass(frozen=True, slots=True)
class Trace:
    file: str
    line: int
    end_line: int
    signature: str
    attempts: list[Attempt]


def trace(logs: Mapping[str, str], catalog: Catalog, case_id: str | None = None) -> Iterator[Trace]:
    """With `case_id`, only that case's attempts, and only the messages that have one."""
    analysis = analyze(decode_documents(logs)[0], Examiner(catalog))
    kept = {(span.message, id(finding.signature)) for finding in analysis.findings for span in finding.spans}
    lenient = Examiner(catalog, _LEAST_SHOWN_SCORE, keep_vetoed=True)
    for index, message in enumerate(analysis.examination.messages):
        examined = lenient.examine(message.text)
        hits = [hit for hit in examined.hits if case_id is None or getattr(hit.candidate.case, "id", None) == case_id]
        attempts = [_attempt(hit, examined, catalog, (index, id(hit.candidate.signature)) in kept) for hit in hits]
        attempts.sort(key=lambda attempt: (attempt.outcome != "kept", -attempt.score, -attempt.cosine))
        tokens = examined.in_order()
        if attempts or case_id is None:
            signature = " ".join(token.text for token in tokens)
            yield Trace(message.file, min(message.lines), max(message.lines), signature, attempts[:_MOST_SHOWN])


def _attempt(hit: Hit, examined: Examined, catalog: Catalog, is_kept: bool) -> Attempt:
    candidate, alignment = hit
    matched = {examined.tokens[at].text for at in alignment.positions}
    if alignment.veto:
        outcome = f"vetoed: {alignment.veto}"
    elif alignment.score < POSSIBLE:
        outcome = "too little of it is there"
    elif is_kept:
        outcome = "kept"
    elif len(candidate.signature.phrases) > 1:
        outcome = "its other lines are missing, or another signature fits better"
    else:
        outcome = "another signature fits better, or it says too little on its own"
    return Attempt(
        case=candidate.case.id if candidate.case else None,
        signature=candidate.signature.text,
        cosine=round(catalog.cosine({token.text for token in examined.tokens}, candidate.phrase), 2),
        score=round(min(alignment.score, 1.0), 2),
        missing=[word for word in candidate.phrase.words if word not in matched],
        outcome=outcome,
    )
