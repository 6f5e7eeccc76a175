"""From phrase hits to findings: whole signatures, and the best account of each stretch of text."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from kb.detect.align import Alignment
from kb.detect.paste import Paste
from kb.index.signature import Signature
from kb.index.weights import TELLING_WEIGHT
from kb.model.case import Case

# Set on whole pastes with bench/accuracy.py.
CONFIDENT = 0.85
POSSIBLE = 0.72
_LEAST_MASS = 9.0  # about two ordinary words; less counts only where it is most of its line
_LEAST_PARTIAL_MASS = 16.0  # a signature that is only partly there needs more
_LEAST_MASS_OUTSIDE_HTCONDOR = 24.0
_LEAST_CLAUSE_MASS = 14.0
_CLAUSE_END = re.compile(r"""[:;|'"\n()\]]|[.!]\s""")
_MOST_OF_A_LINE = 0.6
_NEARBY = 12  # messages between the lines of one signature
_TIE = 0.02
_MOST_COMPARED = 200  # findings of one message
_LAYERS = ("stock", "site", "database")


class TokenSpan(NamedTuple):
    message: int
    positions: tuple[int, ...]


@dataclass(slots=True, eq=False)
class Finding:
    case: Case | None  # None for a routine line
    signature: Signature
    score: float
    mass: float
    spots: list[TokenSpan]  # the most telling first
    rival: Case | None = None  # another cause that fits the same words as well
    displaced: tuple[Case, ...] = ()  # causes that fit the same words less well; it explains what they would have

    @property
    def is_confident(self) -> bool:
        return self.score >= CONFIDENT

    @property
    def is_exact(self) -> bool:
        return self.score > 1 - _TIE

    @property
    def is_specific_cause(self) -> bool:
        return self.case is not None and self.case.kind == "cause" and not self.case.general

    @property
    def is_guess(self) -> bool:
        return self.signature.role == "keyword"

    @property
    def is_fault(self) -> bool:
        return self.case is not None and self.case.kind != "harmless"

    @property
    def strength(self) -> float:
        return self.mass * self.score**2


def find(paste: Paste) -> list[Finding]:
    """In the order of the paste."""
    seen = list(_whole_signatures(paste))
    findings = [finding for finding in seen if not finding.is_guess and _is_enough(finding, paste)]
    claims: dict[tuple[int, int], list[Finding]] = {}
    for finding in findings:
        for spot in finding.spots:
            for position in spot.positions:
                claims.setdefault((spot.message, position), []).append(finding)
    beaten: set[Finding] = set()
    for finding in sorted(findings, key=lambda finding: (not finding.is_confident, -finding.strength)):
        rivals = (rival for rival in _rivals(finding, claims) if rival not in beaten)
        if finding.case and (winner := next((rival for rival in rivals if _beats(rival, finding)), None)):
            beaten.add(finding)
            if winner.is_specific_cause and finding.is_specific_cause and finding.is_exact:
                winner.displaced += (finding.case,)
    by_message: dict[int, list[Finding]] = {}
    for finding in findings:
        if finding not in beaten:
            by_message.setdefault(finding.spots[0].message, []).append(finding)
    kept = [replace(one, case=None) if _is_wrapper(one, own) else one for own in by_message.values() for one in own]
    guesses = [finding for finding in seen if finding.is_guess and _may_guess(finding, by_message, paste)]
    return sorted([*kept, *guesses], key=lambda finding: finding.spots[0])


def _is_wrapper(finding: Finding, same_message: list[Finding]) -> bool:
    """A general case, such as ERROR "..." at line, around the words of a symptom: the inner text is the fault."""
    if not (finding.case and finding.case.general) or len(same_message) > _MOST_COMPARED:
        return False
    own = finding.spots[0].positions
    inner = (other.spots[0].positions for other in same_message if other.case and other.case.kind == "symptom")
    return any(own[0] <= theirs[0] and theirs[-1] < own[-1] and set(own).isdisjoint(theirs) for theirs in inner)


def _may_guess(guess: Finding, by_message: dict[int, list[Finding]], paste: Paste) -> bool:
    """A keyword counts in a hold or removal reason for which there is no better account than a site's policy."""
    assert guess.case
    index, positions = guess.spots[0]
    causes = (
        other.case for other in by_message.get(index, [])[:_MOST_COMPARED] if other.case and other.case.kind == "cause"
    )
    is_open = all(cause.general and cause.id in guess.case.explains for cause in causes)
    return guess.is_exact and is_open and paste.is_in_reason(index, positions[0])


def _whole_signatures(paste: Paste) -> Iterator[Finding]:
    several: dict[tuple[int, int], tuple[Case | None, Signature, list[list[tuple[int, Alignment]]]]] = {}
    for index, examined in enumerate(paste.examined):
        for (case, signature, place), alignment in examined.hits:
            if len(signature.phrases) == 1:
                yield Finding(case, signature, alignment.score, alignment.mass, [TokenSpan(index, alignment.positions)])
            else:
                empty: list[list[tuple[int, Alignment]]] = [[] for _ in signature.phrases]
                several.setdefault((id(case), id(signature)), (case, signature, empty))[2][place].append(
                    (index, alignment)
                )
    for case, signature, places in several.values():
        if all(places):
            anchors, *others = sorted(places, key=lambda hits: -max(alignment.mass for _, alignment in hits))
            for anchor in anchors:
                parts = [anchor, *filter(None, (_nearest(paste, anchor, hits) for hits in others))]
                if len(parts) == len(places):
                    mass = sum(alignment.mass for _, alignment in parts)
                    score = min(alignment.score for _, alignment in parts)
                    yield Finding(case, signature, score, mass, [TokenSpan(at, found.positions) for at, found in parts])


def _nearest(
    paste: Paste, anchor: tuple[int, Alignment], hits: list[tuple[int, Alignment]]
) -> tuple[int, Alignment] | None:
    index, own = anchor[0], paste.messages[anchor[0]]

    def belongs(at: int, alignment: Alignment) -> bool:
        other = paste.messages[at]
        is_same_job = not (own.job and other.job) or own.job == other.job
        is_other_text = at != index or set(alignment.positions).isdisjoint(anchor[1].positions)
        return abs(at - index) <= _NEARBY and other.file == own.file and is_same_job and is_other_text

    middle = bisect_left(hits, index, key=lambda hit: hit[0])
    near = [hit for hit in hits[max(middle - _NEARBY, 0) : middle + 2 * _NEARBY] if belongs(*hit)]
    return min(near, key=lambda hit: (hit[1].score < CONFIDENT, abs(hit[0] - index), -hit[1].score), default=None)


def _is_enough(finding: Finding, paste: Paste) -> bool:
    if finding.score < (POSSIBLE if finding.case else CONFIDENT):
        return False
    if finding.case and not finding.is_exact and finding.mass < _LEAST_PARTIAL_MASS:
        return False
    if not paste.is_htcondor and (finding.signature.role in ("relayed", "stderr") or not finding.is_confident):
        return False
    if finding.case is None or finding.mass >= (_LEAST_MASS if paste.is_htcondor else _LEAST_MASS_OUTSIDE_HTCONDOR):
        return True
    index, positions = finding.spots[0]
    if not paste.is_htcondor and _is_bare_errno([paste.examined[index].tokens[at].text for at in positions], paste):
        return False
    if finding.mass >= _LEAST_CLAUSE_MASS and finding.is_exact and is_whole_clause(finding.spots[0], paste):
        return True
    line = paste.examined[index].on_rows(positions)
    return len(line) < 40 and finding.mass >= _MOST_OF_A_LINE * paste.weight(index, line)


def _is_bare_errno(words: list[str], paste: Paste) -> bool:
    """Every program says "cannot write to file: No space left on device"."""
    plain = [word for word in words if not word.startswith("#errno")]
    return len(plain) < len(words) and all(paste.catalog.weights[word] < TELLING_WEIGHT for word in plain)


def is_whole_clause(spot: TokenSpan, paste: Paste) -> bool:
    """Whether punctuation parts the matched words from their neighbours, as when a tool quotes a message."""
    text, tokens = paste.messages[spot.message].text, paste.examined[spot.message].tokens
    edges = [at for at in (spot.positions[0], spot.positions[-1] + 1) if 0 < at < len(tokens)]
    return all(_CLAUSE_END.search(text, tokens[at - 1].end, tokens[at].start) for at in edges)


def _rivals(finding: Finding, claims: dict[tuple[int, int], list[Finding]]) -> list[Finding]:
    """Other findings that claim at least half of the words of this one's most telling line."""
    index, positions = finding.spots[0]
    shared: dict[Finding, int] = {}
    for position in positions:
        for rival in claims[index, position]:
            shared[rival] = shared.get(rival, 0) + 1
    return [rival for rival, count in shared.items() if rival is not finding and count * 2 >= len(positions)]


def _beats(rival: Finding, finding: Finding) -> bool:
    assert finding.case
    if rival.case is finding.case:
        return (rival.is_confident, rival.strength) > (finding.is_confident, finding.strength)
    if rival.is_confident != finding.is_confident:
        return rival.is_confident and rival.mass >= 0.7 * finding.mass
    if finding.is_specific_cause and rival.is_fault and not rival.is_specific_cause:
        # A general case wins only where the words that would make it this specific one are missing, or where its
        # signature is the specific one's and a further line.
        own = finding.spots[0]
        is_within = any(
            spot.message == own.message and set(own.positions) <= set(spot.positions) for spot in rival.spots
        )
        return is_within and (finding.score < rival.score - _TIE or len(rival.spots) > len(finding.spots))
    if not finding.is_specific_cause and finding.is_fault and rival.is_specific_cause:
        return False  # it is folded under the cause later
    if abs(rival.strength - finding.strength) > _TIE * finding.strength:
        return rival.strength > finding.strength
    if rival.case is None:
        return finding.is_fault and finding.case.layer == "stock"
    if rival.case.layer != finding.case.layer:
        return _LAYERS.index(rival.case.layer) > _LAYERS.index(finding.case.layer)
    is_related = rival.case.id in finding.case.explains or finding.case.id in rival.case.explains
    if rival.is_specific_cause and finding.is_specific_cause and not is_related:
        finding.rival = rival.case
    return False
