"""Output that never came back: it was written into a subfolder, or the submit file does not keep it."""

import posixpath
import re
from collections.abc import Iterator

from kb.detect.probes.job_documents import JobDocuments
from kb.model.diagnosis import Evidence
from kb.model.document import Document
from kb.model.incident import Incident, Observation
from kb.model.job import Job
from kb.parsing.file_names import made_folders, pattern
from kb.parsing.submit import file_list

_FILES_SENT_BACK = re.compile(r"CedarFilesCountLastRun = (\d{1,9})", re.IGNORECASE)
_OUTPUT_HOLD = 12


def output_in_subfolder(incident: Incident) -> Iterator[Observation]:
    documents = JobDocuments(incident)
    for script in incident.documents_of("script"):
        kept = list(_folders_left_behind(script))
        for job in (incident.jobs[name] for name in script.jobs if name in incident.jobs):
            scripts = documents.of(job, "script")
            description = documents.description(job)
            outputs = job.ad.text("TransferOutput") or (description and description.value("transfer_output_files"))
            if outputs and job.ad.number("HoldReasonCode") == _OUTPUT_HOLD:
                yield from _listed_without_its_folder(job, file_list(outputs), script)
            transfers = job.ad.text("ShouldTransferFiles") or (
                description and description.value("should_transfer_files")
            )
            if outputs or job.state != "succeeded" or (transfers or "").upper() == "NO" or _sent_files_back(job):
                continue
            for folder, line in kept:
                fact = documents.files(job).get(folder)
                is_taken = any(_is_taken_away(folder, other) for other in scripts)
                if fact and fact.state == "does not exist" and not is_taken and (job.has_own_ad or transfers):
                    values = {"folder": folder, "script": script.name}
                    yield Observation(
                        "output-left-in-subfolder", [job.id], [line, fact.evidence], values, is_sure=False
                    )
                    break


def stderr_not_kept(incident: Incident) -> Iterator[Observation]:
    """For jobs without an ad, which would show it."""
    documents = JobDocuments(incident)
    for job in incident.jobs.values():
        if job.ad.number("ExitCode") and job.state == "failed" and not (job.has_own_ad or documents.of(job, "stderr")):
            description = documents.description(job)
            if description and description.value("error") in (None, "/dev/null"):
                yield Observation("job-stderr-not-kept", [job.id], [])


def _folders_left_behind(script: Document) -> Iterator[tuple[str, Evidence]]:
    """The folders that the script makes and then uses, each with the line that makes it."""
    lines = script.text.split("\n")
    for number, folder in made_folders(script.text):
        if not pattern("scratch_folder").search(folder) and len(_mention(folder).findall(script.text)) > 1:
            yield folder, Evidence(script.name, number, number, lines[number - 1])


def _is_taken_away(folder: str, script: Document) -> bool:
    lines = [line for line in script.text.split("\n") if _mention(folder).search(line)]
    enters_it = any(re.search(r"\b(?:cd|chdir|setwd)\b", line) for line in lines)
    return any(map(pattern("takes_files_away").search, script.text.split("\n") if enters_it else lines))


def _sent_files_back(job: Job) -> bool:
    """Whether anything but stdout and stderr came back."""
    count = _FILES_SENT_BACK.search(job.ad.text("TransferOutputStats") or "")
    streams = {job.ad.text("Out"), job.ad.text("Err")} - {"/dev/null"}
    return count is not None and int(count[1]) > len(streams)


def _listed_without_its_folder(job: Job, outputs: list[str], script: Document) -> Iterator[Observation]:
    reason = job.ad.text("HoldReason") or ""
    for name in (name for name in outputs if f"/{name}:" in reason):
        for _, folder in made_folders(script.text):
            path = posixpath.join(folder, posixpath.basename(name))
            for number, line in enumerate(script.text.split("\n"), 1):
                if path != name and path in line:
                    evidence = Evidence(script.name, number, number, line)
                    yield Observation("output-file-missing", [job.id], [evidence], {"written_as": path})
                    return


def _mention(folder: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w.-]){re.escape(folder)}(?![\w.-])")
