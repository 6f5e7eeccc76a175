"""From logs to a diagnosis."""

from collections.abc import Mapping

from kb.codes.explain import explain_codes, platform_of, version_of
from kb.detect.evidence import Quoter
from kb.detect.examine import Examiner
from kb.detect.findings import TokenSpan, find
from kb.detect.leftovers import Leftovers
from kb.detect.paste import Paste
from kb.detect.rank import Fault, rank
from kb.detect.values import fill, values_of
from kb.detect.verdict import verdict_of
from kb.errors import BadInput
from kb.index.catalog import Catalog
from kb.index.weights import TELLING_WEIGHT
from kb.model.case import Case
from kb.model.diagnosis import Diagnosis, Evidence, Match, Symptom
from kb.parsing.split import read_messages
from kb.parsing.tokens import is_code

DEFAULT_TOP = 3
_MOST_EVIDENCE = 5
_MOST_UNEXPLAINED = 20
_LEAST_DISTANT_SCORE = 0.2


def read_paste(logs: Mapping[str, str], examiner: Examiner) -> Paste:
    return Paste([message for file, text in logs.items() for message in read_messages(text, file)], examiner)


def diagnose(logs: Mapping[str, str], catalog: Catalog, top: int) -> Diagnosis:
    """`logs` holds the decoded text of each file of one incident."""
    if top < 1:
        raise BadInput(f"top must be at least 1, not {top}")
    paste = read_paste(logs, Examiner(catalog))
    findings = find(paste)
    ranked = rank(findings, paste)
    faults = [fault for fault in ranked if fault.case.kind != "harmless"]
    harmless = [fault for fault in ranked if fault.case.kind == "harmless" and fault.best.is_confident]
    leftovers = Leftovers(findings, paste)
    alarms = _distinct(leftovers.alarms(), paste)
    verdict = verdict_of(faults, alarms, leftovers, paste)

    quoter = Quoter(paste, logs)
    matches = [_match(fault, paste, quoter) for fault in faults[:top]]
    unexplained = quoter.quote(alarms, _MOST_UNEXPLAINED)
    if matches:
        matches[0].evidence.extend(_adjoining(matches[0].evidence, unexplained))
    if verdict == "unknown":
        matches = _distant(alarms, paste, quoter, top)
    shown = [*faults[:1], *(symptom for fault in faults[:1] for symptom in fault.symptoms)]
    telling = [spot.message for fault in shown for finding in fault.findings[:_MOST_EVIDENCE] for spot in finding.spots]
    telling += [spot.message for spot in alarms] if verdict != "match" else []
    version, platform = version_of(logs.values()), platform_of(logs.values())
    return Diagnosis(
        verdict=verdict,
        matches=matches,
        harmless=[_match(fault, paste, quoter) for fault in harmless],
        unexplained=unexplained,
        codes=explain_codes([paste.messages[index] for index in dict.fromkeys(telling)], version, platform),
        version=version,
        platform=platform,
    )


def _adjoining(evidence: list[Evidence], unexplained: list[Evidence]) -> list[Evidence]:
    """Errors right beside the evidence. They are mostly the rest of the same report, with its file and errno."""
    return [
        other
        for other in unexplained
        if other not in evidence
        and any(
            other.file == span.file and span.line - 1 <= other.end_line and other.line <= span.end_line + 1
            for span in evidence
        )
    ][: _MOST_EVIDENCE - len(evidence)]


def _distinct(spots: list[TokenSpan], paste: Paste) -> list[TokenSpan]:
    """The first of each repeated error, those that stopped something first."""
    first: dict[tuple[str, ...], TokenSpan] = {}
    for spot in spots:
        first.setdefault(tuple(_words(spot, paste)), spot)
    return sorted(first.values(), key=lambda spot: not paste.stops_something(spot.message))[: _MOST_UNEXPLAINED * 2]


def _words(spot: TokenSpan, paste: Paste) -> list[str]:
    examined = paste.examined[spot.message]
    return [examined.tokens[at].text for at in examined.on_rows(spot.positions)[:200]]


def _distant(alarms: list[TokenSpan], paste: Paste, quoter: Quoter, top: int) -> list[Match]:
    """The cases that share a telling word with what looks wrong, by TF-IDF cosine."""
    catalog = paste.catalog
    whole = [
        TokenSpan(index, (0, len(seen.tokens) - 1)) for index, seen in enumerate(paste.examined[:20]) if seen.tokens
    ]
    closest: dict[str, tuple[float, Case, TokenSpan]] = {}
    for spot in alarms or whole:
        words = set(_words(spot, paste))
        telling = {word for word in words if catalog.weights[word] >= TELLING_WEIGHT and not is_code(word)}
        for candidate in catalog.candidates(words, 0.15, 30):
            case, phrase = candidate.case, candidate.phrase
            if case and case.kind != "harmless" and not telling.isdisjoint(phrase.words):
                score = catalog.cosine(words, phrase)
                if score > closest.get(case.id, (_LEAST_DISTANT_SCORE,))[0]:
                    closest[case.id] = score, case, spot
    ranked = sorted(closest.values(), key=lambda close: (-close[0], close[1].id))
    return [_as_match(case, score, {}, quoter.quote([spot], 1), []) for score, case, spot in ranked[:top]]


def _match(fault: Fault, paste: Paste, quoter: Quoter) -> Match:
    def evidence(shown: Fault) -> list[Evidence]:
        spots = (spot for finding in shown.findings[: _MOST_EVIDENCE * 10] for spot in finding.spots)
        return quoter.quote(spots, _MOST_EVIDENCE, with_reason=not shown.best.is_specific_cause)

    symptoms = [Symptom(symptom.case.id, symptom.case.title, evidence(symptom)) for symptom in fault.symptoms]
    return _as_match(fault.case, fault.best.score, values_of(fault.findings, paste), evidence(fault), symptoms)


def _as_match(
    case: Case, score: float, values: dict[str, str], evidence: list[Evidence], symptoms: list[Symptom]
) -> Match:
    return Match(
        id=case.id,
        title=case.title,
        kind=case.kind,
        actor=case.actor,
        basis=case.basis,
        general=case.general,
        cause=fill(case.cause, values),
        advice=case.advice and fill(case.advice, values),
        fix=[fill(step, values) for step in case.fix],
        versions=case.versions,
        sources=list(case.sources),
        score=round(min(score, 1.0), 2),
        evidence=evidence,
        symptoms=symptoms,
    )
