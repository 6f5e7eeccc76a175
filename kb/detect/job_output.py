"""What a job's own stderr says about its failure: a known case, an error of its own, or nothing."""

from collections.abc import Iterator
from dataclasses import replace

from kb.detect.captures import captures_of
from kb.detect.examination import Examination
from kb.detect.finding import DOUBTFUL, Finding, findings_of
from kb.model.diagnosis import Evidence
from kb.model.document import Document
from kb.model.incident import Observation
from kb.model.job import Job
from kb.model.message import Message
from kb.parsing.job_output import (
    LEADING_UP,
    ErrorLine,
    deciding_error,
    did_no_harm,
    find_errors,
    had_nothing_to_copy,
    is_failed_copy,
    is_from_a_command,
    is_relayed,
    is_stated_error,
    is_usage,
    is_warning,
    last_words_of,
)
from kb.parsing.repair import split_lines
from kb.parsing.tokens import tokenize
from kb.patterns import regex

PROGRAM_ERROR, _SWALLOWED = "job-program-error", "job-failure-swallowed"
_EMPTY, _NOT_KEPT = "job-stderr-empty", "job-stderr-not-kept"
_ARGUMENTS = "job-arguments-missing"
_SUBJECTS = ("module", "library", "command", "variable")
_SUBJECT_WORDS = 4  # of an unknown error
_QUOTED = regex(r"""(['"]).*?\1""")
_AFTER = 8  # lines over which the report of one error may run
_RELAY_REPORT = 100  # lines that a launcher may add after its own error
_ENDING = 20  # lines from the end, within which a fatal error ended a job that exited 0


def with_job_output(findings: list[Finding], examination: Examination) -> list[Finding]:
    """Keep, of the findings in each job's output, those that decide; and add one where no case does."""
    incident = examination.incident
    in_output: dict[str, list[Finding]] = {}
    others: list[Finding] = []
    # Where HTCondor passes a program's error on, as in a hold reason, its own case explains the line.
    quoting = {one.spans[0].message for one in findings if one.spans and one.is_job_output}
    beside = (one for one in findings if one.spans and one.spans[0].message in quoting)
    claimed = {_place(one, examination) for one in beside if one.is_fault and not one.is_job_output}
    faults_of_job: dict[str | None, set[str]] = {}
    for finding in findings:
        if finding.is_job_output and finding.is_fault and finding.moment:
            if _place(finding, examination) not in claimed:
                in_output.setdefault(finding.moment.file, []).append(finding)
        else:
            others.append(finding)
            if finding.case and finding.is_fault:
                faults_of_job.setdefault(finding.job, set()).add(finding.case.id)
    texts: dict[str, list[Message]] = {}
    for message in incident.messages:
        if message.form == "text":
            texts.setdefault(message.file, []).append(message)

    failed = [job for job in incident.jobs.values() if _has_failed(job) and not job.is_earlier]
    explained: set[str | None] = set()
    for document in sorted(incident.documents, key=lambda document: document.kind == "stdout"):
        is_output = document.kind in ("stderr", "stdout")
        if not (is_output or document.name in texts):
            continue
        output = _Output(document, texts.get(document.name, []), in_output.get(document.name, []), examination)
        named = incident.jobs_of(document)
        jobs: list[Job | None] = [*named] or [failed[0] if len(failed) == 1 else None]
        for job in jobs:
            name = job.id if job else None
            if document.kind == "stdout" and (
                name in explained or not (job and (_has_failed(job) or job.state == "succeeded"))
            ):
                continue
            deciding = output.deciding(job, faults_of_job.get(name, set()), is_alone=not faults_of_job)
            others += deciding
            explained.update(name for one in deciding if one.signature or not one.is_hedged)
    for observation in _silent_failures([job for job in failed if job.id not in explained], examination):
        others += findings_of(observation, examination.catalog)
    return others


def _place(finding: Finding, examination: Examination) -> tuple[int, int]:
    return finding.spans[0].message, examination.rows_of(finding.spans[0])[1]


def _has_failed(job: Job) -> bool:
    return job.state == "failed" or (job.state != "succeeded" and job.count("retried") > 0)


