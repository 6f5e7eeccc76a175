"""What the jobs' own stderr and stdout say, where the scanned folders have them."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

from kb.correlate.analysis import correlate
from kb.detect.examination import Examination
from kb.detect.examine import Examiner
from kb.detect.job_output import with_job_output
from kb.detect.signatures import find_signatures
from kb.detect.unexplained import UnexplainedErrors
from kb.model.document import Document, DocumentKind
from kb.model.job import Job
from kb.parsing.incident import parse
from kb.parsing.output_owners import OutputOwners
from kb.parsing.repair import split_lines
from kb.scan.files import InputFile
from kb.scan.meanings import stored_finding
from kb.scan.occurrences import Meaning, Occurrence
from kb.scan.tally import Tally

MOST_READ = 256 * 1024  # bytes, from the end, where a program says why it stopped


class OutputFile(NamedTuple):
    file: InputFile
    kind: DocumentKind


def add_outputs(
    outputs: list[OutputFile], tally: Tally, examiner: Examiner, read_end: Callable[[InputFile], tuple[str, int]]
) -> list[InputFile]:
    """Returns those that are no job's, and must be read as logs. `read_end` gives a text and the lines before it."""
    owned, unowned = _by_job(outputs, tally)
    as_logs = [file for file, kind in unowned if (file.size or 0) > MOST_READ or (file.is_named and kind == "stdout")]
    alone = [(None, [output]) for output in unowned if output.kind == "stderr" and output.file not in as_logs]
    for job, files in [*owned.items(), *alone]:
        own = tally.by_job[job.id] if job else []
        is_too_old = tally.since and own and all(one.last and one.last < tally.since for one in own)
        if job and (job.is_earlier or is_too_old):
            continue
        wanted = [(file, kind) for file, kind in files if kind == "stderr" or (job and job.state != "succeeded")]
        texts = {file.name: read_end(file) for file, _ in wanted}
        documents = [Document(file.name, texts[file.name][0], kind, (job.id,) if job else ()) for file, kind in wanted]
        for occurrence in _deciding(documents, job, own, examiner):
            occurrence.line += texts[occurrence.file][1]
            tally.add(occurrence)
    return as_logs


def _by_job(outputs: list[OutputFile], tally: Tally) -> tuple[dict[Job, list[OutputFile]], list[OutputFile]]:
    """A file's owner is sought among the jobs of the nearest folder, above it, that has any."""
    by_log: dict[str, list[Job]] = defaultdict(list)
    for job in tally.jobs(tally.by_job).values():
        for log in {moment.file for _, moment in job.transitions}:
            by_log[log].append(job)
    by_folder: dict[PurePath, list[Job]] = defaultdict(list)
    for log, jobs in by_log.items():
        for folder in PurePath(os.path.abspath(log)).parents:
            by_folder[folder] += jobs
    owners: dict[PurePath | None, OutputOwners] = {None: OutputOwners([])}
    claims = defaultdict[tuple[Job, DocumentKind], dict[OutputFile, int]](dict)
    for output in outputs:
        path = PurePath(os.path.abspath(output.file.name))
        nearest = next((folder for folder in path.parents if folder in by_folder), None)
        if nearest and nearest not in owners:
            owners[nearest] = OutputOwners(by_folder[nearest])
        owner, doubt = owners[nearest].with_doubt(str(path), output.kind)
        if owner:
            claims[owner, output.kind][output] = doubt
    owned = defaultdict[Job, list[OutputFile]](list)
    for (job, _), doubts in claims.items():
        if own := _likeliest(job, doubts):
            owned[job] += own
    taken = {output for own in owned.values() for output in own}
    return owned, [output for output in outputs if output not in taken]


def _likeliest(job: Job, doubts: dict[OutputFile, int]) -> list[OutputFile]:
    """A job writes one stderr, and others beside it are of other runs. If nothing tells which is its own, none is."""
    least = min(doubts.values())
    files = [output for output, doubt in doubts.items() if doubt == least]
    if least and len(files) > 1:
        logs = {PurePath(moment.file).stem for _, moment in job.transitions}
        return [output for output in files if PurePath(output.file.name).stem in logs]
    return files


def _deciding(
    documents: list[Document], job: Job | None, own: list[Occurrence], examiner: Examiner
) -> Iterator[Occurrence]:
    """As `analyze` does, but with the findings of the job's logs from the tally."""
    incident = parse(documents)
    incident.jobs = {job.id: job} if job else {}
    examination = Examination(incident, examiner, is_htcondor=bool(job))
    logged = [
        replace(stored.placed(one.job, one.moment, examiner.catalog), is_job_output=False)
        for one in own
        for stored in one.meaning.findings
    ]
    signatures = find_signatures(examination)
    findings = [one for one in with_job_output([*logged, *signatures], examination) if one.spans or one.observation]
    analysis = correlate(findings, examination, UnexplainedErrors(signatures, examination))
    lines = {document.name: split_lines(document.text) for document in documents}
    seen: set[tuple[str, str]] = set()  # a file tells of one failure, however many signatures and lines show it
    for finding in sorted(findings, key=lambda one: not one.is_confident):
        file, first, last = documents[0].name, 1, 1
        if finding.spans:
            file = examination.messages[finding.spans[0].message].file
            first, last = examination.lines_of(finding.spans[0])
        elif finding.observation and finding.observation.evidence:
            evidence = finding.observation.evidence[0]
            file, first, last = evidence.file, evidence.line, evidence.end_line
        if finding.case and finding.is_fault and file in lines and (file, finding.case.id) not in seen:
            seen.add((file, finding.case.id))
            meaning = Meaning("output", (stored_finding(finding, analysis),))
            text = "\n".join(lines[file][first - 1 : last]).encode()
            yield Occurrence(meaning, file, first, first, text, job=job.id if job else None)
