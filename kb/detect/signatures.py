"""From phrase hits to findings: whole signatures, and the best account of each stretch of text."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

from kb.detect.align import Alignment
from kb.detect.applicability import applies
from kb.detect.captures import captures_of
from kb.detect.examination import Examination
from kb.detect.examine import Examined
from kb.detect.finding import CONFIDENT, DOUBTFUL, POSSIBLE, Finding, TokenSpan
from kb.detect.rivals import beaten_among
from kb.index.signature import Signature
from kb.index.weights import TELLING_WEIGHT
from kb.model.case import Case
from kb.model.message import Event
from kb.parsing.events import reason_rows, step_of
from kb.parsing.job_output import is_fatal
from kb.patterns import regex

_LEAST_MASS = 9.0  # about two ordinary words; less counts only where it is most of its line
_LEAST_PARTIAL_MASS = 16.0  # a signature that is only partly there needs more
_LEAST_MASS_OUTSIDE_HTCONDOR = 24.0
_LEAST_CLAUSE_MASS = 14.0
_CLAUSE_END = regex(r"""[:;|'"\n()\]]|[.!]\s""")
_MOST_OF_A_LINE = 0.6
_NEARBY = 12  # messages between the lines of one signature
_MOST_COMPARED = 200  # findings of one message
_BATCH = 200  # findings
_HELD = "job-held"
# These events are worded like the end or the hold of a job, but are not about a job.
_ONLY_CASE_OF: dict[int | None, str] = {
    Event.POST_SCRIPT: "dag-post-script-failed",
    Event.CLUSTER_PAUSED: "cluster-materialization-paused",
}


def find_signatures(examination: Examination) -> list[Finding]:
    """In the order of the messages."""
    found = [
        finding
        for index, examined in enumerate(examination.examined)
        if examined.is_routine  # as most are; no case contests their words
        for finding in _of_one_line(index, examined)
    ]
    found += [finding for batch in _batches(examination) for finding in _best_accounts(batch, examination)]
    found += list(_unknown_holds(found, examination))
    found.sort(key=lambda finding: finding.spans[0])
    return [_placed(finding, examination) if finding.case else finding for finding in found]


def _batches(examination: Examination) -> Iterator[list[Finding]]:
    """The other findings, a few messages at a time, since most lose to others. No signature spans two batches."""
    starting: dict[int, list[tuple[int, Finding]]] = {}
    for order, finding in enumerate(_of_several_lines(examination)):
        starting.setdefault(min(finding.spans).message, []).append((order, finding))
    of_one_line: list[Finding] = []
    of_several: list[tuple[int, Finding]] = []
    last = 0
    for index, examined in enumerate(examination.examined):
        if not examined.is_routine:
            of_one_line += _of_one_line(index, examined)
        for order, finding in starting.pop(index, ()):
            of_several.append((order, finding))
            last = max(last, max(finding.spans).message)
        if index >= last and (len(of_one_line) + len(of_several) > _BATCH or index == len(examination.examined) - 1):
            yield [*of_one_line, *(finding for _, finding in sorted(of_several))]
            of_one_line, of_several = [], []


def _best_accounts(batch: list[Finding], examination: Examination) -> list[Finding]:
    seen = [found for finding in batch if (found := _confirmed(finding, examination))]
    findings = [finding for finding in seen if not finding.is_guess and _is_enough(finding, examination)]
    beaten = beaten_among(findings, examination)
    by_message: dict[int, list[Finding]] = {}
    for finding in findings:
        if finding not in beaten:
            by_message.setdefault(finding.spans[0].message, []).append(finding)
    kept = [
        replace(one, case=None)
        if len(own) > 1 and (_is_wrapper(one, own) or _yields_to_words(one, own, examination))
        else one
        for own in by_message.values()
        for one in own
    ]
    guesses = [finding for finding in seen if finding.is_guess and _may_guess(finding, by_message, examination)]
    return [*kept, *guesses]


def _confirmed(finding: Finding, examination: Examination) -> Finding | None:
    """A case for another version or platform is doubtful, and one that has a condition too needs both."""
    if (case := finding.case) is None:
        return finding
    if (case.versions or case.platforms) and not applies(case, examination.version, examination.platform):
        finding.score = min(finding.score, DOUBTFUL)  # not ruled out: a pool may mix versions and platforms
    if not case.when:
        return finding
    message = examination.messages[finding.spans[0].message]
    owners = (job for each in examination.incident.documents if each.name == message.file for job in each.jobs)
    return examination.conditions.confirmed(finding, [message.job] if message.job else list(owners))


def _unknown_holds(findings: list[Finding], examination: Examination) -> Iterator[Finding]:
    """A listed job is held even if no case knows the words of its reason."""
    case = examination.catalog.case(_HELD)
    known = {finding.spans[0].message for finding in findings if finding.case and not finding.is_guess}
    for index, (message, examined) in enumerate(zip(examination.messages, examination.examined, strict=True)):
        if message.event == Event.HELD and index not in known and examined.tokens and case and not case.retired:
            yield Finding(case, DOUBTFUL, 0.0, Signature("", ()), (TokenSpan(index, (0,)),))


def _placed(finding: Finding, examination: Examination) -> Finding:
    """The finding with what its message says about job and time."""
    index = finding.spans[0].message
    if finding.case and _ONLY_CASE_OF.get(examination.messages[index].event, finding.case.id) != finding.case.id:
        return replace(finding, case=None)
    finding.job = next(filter(None, [examination.messages[span.message].job for span in finding.spans]), None)
    finding.moment, finding.step = examination.moment(index), step_of(examination.messages[index])
    finding.stops = examination.stops_something(index)
    finding.is_job_output = examination.is_job_output(index) or finding.role == "stderr"
    finding.is_hedged = finding.role == "relayed" and not examination.is_htcondor
    return finding


def _yields_to_words(finding: Finding, same_message: list[Finding], examination: Examination) -> bool:
    """Sites choose the subcodes of their own holds, so a cause in the reason's words beats one found by its code."""
    message = examination.messages[finding.spans[0].message]
    if message.event != Event.HELD or not finding.is_specific_cause:
        return False
    reason = reason_rows(message)

    def is_in_words(one: Finding) -> bool:
        return any(examination.examined[at].rows[positions[0]] in reason for at, positions in one.spans)

    others = (other for other in same_message[:_MOST_COMPARED] if other.is_specific_cause and other.is_confident)
    return not is_in_words(finding) and any(other.case is not finding.case and is_in_words(other) for other in others)


def _is_wrapper(finding: Finding, same_message: list[Finding]) -> bool:
    """A general case, such as ERROR "..." at line, around the words of a symptom: the inner text is the fault."""
    if not (finding.case and finding.case.general) or len(same_message) > _MOST_COMPARED:
        return False
    own = finding.spans[0].positions
    inner = (other.spans[0].positions for other in same_message if other.case and other.case.kind == "symptom")
    return any(own[0] <= theirs[0] and theirs[-1] < own[-1] and set(own).isdisjoint(theirs) for theirs in inner)


def _may_guess(guess: Finding, by_message: dict[int, list[Finding]], examination: Examination) -> bool:
    """A keyword counts in a hold or removal reason for which there is no better account than a rule that fired."""
    assert guess.case
    index, positions = guess.spans[0]
    others = by_message.get(index, [])[:_MOST_COMPARED]
    if any(other.case and not other.case.general and positions[0] in other.spans[0].positions for other in others):
        return False
    causes = (other.case for other in others if other.case and other.case.kind == "cause")
    is_open = all(cause.id in guess.case.explains for cause in causes)
    if not (guess.is_exact and is_open and examination.is_in_reason(index, positions[0])):
        return False
    return guess.case.layer != "stock" or examination.may_be_over_a_limit(guess.spans[0])  # stock keywords name limits


def _of_one_line(index: int, examined: Examined) -> Iterator[Finding]:
    for (case, signature, _), (score, mass, positions, _) in examined.hits:
        if len(signature.phrases) == 1 and score >= (POSSIBLE if case else CONFIDENT):
            yield Finding(case, score, mass, signature, (TokenSpan(index, positions),))


def _of_several_lines(examination: Examination) -> Iterator[Finding]:
    several: dict[tuple[int, int], tuple[Case | None, Signature, list[list[tuple[int, Alignment]]]]] = {}
    for index, examined in enumerate(examination.examined):
        for (case, signature, place), alignment in examined.hits:
            if len(signature.phrases) > 1:
                if (key := (id(case), id(signature))) not in several:
                    several[key] = case, signature, [[] for _ in signature.phrases]
                several[key][2][place].append((index, alignment))
    for case, signature, places in several.values():
        if all(places):
            anchors, *others = sorted(places, key=lambda hits: -max(alignment.mass for _, alignment in hits))
            for anchor in anchors:
                parts = [anchor, *filter(None, (_nearest(examination, anchor, hits) for hits in others))]
                if len(parts) == len(places):
                    score, mass = min(one.score for _, one in parts), sum(one.mass for _, one in parts)
                    spans = tuple(TokenSpan(index, one.positions) for index, one in parts)
                    yield Finding(case, score, mass, signature, spans)


def _nearest(
    examination: Examination, anchor: tuple[int, Alignment], hits: list[tuple[int, Alignment]]
) -> tuple[int, Alignment] | None:
    index, own = anchor[0], examination.messages[anchor[0]]

    def belongs(at: int, alignment: Alignment) -> bool:
        other = examination.messages[at]
        is_same_job = not (own.job and other.job) or own.job == other.job
        is_other_text = at != index or set(alignment.positions).isdisjoint(anchor[1].positions)
        return abs(at - index) <= _NEARBY and other.file == own.file and is_same_job and is_other_text

    middle = bisect_left(hits, index, key=lambda hit: hit[0])
    near = [hit for hit in hits[max(middle - _NEARBY, 0) : middle + 2 * _NEARBY] if belongs(*hit)]
    return min(near, key=lambda hit: (hit[1].score < CONFIDENT, abs(hit[0] - index), -hit[1].score), default=None)


def _is_enough(finding: Finding, examination: Examination) -> bool:
    if finding.score < (POSSIBLE if finding.case else CONFIDENT):
        return False
    if finding.case and not finding.is_exact and finding.mass < _LEAST_PARTIAL_MASS:
        return False
    index, positions = finding.spans[0]
    role = finding.role
    if role == "stderr" and not (finding.is_confident and examination.messages[index].form == "text"):
        return False
    # A job's own output is not HTCondor's, whatever stands beside it.
    is_expected = role == "stderr" or (
        examination.is_htcondor and (role == "relayed" or not examination.is_job_output(index))
    )
    if not is_expected and not (finding.is_exact if role == "relayed" else finding.is_confident):
        return False
    if finding.case is None or finding.mass >= (_LEAST_MASS if is_expected else _LEAST_MASS_OUTSIDE_HTCONDOR):
        return True
    if role == "stderr" and finding.is_exact and is_fatal(examination.first_line_of(finding.spans[0])):
        # With so few words, the punctuation around a capture must be there too.
        return "{" not in str(finding.signature and finding.signature.text) or bool(captures_of(finding, examination))
    if not is_expected and _is_bare_errno(
        [examination.examined[index].tokens[at].text for at in positions], examination
    ):
        return False
    if finding.mass >= _LEAST_CLAUSE_MASS and finding.is_exact and is_whole_clause(finding.spans[0], examination):
        return True
    line = examination.examined[index].on_rows(positions)
    return len(line) < 40 and finding.mass >= _MOST_OF_A_LINE * examination.weight(index, line)


def _is_bare_errno(words: list[str], examination: Examination) -> bool:
    """Every program says "cannot write to file: No space left on device"."""
    plain = [word for word in words if not word.startswith("#errno")]
    return len(plain) < len(words) and all(examination.catalog.weights[word] < TELLING_WEIGHT for word in plain)


def is_whole_clause(span: TokenSpan, examination: Examination) -> bool:
    """Whether punctuation parts the matched words from their neighbours, as when a tool quotes a message."""
    text, tokens = examination.messages[span.message].text, examination.examined[span.message].tokens
    edges = [at for at in (span.positions[0], span.positions[-1] + 1) if 0 < at < len(tokens)]
    return all(_CLAUSE_END.search(text, tokens[at - 1].end, tokens[at].start) for at in edges)
