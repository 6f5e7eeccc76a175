"""Output that never came back: it was left in a subfolder, overwritten, named otherwise, or not kept."""

import posixpath
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import partial
from itertools import islice

from kb.detect.probes.job_documents import JobDocuments
from kb.model.diagnosis import Evidence
from kb.model.document import Document
from kb.model.incident import Incident, Observation
from kb.model.job import Job
from kb.parsing.file_names import OUTPUT_HOLD, is_near_miss, made_folders, pattern
from kb.parsing.scripts import Written, arguments_of, fixed_outputs, saved_in_folders, written_files
from kb.parsing.submit import file_list
from kb.patterns import regex

_FILES_SENT_BACK = regex(r"CedarFilesCountLastRun = (\d{1,9})", re.IGNORECASE)


def output_in_subfolder(incident: Incident) -> Iterator[Observation]:
    documents = JobDocuments(incident)
    for script in incident.documents_of("script"):
        kept = list(_folders_left_behind(script))
        for job in incident.jobs_of(script):
            scripts = documents.of(job, "script")
            description = documents.description(job)
            outputs = documents.setting(job, "TransferOutput", "transfer_output_files")
            if outputs and job.ad.number("HoldReasonCode") == OUTPUT_HOLD:
                yield from _listed_under_another_name(
                    job, file_list(outputs), script, arguments_of(job.ad, description)
                )
            for folder, missed, line in kept if _may_have_left_output(job, documents) else ():
                fact = documents.files(job).get(missed)
                is_taken = any(_is_taken_away(folder, other) for other in scripts)
                if fact and fact.state == "does not exist" and not is_taken:
                    values = {"folder": folder, "script": script.name, "missed": missed}
                    yield Observation(
                        "output-left-in-subfolder", [job.id], [line, fact.evidence], values, is_sure=False
                    )
                    break


