"""From an analysis to a diagnosis."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from kb.answer.evidence import Quoter, lies_within, separate
from kb.answer.filling import NAME, fill, is_complete, names_used, value_names
from kb.answer.nodes import node_note
from kb.answer.question import question_in
from kb.answer.values import values_of
from kb.answer.verdict import verdict_of
from kb.correlate.analysis import Analysis
from kb.correlate.causes import Fault
from kb.detect.examination import Examination
from kb.detect.finding import CONFIDENT, GUESSED, Finding, TokenSpan
from kb.index.segment import Query
from kb.index.weights import TELLING_WEIGHT
from kb.model.case import Case
from kb.model.diagnosis import Diagnosis, Evidence, Match, Skipped, Symptom
from kb.parsing.codes import explain_codes
from kb.parsing.tokens import is_code
from kb.patterns import regex

_SUBMITS_AGAIN = regex(
    r"Resubmit\b|Remove the job\b.* resubmit|Correct it and submit"
    r"|(?:Mend (?:it|that)(?:\.| and) )?(?:Once [^,]*, )?[Rr]un (?:the same )?`condor_submit_dag`"
)
_CHANGED_JOB = regex(r"`condor_(?:release|qedit|rm) (\d+\.\d+)")
_MOST_EVIDENCE = 5
_MOST_UNEXPLAINED = 20
_LEAST_DISTANT_SCORE = 0.35


def diagnosis_of(analysis: Analysis, top: int, skipped: list[Skipped], read: list[str]) -> Diagnosis:
    examination, faults = analysis.examination, analysis.faults
    alarms = _distinct(analysis.alarms, examination)
    verdict = verdict_of(faults, alarms, analysis.unexplained, examination)
    quoter = Quoter(examination)
    matches = [_match(fault, examination, quoter) for fault in faults[:top]]
    unexplained = quoter.quote(alarms, _MOST_UNEXPLAINED)
    if matches:
        if seen := faults[0].best.observation:  # unlike a signature, it accounts for whole lines
            unexplained = [one for one in unexplained if not lies_within(one, seen.evidence)]
        matches[0].evidence.extend(_adjoining(matches[0].evidence, unexplained))
    question = question_in(analysis, verdict)
    close = _closest(question, examination, top) if question else []
    if close:
        verdict, matches, faults, unexplained = "unknown", close, [], []
    elif verdict == "unknown":
        matches = _distant(alarms, examination, quoter, top)
        if alarms and matches and matches[0].score >= CONFIDENT:  # a signature's words, in another order
            verdict, matches = "possible", [match for match in matches if match.score >= CONFIDENT]
    shown = [*faults[:1], *(symptom for fault in faults[:1] for symptom in fault.symptoms)]
    spans = [span for fault in shown for finding in _of_first_job(fault)[:_MOST_EVIDENCE] for span in finding.spans]
    with_codes = dict.fromkeys(span.message for span in [*spans, *(alarms if verdict != "match" else [])])
    version, platform = examination.version, examination.platform
    return Diagnosis(
        verdict=verdict,
        matches=matches,
        harmless=[_match(fault, examination, quoter) for fault in analysis.harmless],
        unexplained=unexplained,
        codes=explain_codes(
            [examination.messages[index] for index in with_codes if _has_codes(index, examination)],
            version,
            platform,
            lambda text: examination.examiner.examine(text).in_order(),
        ),
        version=version,
        platform=platform,
        earlier=[_match(fault, examination, quoter) for fault in analysis.earlier[:top]],
        skipped=skipped,
        read=read,
        omitted=max(len(faults) - top, 0),
        is_question=bool(close),
    )


def _has_codes(index: int, examination: Examination) -> bool:
    return any(is_code(word) or ":" in word for word in examination.examined[index].tokens.texts)


def _of_first_job(fault: Fault) -> list[Finding]:
    return [finding for finding in fault.findings if finding.job in (None, fault.best.job) or not fault.best.job]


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


def _distinct(spans: list[TokenSpan], examination: Examination) -> list[TokenSpan]:
    """The first of each repeated error, those that stopped something first."""
    first: dict[str, TokenSpan] = {}
    for span in sorted(spans, key=lambda one: not examination.stops_something(one.message)):
        first.setdefault(" ".join(_words(span, examination)), span)
        if len(first) == _MOST_UNEXPLAINED * 2:
            break
    return list(first.values())


def _words(span: TokenSpan, examination: Examination) -> list[str]:
    examined = examination.examined[span.message]
    line = examined.on_rows(span.positions)[:200]
    return examined.tokens.texts[line.start : line.stop]


def _closest(question: str, examination: Examination, top: int) -> list[Match]:
    from kb.index.search import closest

    catalog = examination.catalog
    cases = [case for case in map(catalog.case, catalog.ids()) if case and not case.retired]
    return [as_match(hit.case, hit.score) for hit in closest(cases, question)[:top]]


def _distant(alarms: list[TokenSpan], examination: Examination, quoter: Quoter, top: int) -> list[Match]:
    """The cases that share two rare words with what looks wrong, by TF-IDF cosine."""
    catalog = examination.catalog
    whole = [
        TokenSpan(at, (0, len(seen.tokens) - 1)) for at, seen in enumerate(examination.examined[:20]) if seen.tokens
    ]
    closest: dict[str, tuple[float, Case, TokenSpan]] = {}
    for span in alarms or whole:
        words = set(_words(span, examination))
        rare = {word for word in words if catalog.weights[word] >= TELLING_WEIGHT and not is_code(word)}
        for candidate in catalog.candidates(Query(words, least_coverage=0.15, most=30)):
            case, phrase = candidate.case, candidate.phrase
            if case and case.kind != "harmless" and len(rare.intersection(phrase.words)) > 1:
                score = catalog.cosine(words, phrase) / len(candidate.signature.phrases)
                if score > closest.get(case.id, (_LEAST_DISTANT_SCORE,))[0]:
                    closest[case.id] = score, case, span
    ranked = sorted(closest.values(), key=lambda close: (-close[0], close[1].id))
    return [as_match(case, score, evidence=quoter.quote([span], 1)) for score, case, span in ranked[:top]]


def _match(fault: Fault, examination: Examination, quoter: Quoter) -> Match:
    symptoms = [
        Symptom(symptom.case.id, symptom.case.title, quoter.quote_findings(symptom.findings, _MOST_EVIDENCE))
        for symptom in fault.symptoms
    ]
    evidence = quoter.quote_findings(fault.findings, _MOST_EVIDENCE)
    # The program's own last words are worth quoting whichever case explains them; and a fact needs its exit status.
    further = [
        quoted
        for symptom, shown in zip(fault.symptoms, symptoms, strict=True)
        if symptom.best.is_job_output or not evidence or fault.best.is_job_output
        for quoted in shown.evidence[:1]
    ]
    evidence = separate([*evidence[: max(_MOST_EVIDENCE - len(further), 3)], *further], _MOST_EVIDENCE)
    evidence[1:] = sorted(evidence[1:], key=lambda quoted: quoted.file not in examination.job_output_files)
    job = fault.best.job or next(iter(fault.jobs), None)
    used = names_used(fault.case)
    values = values_of(_of_first_job(fault), job, examination, quoter.clean) if used else {}
    jobs = fault.jobs
    said = [*_notes(fault, job, examination), node_note(jobs, examination.incident.jobs)]
    if len(jobs) > 1 and any(name.startswith("more_") and name in values for name in used):
        said.insert(0, f"The figures are for job {job} alone; if the others had more, ask about each of them.")
    score = fault.best.score
    if fault.best.is_guess and fault.best.signature:
        score = GUESSED
        said.insert(0, f'This is a guess from "{fault.best.signature.text}" in the reason: check it against the rest.')
    match = as_match(fault.case, score, values, evidence, symptoms, jobs, " ".join(said).strip())
    for symptom in fault.symptoms:
        if context := [finding for finding in symptom.context if finding.job == job][:1]:
            match = _with_context(match, symptom.case, values_of(context, job, examination, quoter.clean))
    if job in _CHANGED_JOB.findall(" ".join(match.fix)) and any(
        _is_stuck(one, examination) for one in jobs if one != job
    ):
        match = replace(match, cause=f"{match.cause} The commands name job {job}; the other jobs need them too.")
    return match


def _led_to_a_hold(fault: Fault) -> bool:
    """Whether the job's own failure did, as when its output is then missing."""
    held = (symptom.case.id for symptom in fault.symptoms if symptom.best.step == "held")
    return fault.case.area == "jobs" and not set(held).isdisjoint(fault.case.explains)


