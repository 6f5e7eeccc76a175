"""A case's `when`: a ClassAd expression that must be true for the job."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kb.detect.evaluator import CannotEvaluate, Evaluator, LibraryMissing, is_true, scope_of
from kb.detect.finding import Finding
from kb.index.catalog import Catalog
from kb.model.case import Case, all_signatures
from kb.model.classad import ClassAd
from kb.model.diagnosis import Evidence, Skipped
from kb.model.incident import Incident, Observation
from kb.model.job import Job
from kb.parsing.classads import take_ads
from kb.parsing.expressions import clauses_of, names_in, names_reached
from kb.parsing.repair import Line
from kb.patterns import regex

# Without one of these, an expression is never true while all its attributes are undefined.
_TESTS_FOR_UNDEFINED = regex(r"=[?!]=|\?:|\b(?:is|isnt|isUndefined|isError|isString)\b", re.IGNORECASE)


class Conditions:
    """Each is evaluated once for all jobs, and only if some job shows what it asks about."""

    def __init__(self, incident: Incident, catalog: Catalog) -> None:
        self._incident = incident
        self._catalog = catalog
        self._evaluator = Evaluator()
        self._jobs_meeting: dict[str, dict[str, Job]] = {}

    def observations(self) -> Iterator[Observation]:
        """Of the cases that a condition alone finds."""
        for case in self._catalog.with_conditions if self._incident.jobs else ():
            if not all_signatures(case):
                for job in self._meeting(case).values():
                    yield Observation(case.id, [job.id], _evidence(case, job))

    def confirmed(self, finding: Finding, job_ids: Sequence[str]) -> Finding | None:
        """A signature's finding, if its case's condition holds for one of the jobs that the words may be about."""
        case = finding.case
        assert case
        meeting = self._meeting(case)
        job = next((meeting[name] for name in job_ids or self._incident.jobs if name in meeting), None)
        if job is None or not (job_ids or len(meeting) == len(self._incident.jobs)):
            return None
        return replace(finding, observation=Observation(case.id, [job.id], _evidence(case, job)))

    def _meeting(self, case: Case) -> dict[str, Job]:
        if case.id not in self._jobs_meeting:
            try:
                self._jobs_meeting[case.id] = {job.id: job for job in self._evaluate(case.when or "")}
            except CannotEvaluate as error:
                self._jobs_meeting[case.id] = {}
                self._incident.skipped.append(Skipped(f"the condition of the case {case.id}", str(error)))
        return self._jobs_meeting[case.id]

    def _evaluate(self, when: str) -> list[Job]:
        jobs = list(self._incident.jobs.values())
        # Of many jobs, `why` reads a few whole ads and a part of the others.
        has_whole_ads = any("Cmd" in job.ad for job in jobs)
        for clause in clauses_of(when):
            names, is_tolerant = names_in(clause), bool(_TESTS_FOR_UNDEFINED.search(clause))
            jobs = [
                job
                for job in jobs
                if not names
                or any(name in job.ad for name in names)
                or (is_tolerant and job.has_own_ad and ("Cmd" in job.ad or not has_whole_ads))
            ]
        if not jobs:
            return []
        pairs = [(scope_of(job.ad, names_reached(when, job.ad.definitions)), ()) for job in jobs]
        values = self._evaluator.values(when, pairs, jobs[0].ad.number("ServerTime"))
        return [job for job, value in zip(jobs, values, strict=True) if is_true(value)]


def condition_problems(case: Case) -> Iterator[str]:
    """Why the case's `when` does not prove itself on its `example`."""
    if not case.when:
        yield from ["example: there is no `when` to try on it"] if case.example else ()
        return
    lines = [Line(number, text) for number, text in enumerate(['MyType = "Job"', *(case.example or "").splitlines()])]
    read = list(take_ads([line for line in lines if line.text.strip()], "example"))
    ad = ClassAd(attribute for each in read if isinstance(each, ClassAd) for attribute in each)
    if stray := next((each for each in read if isinstance(each, Line)), None):
        yield f"example: {stray.text[:80]!r} is not an attribute; write one `Name = value` on each line"
        return
    try:
        pairs = [(scope_of(ad, names_reached(case.when, ad.definitions)), ())]
        [value] = Evaluator().values(case.when, pairs, ad.number("ServerTime"))
    except LibraryMissing as error:
        yield f"when: cannot be tried here: {error}"
        return
    except CannotEvaluate as error:
        yield f"when: {error}"
        return
    if not names_in(case.when):
        yield "when: names no attribute, so it cannot tell one job from another"
    elif not case.example:
        yield "example: is missing; give the attributes of a job for which `when` is true"
    elif not is_true(value):
        absent = ", ".join(name for name in names_in(case.when) if name not in ad)
        hint = f", which has no {absent}" if absent else "; check its functions and types" * (value is not False)
        yield f"when: is not true for the example{hint}"


def _evidence(case: Case, job: Job) -> list[Evidence]:
    return job.ad.evidence(*names_in(case.when or ""))
