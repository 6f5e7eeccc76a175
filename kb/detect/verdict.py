"""How sure the answer is. One confident wrong answer costs more trust than ten honest "unknown"s."""

from kb.detect.findings import Finding, TokenSpan, is_whole_clause
from kb.detect.leftovers import Leftovers
from kb.detect.paste import Paste
from kb.detect.rank import Fault
from kb.model.diagnosis import Verdict

_SLIGHT_MASS = 20.0
_MOST_UNSAID = 12.0  # the weight of about two telling words


def verdict_of(faults: list[Fault], alarms: list[TokenSpan], leftovers: Leftovers, paste: Paste) -> Verdict:
    if not faults:
        return "clean" if leftovers.is_familiar() and not alarms else "unknown"
    best = faults[0].best
    if not best.is_confident or best.rival or best.is_guess:
        return "possible"
    if best.is_specific_cause:
        return "possible" if all(_is_slight(one, leftovers, paste) for one in faults[0].findings[:5]) else "match"
    # Beside a general case or a symptom, words that nothing accounts for may name a fault that we do not know.
    is_more_said = any(leftovers.unmatched_weight(spot) > _MOST_UNSAID for spot in leftovers.with_reason(best))
    is_symptom = faults[0].case.kind == "symptom"
    is_error_near = any(is_symptom or abs(spot.message - best.spots[0].message) < 2 for spot in alarms)
    return "possible" if is_more_said or is_error_near else "match"


def _is_slight(finding: Finding, leftovers: Leftovers, paste: Paste) -> bool:
    """A few ordinary words in a line that says much else may be part of another message."""
    if finding.mass >= _SLIGHT_MASS:
        return False
    names_something = any("_" in word for phrase in finding.signature.phrases for word in phrase.words)
    if finding.is_exact and (names_something or is_whole_clause(finding.spots[0], paste)):
        return False
    return leftovers.unmatched_weight(finding.spots[0]) > finding.mass / 2
