"""How sure the answer is. One confident wrong answer costs more trust than ten honest "unknown"s."""

from kb.correlate.causes import Fault
from kb.detect.examination import Examination
from kb.detect.finding import Finding, TokenSpan
from kb.detect.signatures import is_whole_clause
from kb.detect.unexplained import UnexplainedErrors
from kb.model.diagnosis import Verdict

_SLIGHT_MASS = 20.0
_MOST_UNSAID = 12.0  # the weight of about two telling words


def verdict_of(
    faults: list[Fault], alarms: list[TokenSpan], unexplained: UnexplainedErrors, examination: Examination
) -> Verdict:
    if not faults:
        return "clean" if unexplained.is_familiar() and not alarms else "unknown"
    best = faults[0].best
    if not best.is_confident or best.rival or best.is_guess or best.is_hedged:
        return "possible"
    if best.observation or (best.is_job_output and best.is_exact):
        return "match"
    if best.is_specific_cause:
        return (
            "possible" if all(_is_slight(one, unexplained, examination) for one in faults[0].findings[:5]) else "match"
        )
    # Beside a general case or a symptom, words that nothing accounts for may name a fault that we do not know.
    is_more_said = any(unexplained.unmatched_weight(span) > _MOST_UNSAID for span in unexplained.with_reason(best))
    is_symptom = faults[0].case.kind == "symptom"
    is_error_near = any(is_symptom or abs(span.message - best.spans[0].message) < 2 for span in alarms)
    return "possible" if is_more_said or is_error_near else "match"


def _is_slight(finding: Finding, unexplained: UnexplainedErrors, examination: Examination) -> bool:
    """A few ordinary words in a line that says much else may be part of another message."""
    if finding.mass >= _SLIGHT_MASS or not finding.signature:
        return False
    names_something = any("_" in word for phrase in finding.signature.phrases for word in phrase.words)
    if finding.is_exact and (names_something or is_whole_clause(finding.spans[0], examination)):
        return False
    return unexplained.unmatched_weight(finding.spans[0]) > finding.mass / 2
