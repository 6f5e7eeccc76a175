"""Of findings that claim the same words, the one that accounts for them best."""

from collections import Counter, defaultdict
from itertools import chain

from kb.detect.examination import Examination
from kb.detect.finding import TIE, Finding

_LAYERS = ("stock", "site", "database")

_Claims = dict[int, dict[int, list[Finding]]]  # by message and position, the findings that match the word there


def beaten_among(findings: list[Finding], examination: Examination) -> set[Finding]:
    """Those whose words another finding accounts for better. A routine line can win, and need not lose."""
    counts = Counter(span.message for finding in findings for span in finding.spans)
    contested = [finding for finding in findings if finding.case and counts[finding.spans[0].message] > 1]
    claims: _Claims = {finding.spans[0].message: defaultdict(list) for finding in contested}
    for finding in findings:
        for index, positions in finding.spans:
            for position in positions if index in claims else ():
                claims[index][position].append(finding)
    beaten: set[Finding] = set()
    for finding in sorted(contested, key=lambda finding: (not finding.is_confident, -finding.strength)):
        rivals = (rival for rival in _rivals(finding, claims) if rival not in beaten)
        if finding.case and (winner := next((rival for rival in rivals if _beats(rival, finding, examination)), None)):
            beaten.add(finding)
            if winner.is_specific_cause and finding.is_specific_cause and finding.is_exact:
                winner.displaced += (finding.case,)
    return beaten


def _rivals(finding: Finding, claims: _Claims) -> list[Finding]:
    """Other findings that claim at least half of the words of this one's most telling line."""
    index, positions = finding.spans[0]
    shared = Counter(chain.from_iterable(map(claims[index].__getitem__, positions)))
    return [rival for rival, count in shared.items() if rival is not finding and count * 2 >= len(positions)]


def _beats(rival: Finding, finding: Finding, examination: Examination) -> bool:
    assert finding.case
    if rival.case is finding.case:
        return (rival.is_confident, rival.strength) > (finding.is_confident, finding.strength)
    if rival.is_confident != finding.is_confident:
        return rival.is_confident and rival.mass >= 0.7 * finding.mass
    if _is_sites_variant(rival, finding) or _is_sites_variant(finding, rival):
        return _is_sites_variant(rival, finding)
    if examination.is_job_output(finding.spans[0].message) or not examination.is_htcondor:
        if _is_for_jobs(rival, finding):
            return True
        if _is_for_jobs(finding, rival):
            return False
    if finding.is_specific_cause and rival.is_fault and not rival.is_specific_cause:
        # A general case wins only where the words that would make it this specific one are missing, or where its
        # signature is the specific one's and a further line.
        own = finding.spans[0]
        is_within = any(
            span.message == own.message and set(own.positions) <= set(span.positions) for span in rival.spans
        )
        return is_within and (finding.score < rival.score - TIE or len(rival.spans) > len(finding.spans))
    if not finding.is_specific_cause and finding.is_fault and rival.is_specific_cause:
        return False  # it is folded under the cause later
    if abs(rival.strength - finding.strength) > TIE * finding.strength:
        return rival.strength > finding.strength
    if rival.case is None:
        return finding.is_fault and finding.case.layer == "stock"
    if rival.case.layer != finding.case.layer:
        return _LAYERS.index(rival.case.layer) > _LAYERS.index(finding.case.layer)
    is_related = rival.case.id in finding.case.explains or finding.case.id in rival.case.explains
    if rival.is_specific_cause and finding.is_specific_cause and not is_related:
        finding.rival = rival.case
    return False


def _is_sites_variant(one: Finding, other: Finding) -> bool:
    """Whether the first is a site's case for the very line of a stock cause, whose signature may have further lines."""
    if not (one.case and other.case and one.is_exact and one.is_specific_cause and other.is_specific_cause):
        return False
    own, theirs = one.spans[0], other.spans[0]
    is_same_line = own.message == theirs.message and set(theirs.positions) <= set(own.positions)
    return is_same_line and one.case.layer != "stock" and other.case.layer == "stock"


def _is_for_jobs(one: Finding, other: Finding) -> bool:
    """Whether the first is the job's own variant of a stock case. The same words from HTCondor need another fix."""
    if not (one.case and other.case and one.is_exact and one.is_specific_cause):
        return False
    is_variant = one.role == "stderr" and other.role != "stderr" and other.case.layer == "stock"
    return is_variant and one.case.id not in other.case.explains