class _Output:
    """A stderr or stdout, or the text of a paste that is no HTCondor log."""

    def __init__(
        self, document: Document, messages: list[Message], known: list[Finding], examination: Examination
    ) -> None:
        self._document = document
        self._examination = examination
        last_words = last_words_of(messages)
        self._last_line = last_words.line if last_words else 0
        errors = list(find_errors(messages))
        self._fatal = [error for error in errors if error.is_fatal]
        if self._fatal and is_relayed(self._fatal[-1].text):
            relay = self._fatal[-1]
            self._fatal = [error for error in self._fatal if not is_relayed(error.text)] or self._fatal
            if relay.line > self._last_line - _RELAY_REPORT:
                self._last_line = self._fatal[-1].line
        if not self._fatal:
            # What a program prints among its results, or a copy that failed, counts as fatal only near the end.
            is_grave = is_stated_error if document.kind == "stdout" else is_failed_copy
            ending = (error for error in errors if error.line > self._last_line - _ENDING)
            errors = [one._replace(is_fatal=True) for one in ending if is_grave(one.text)] or errors
            self._fatal = [error for error in errors if error.is_fatal]
        self._last_error = deciding_error(errors) or last_words
        self._errors = self._fatal or errors
        self._lines = {finding: max(map(examination.lines_of, finding.spans)) for finding in known}
        stated = [finding for finding in known if not is_warning(examination.first_line_of(finding.spans[0]))]
        self._known = stated if stated or self._fatal else known

    def deciding(self, job: Job | None, job_faults: set[str], *, is_alone: bool) -> list[Finding]:
        """`job_faults` are the cases that HTCondor's own logs show for the job."""
        is_output = self._document.kind == "stderr"
        if job is None:
            is_pasted_crash = is_alone and not self._examination.is_htcondor and any(e.is_crash for e in self._fatal)
            found = self._of_a_failure(None, may_quote=is_pasted_crash or (is_output and bool(self._fatal)))
            return [replace(one, is_hedged=one.is_hedged or self._needs_a_job(one)) for one in found]
        if job.state == "succeeded":
            return self._swallowed(job)
        is_told = is_output or bool(self._fatal)
        if _has_failed(job):
            return self._of_a_failure(job, may_quote=is_told)
        # A job that is held for a missing output file may have crashed before it wrote it.
        found = self._of_a_failure(job, may_quote=bool(self._fatal))
        return [
            finding
            for finding in found
            if any(case and not job_faults.isdisjoint(case.explains) for case in (finding.case, *finding.displaced))
        ]

    def _of_a_failure(self, job: Job | None, *, may_quote: bool) -> list[Finding]:
        last = self._last_error
        known = self._known
        if last and last.is_fatal:
            near = [finding for finding in known if self._lines[finding][1] >= last.first_line - LEADING_UP]
            near_cases = {finding.case.id for finding in near if finding.case}
            before = (one for one in known if self._lines[one][1] < last.first_line - LEADING_UP)
            leading = [one for one in before if one.case and not near_cases.isdisjoint(one.case.explains)]
            known = [*leading, *near]
            known = [one for one in known if not (last.is_crash and self._only_follows(one, last))]
        is_at_an_error = not self._fatal or any(self._is_at_fatal_error(finding) for finding in known)
        kept = [self._for_job(finding, job, is_hedged=not is_at_an_error) for finding in known]
        if first := self._unknown_failure_before(known):
            kept = [replace(finding, score=min(finding.score, DOUBTFUL)) for finding in kept]
            last, may_quote, is_at_an_error = first, True, False
        if last and may_quote and not (kept and is_at_an_error):
            case = _ARGUMENTS if job and is_usage(last.text) else PROGRAM_ERROR
            own = findings_of(self._observed(case, job, last), self._examination.catalog)
            subject = " ".join(token.text for token in tokenize(_QUOTED.sub("", last.text))[:_SUBJECT_WORDS])
            is_last_word = self._document.kind == "stderr" and last in self._errors and last.line >= self._last_line
            is_sure = job is not None and (last.is_fatal or (is_last_word and bool(job.ad.number("ExitCode"))))
            kept += [
                replace(finding, subject=subject, is_job_output=True, is_hedged=not is_sure, stops=bool(job))
                for finding in own
            ]
        return kept

    def _unknown_failure_before(self, known: list[Finding]) -> ErrorLine | None:
        """One command gives up for a reason that no case knows, and the next then misses what it was to provide."""
        first = min(known, key=self._lines.__getitem__, default=None)
        text = self._examination.first_line_of(first.spans[0]) if first else ""
        if not (first and is_from_a_command(text)):
            return None
        line, command = self._lines[first][0], text.partition(":")[0]
        before = (error for error in self._fatal if line - _AFTER <= error.line < line)
        return next((one for one in before if is_from_a_command(one.text) and not one.text.startswith(command)), None)

    def _swallowed(self, job: Job) -> list[Finding]:
        grave = self._fatal or [error for error in self._errors[-1:] if had_nothing_to_copy(error.text)]
        ending = [error for error in grave if error.line > self._last_line - _ENDING]
        ending = [one for one in ending if one.is_crash or self._document.kind == "stderr"]
        ending = [one for one in ending if not did_no_harm(one, self._document.text)]
        for script in self._examination.incident.documents_of("script", job) if ending else ():
            from kb.parsing.scripts import is_guarded  # slow to import

            ending = [one for one in ending if not is_guarded(one.text, script.name, script.text)]
        if not ending or self._document.kind not in ("stderr", "stdout"):
            return []
        known = [one for one in self._known if self._is_at_fatal_error(one) and self._lines[one][1] >= ending[0].line]
        if known:
            return [self._for_job(finding, job, is_hedged=True) for finding in known]
        ending = [one for one in ending if one.is_crash or is_failed_copy(one.text) or one.line >= self._last_line]
        if not ending:
            return []
        own = findings_of(self._observed(_SWALLOWED, job, ending[-1]), self._examination.catalog)
        return [replace(finding, is_job_output=True, is_hedged=True) for finding in own]

    def _only_follows(self, finding: Finding, crash: ErrorLine) -> bool:
        """What another command reports after a crash, such as that there is no output to copy, is no cause."""
        after = self._lines[finding][0] - crash.line
        return after > _AFTER or (after > 0 and is_from_a_command(self._examination.first_line_of(finding.spans[0])))

    def _is_at_fatal_error(self, finding: Finding) -> bool:
        first, last = self._lines[finding]
        return any(first - _AFTER <= error.line <= last + 1 for error in self._fatal)

    @staticmethod
    def _needs_a_job(finding: Finding) -> bool:
        """Whether the words are a program's, which can print them outside HTCondor too."""
        return finding.signature is None or finding.signature.role == "stderr"

    def _for_job(self, finding: Finding, job: Job | None, *, is_hedged: bool) -> Finding:
        # A stderr is that of the job's last run, so it has no moment before which it could be over.
        name, line = job.id if job else None, self._lines[finding][1]
        names = [text for key, text in captures_of(finding, self._examination).items() if key in _SUBJECTS]
        return replace(
            finding,
            subject=" ".join(names),
            job=name,
            moment=None,
            line=line,
            stops=job is not None,
            is_hedged=is_hedged,
        )

    def _observed(self, case_id: str, job: Job | None, error: ErrorLine) -> Observation:
        """The first error of a run of them is quoted too, as the others often follow from it."""
        first = error
        for other in reversed(self._errors):
            if first.first_line - _AFTER <= other.line < first.first_line:
                first = other
        lines = split_lines(self._document.text)
        evidence = [
            Evidence(self._document.name, one.first_line, one.line, "\n".join(lines[one.first_line - 1 : one.line]))
            for one in dict.fromkeys([first, error])
        ]
        return Observation(case_id, [job.id] if job else [], evidence, {"error": error.text})


def _silent_failures(jobs: list[Job], examination: Examination) -> Iterator[Observation]:
    empty = {
        name: document.name
        for document in examination.incident.documents_of("stderr")
        if not document.text.strip()
        for name in document.jobs
    }
    for job in jobs:
        error_file = job.ad.get("Err")
        if job.id in empty:
            yield Observation(_EMPTY, [job.id], [], {"stderr": empty[job.id]})
        elif error_file and job.ad.text("Err") in ("/dev/null", "NUL"):
            yield Observation(_NOT_KEPT, [job.id], [error_file.as_evidence()])