def _is_stuck(name: str, examination: Examination) -> bool:
    job = examination.incident.jobs.get(name)
    return job is not None and job.state in ("held", "idle")


def _with_context(match: Match, case: Case, values: Mapping[str, str]) -> Match:
    cause = " ".join([match.cause, *_complete(case.details, case, values)])
    steps = _complete(case.fix[-1:], case, values)
    # The user is told once to submit again: a DAG is resumed, and a job in a loop is removed first.
    is_said = any("resubmit" in step.lower() or "condor_submit_dag" in step for step in steps)
    own = [step for step in match.fix if not (is_said and _SUBMITS_AGAIN.match(step))]
    return replace(match, cause=cause, fix=[*own, *steps])


def _complete(texts: Sequence[str], case: Case, values: Mapping[str, str]) -> list[str]:
    """The texts whose values are all known, filled in."""
    names = value_names(case)
    return [fill(text, values, names) for text in texts if is_complete(text, values, names)]


def _is_exact(case: Case, values: Mapping[str, str]) -> bool:
    """Whether a probe has found what one of the case's exact steps is about."""
    steps = [step for step in case.exact_fix if not set(case.probe_values).isdisjoint(NAME.findall(step))]
    return bool(_complete(steps, case, values))


def _notes(fault: Fault, name: str | None, examination: Examination) -> Iterator[str]:
    """What became of the job since."""
    job = examination.incident.jobs.get(name or "")
    if job is None or job.is_earlier:
        return
    was_held = any(
        one.step == "held" for shown in (fault, *fault.symptoms) for one in shown.findings if one.job == name
    )
    if was_held and job.state == "released":
        yield f"Job {name} has been released since, and has not run again yet."
    elif was_held and job.state == "removed":
        yield f"Job {name} has been removed since, so it cannot be released: mend the cause and submit it again."
    elif job.state == "held" and (fault.best.is_job_output or _led_to_a_hold(fault)):
        yield f"Job {name} is on hold as a result: remove it with `condor_rm {name}` before you submit again."
    elif job.state == "idle" and not job.starts and (node := job.ad.text("DAGNodeName")):
        yield f"It is DAG node {node}, and the nodes after it wait for it."
    elif job.state == "succeeded" and fault.best.is_job_output and fault.best.is_specific_cause:
        yield f"Job {name} exited 0 all the same, as a script does after a failed command without `set -eo pipefail`."


def as_match(
    case: Case,
    score: float,
    values: Mapping[str, str] | None = None,
    evidence: list[Evidence] | None = None,
    symptoms: list[Symptom] | None = None,
    jobs: list[str] | None = None,
    notes: str = "",
) -> Match:
    values, names = values or {}, value_names(case)
    cause, fix = fill(case.cause, values, names), [fill(step, values, names) for step in case.fix]
    if _is_exact(case, values):  # the other ways into this fault would only lead away from the one that was found
        cause, fix = "", _complete(case.exact_fix, case, values)
    return Match(
        id=case.id,
        title=case.title,
        kind=case.kind,
        actor=case.actor,
        basis=case.basis,
        general=case.general,
        cause=" ".join(filter(None, [*_complete(case.details, case, values), cause, notes])),
        advice=case.advice and fill(case.advice, values, names),
        fix=fix,
        versions=case.versions,
        sources=list(case.sources),
        score=round(min(score, 1.0), 2),
        evidence=evidence or [],
        symptoms=symptoms or [],
        jobs=jobs or [],
    )