def saved_in_subfolder(incident: Incident) -> Iterator[Observation]:
    """Where no script shows the folder, the program's own report of what it saved may."""
    documents = JobDocuments(incident)
    for stdout in incident.documents_of("stdout"):
        jobs = incident.jobs_of(stdout)
        for job in (job for job in jobs if _may_have_left_output(job, documents)):
            scripts = [script.text for script in documents.of(job, "script")]
            lines = (line for script in scripts for line in script.split("\n") if not pattern("unpacks").search(line))
            if any(map(pattern("takes_files_away").search, lines)):
                continue
            for number, path in saved_in_folders(stdout.text, scripts).items():
                fact, folder = documents.files(job).get(path), path.partition("/")[0]
                if fact and fact.state == "does not exist" and not pattern("scratch_folder").search(folder):
                    said = Evidence(stdout.name, number, number, stdout.text.split("\n")[number - 1])
                    values = {"folder": folder, "saved": path}
                    yield Observation(
                        "output-left-in-subfolder", [job.id], [said, fact.evidence], values, is_sure=False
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


def output_overwritten(incident: Incident) -> Iterator[Observation]:
    documents = JobDocuments(incident)
    for script in incident.documents_of("script"):
        sharing: dict[tuple[str, str | None], dict[str, str]] = {}  # by cluster and folder: a job for each `arguments`
        for job in incident.jobs_of(script):
            description = documents.description(job)
            setting = partial(documents.setting, job)
            is_sent_elsewhere = setting("TransferOutputRemaps", "transfer_output_remaps") or setting(
                "OutputDestination", "output_destination"
            )
            folder = setting("Iwd", "initialdir")
            if job.state == "succeeded" and not is_sent_elsewhere and "$" not in (folder or ""):
                jobs = sharing.setdefault((job.id.partition(".")[0], folder), {})
                jobs[" ".join(arguments_of(job.ad, description))] = job.id
        for jobs in (each for each in sharing.values() if len(each) > 1):
            files = documents.files(incident.jobs[next(iter(jobs.values()))])
            for written in fixed_outputs(script.text):
                is_shell_output = "$" in written.text and ">>" not in written.text and not written.has_stderr
                is_each_job_s_own = is_shell_output or pattern("saves_file").search(written.text)
                is_used_again = _is_used_again(written.name, script)
                if is_each_job_s_own and not is_used_again and written.name in files and files[written.name].exists:
                    line = Evidence(script.name, written.line, written.line, written.text)
                    values = {"output": written.name, "count": f"{len(jobs):,}"}
                    yield Observation(
                        "output-overwritten-by-other-jobs", [*jobs.values()], [line], values, is_sure=False
                    )
                    break


def _may_have_left_output(job: Job, documents: JobDocuments) -> bool:
    """It ended well, HTCondor was left to pick its output files, and none is known to have come back."""
    transfers = documents.setting(job, "ShouldTransferFiles", "should_transfer_files")
    is_transferred = transfers.upper() != "NO" if transfers else job.has_own_ad
    is_listed = documents.setting(job, "TransferOutput", "transfer_output_files")
    return job.state == "succeeded" and is_transferred and not is_listed and not _sent_files_back(job)


def _folders_left_behind(script: Document) -> Iterator[tuple[str, str, Evidence]]:
    """The folders that the script makes and uses, or writes into; each with what should come back, and its line."""
    lines = script.text.split("\n")
    for number, folder in made_folders(script.text):
        if not pattern("scratch_folder").search(folder) and _is_used_again(folder, script):
            yield folder, folder, Evidence(script.name, number, number, lines[number - 1])
    for written in fixed_outputs(script.text):
        folder, is_inside, _ = written.path.partition("/")
        if is_inside and not (written.has_stderr or folder == ".." or pattern("scratch_folder").search(folder)):
            yield folder, written.path, Evidence(script.name, written.line, written.line, written.text)


def _is_taken_away(folder: str, script: Document) -> bool:
    lines = [line for line in script.text.split("\n") if _mention(folder).search(line)]
    enters_it = any(re.search(r"\b(?:cd|chdir|setwd)\b", line) for line in lines)
    return any(map(pattern("takes_files_away").search, script.text.split("\n") if enters_it else lines))


def _sent_files_back(job: Job) -> bool:
    """Whether anything but stdout and stderr came back."""
    count = _FILES_SENT_BACK.search(job.ad.text("TransferOutputStats") or "")
    streams = {job.ad.text("Out"), job.ad.text("Err")} - {"/dev/null"}
    return count is not None and int(count[1]) > len(streams)


def _listed_under_another_name(
    job: Job, outputs: list[str], script: Document, arguments: list[str]
) -> Iterator[Observation]:
    reason = job.ad.text("HoldReason") or ""
    files = list(written_files(script.text, arguments))
    unlisted = [each for each in files if each.path not in outputs]
    has_failed = bool(job.ad.number("ExitCode"))
    for name in (name for name in outputs if f"/{name}:" in reason):
        own = [each for each in files if each.path == name]
        if sign := pattern("taken_literally").search(name):
            yield Observation("output-file-missing", [job.id], [], {"listed_as": name, "sign": sign[0].strip()})
        elif own and not has_failed:
            for how, line in islice(_lost_by(own[-1], script), 1):
                yield Observation("output-file-missing", [job.id], [line], {"listed_as": name, how: line.text.strip()})
        elif not own and (written := next(_meant_by(name, unlisted, script, has_failed=has_failed), None)):
            evidence = Evidence(script.name, written.line, written.line, written.text)
            values = {"written_as": written.path, "listed_as": name}
            yield Observation("output-file-missing", [job.id], [evidence], values)


def _lost_by(written: Written, script: Document) -> Iterator[tuple[str, Evidence]]:
    """How a file that the script does write can be absent when the job ends, with the line that shows it."""
    later = script.text.split("\n")[written.line :]
    for number, line in enumerate(later, written.line + 1):
        removal = None if line.lstrip().startswith("#") else pattern("removes_files").search(line[:1000])
        if removal and fnmatchcase(written.name, removal[1]):
            yield "removed_by", Evidence(script.name, number, number, line)
    if pattern("in_background").search(written.text) and not _mention("wait").search("\n".join(later)):
        yield "in_background", Evidence(script.name, written.line, written.line, written.text)


def _meant_by(name: str, unlisted: list[Written], script: Document, *, has_failed: bool) -> Iterator[Written]:
    """The likeliest first: a similar name, the name in a folder, or the script's only result of that type."""
    yield from (each for each in unlisted if each.name.lower() == name.lower() or is_near_miss(name, each.name))
    for _, folder in made_folders(script.text):
        path = posixpath.join(folder, posixpath.basename(name))
        for number, line in enumerate(script.text.split("\n"), 1):
            if path != name and path in line:
                yield Written(path, number, line, False)
    of_type = [each for each in unlisted if _type_of(each.name) == _type_of(name) and not each.has_stderr]
    if len(of_type) == 1 and not has_failed and not _is_used_again(of_type[0].name, script):
        yield of_type[0]


def _type_of(name: str) -> str:
    return posixpath.splitext(name)[1] or name


def _is_used_again(name: str, script: Document) -> bool:
    return len(_mention(name).findall(script.text)) > 1


def _mention(folder: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w.-]){re.escape(folder)}(?![\w.-])")
