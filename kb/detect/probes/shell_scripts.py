"""The line of a job's shell script that made it fail, where its stderr does not say why."""

import re
from collections.abc import Iterator

from kb.detect.probes.job_documents import JobDocuments
from kb.model.diagnosis import Evidence
from kb.model.incident import Incident, Observation
from kb.parsing.scripts import lines_needing_bash
from kb.patterns import regex

_STOPS_AT_ERRORS = regex(r"^\s*set +-[a-z]*e|^#!.* -[a-z]*e", re.MULTILINE)
_UNGUARDED_GREP = regex(r"(?!\s*(?:if|elif|while|until|!)\s)\s*(?:\w+=\$\()?(?:[^|#]*\| *)?[ef]?grep\b[^|&]*(?:2>&1)?")


def silent_grep(incident: Incident) -> Iterator[Observation]:
    """grep exits 1 without a word when it finds nothing, and that ends a script under `set -e`."""
    documents = JobDocuments(incident)
    for script in incident.documents_of("script"):
        lines = list(enumerate(script.text.rstrip().split("\n"), 1))
        deciding = lines if _STOPS_AT_ERRORS.search(script.text) else lines[-1:]
        greps = [Evidence(script.name, at, at, line) for at, line in deciding if _UNGUARDED_GREP.fullmatch(line[:500])]
        for job in incident.jobs_of(script) if greps else ():
            stderr = documents.of(job, "stderr")
            if job.state == "failed" and job.ad.number("ExitCode") == 1 and stderr and not stderr[0].text.strip():
                values = {"stderr": stderr[0].name, "grep": greps[0].text.strip()}
                yield Observation("job-stderr-empty", [job.id], greps[:3], values, stops=False)


def bash_run_by_sh(incident: Incident) -> Iterator[Observation]:
    documents = JobDocuments(incident)
    for script in incident.documents_of("script"):
        for job in incident.jobs_of(script):
            for stderr in documents.of(job, "stderr"):
                for number, error, line in lines_needing_bash(stderr.text, script.name, script.text)[:1]:
                    evidence = [Evidence(stderr.name, number, number, error)]
                    values = {"script": script.name, "bash_line": line.strip()}
                    yield Observation("job-script-needs-bash", [job.id], evidence, values, job.state != "succeeded")
