"""A file that HTCondor or the job could not find, compared with the job's inputs and the disk."""

import posixpath
from collections.abc import Iterator, Mapping
from itertools import islice

from kb.detect.probes.job_documents import JobDocuments
from kb.model.diagnosis import Evidence
from kb.model.document import Document
from kb.model.incident import Incident, Observation
from kb.model.job import Job, job_order
from kb.parsing.facts import FileFact
from kb.parsing.file_names import (
    Missing,
    counted_from_one,
    file_in_hold_reason,
    inputs_of,
    is_similar,
    missing_files,
    pattern,
)
from kb.parsing.job_output import find_errors, is_failed_copy, is_fatal, is_warning, read_job_output
from kb.parsing.scripts import arguments_of, fixed_outputs, inputs_in_arguments
from kb.parsing.submit import file_list

_CASE_OF_HOLD_CODE = {13: "input-file-missing", 14: "initialdir-missing"}
_NO_FOLDER, _OUTSIDE = "job-output-folder-missing", "job-output-path-not-on-node"
_MOST_DESCRIBED = 200  # held jobs; the answer describes only the first of each cause
_SAME_REPORT = 10  # lines from a missing file to the error that ends the program
_ENDING, _STDOUT_ENDING = 20, 1  # lines that may follow a missing file that ended the job

_Explanation = tuple[str, dict[str, str], list[Evidence]]  # the case, its values and its further evidence


def held_for_missing_file(incident: Incident) -> Iterator[Observation]:
    documents = JobDocuments(incident)
    held = (job for job in incident.jobs.values() if job.ad.number("HoldReasonCode") in _CASE_OF_HOLD_CODE)
    missing = {
        job: name
        for job in islice(held, _MOST_DESCRIBED)
        if "No such file" in (job.ad.text("HoldReason") or "")
        and (name := file_in_hold_reason(job.ad, inputs_of(job.ad, documents.description(job)) or []))
    }
    # Files that are numbered from 1 leave a cluster without file 0, and with all the others.
    with_other_gaps = {job_order(job.id)[0] for job, name in missing.items() if counted_from_one(name) == name}
    for job, name in missing.items():
        if name not in (files := documents.files(job)):
            continue
        case = _CASE_OF_HOLD_CODE[job.ad.number("HoldReasonCode") or 0]
        words = [files[word] for word in name.split() if word in files and files[word].exists]
        if files[name].exists:
            yield Observation(case, [job.id], [files[name].evidence], {"exists_now": name})
        elif files[name].state == "is a link to nothing":
            yield Observation(case, [job.id], [files[name].evidence], {"broken_link": name})
        elif sign := pattern("taken_literally").search(name):
            yield Observation(case, [job.id], [files[name].evidence], {"named": name, "sign": sign[0].strip()})
        elif len(words) > 1:
            yield Observation(
                case, [job.id], [word.evidence for word in words], {"with_commas": ", ".join(name.split())}
            )
        elif (alike := _alike(name, files)) and not (
            alike[0] == "from_one" and job_order(job.id)[0] in with_other_gaps
        ):
            how, fact = alike
            values = {"named": name, how: fact.path, "meant": "" if how == "from_one" else fact.path}
            yield Observation(case, [job.id], [files[name].evidence, fact.evidence], values)


def missed_by_the_job(incident: Incident) -> Iterator[Observation]:
    documents = JobDocuments(incident)
    for stream in (*incident.documents_of("stderr"), *incident.documents_of("stdout")):
        jobs = incident.jobs_of(stream)
        if stream.kind == "stdout":
            jobs = [job for job in jobs if job.ad.number("ExitCode") and _has_no_errors(job, documents)]
        missed = _deciding(stream) if jobs else []
        for job in jobs if missed else ():
            description = documents.description(job)
            inputs = inputs_of(job.ad, description)
            if inputs is None or not (job.state in ("failed", "succeeded", "held") or job.count("retried")):
                continue
            written = {each.name for script in documents.of(job, "script") for each in fixed_outputs(script.text)}
            # Only in a scratch folder is a file that was not sent surely absent, whatever the program says.
            transfers = documents.setting(job, "ShouldTransferFiles", "should_transfer_files") or ""
            has_failed_in_scratch = job.state != "succeeded" and transfers.lower() == "yes"
            for file, line in missed:
                if not (file.is_absent or (has_failed_in_scratch and not posixpath.isabs(file.name))):
                    continue
                is_output = file.is_output or (file.name in written and "/" in file.name)
                if found := _folder_missing(file.name) if is_output else _explained(file.name, job, inputs, documents):
                    case, values, evidence = found
                    is_sure = job.state != "succeeded"
                    if case == _OUTSIDE and not (is_sure or is_failed_copy(line.text) or is_fatal(line.text)):
                        continue  # scripts try places that a node may lack
                    overrules = [_NO_FOLDER] if case == _OUTSIDE else []  # its signatures fit any path
                    yield Observation(case, [job.id], [line, *evidence], values, is_sure, overrules=overrules)
                    break


def empty_inputs(incident: Incident) -> Iterator[Observation]:
    """A failed job's arguments name an input that has nothing in it."""
    documents = JobDocuments(incident)
    for job in (job for job in incident.jobs.values() if job.state == "failed"):
        files = documents.files(job)
        names = inputs_in_arguments(job.ad, documents.description(job)) if files else []
        for fact in [files[name] for name in names if name in files and files[name].state == "is empty"][:1]:
            yield Observation("job-input-empty", [job.id], [fact.evidence], {"empty": fact.path}, stops=False)


def other_index(incident: Incident) -> Iterator[Observation]:
    """An IndexError on a line that reads an argument may come from another index on that line."""
    documents = JobDocuments(incident)
    for stderr in incident.documents_of("stderr"):
        found = pattern("argument_index").search(stderr.text, max(len(stderr.text) - 2000, 0))
        if not found:
            continue
        line, before_index = found.groups()
        for job in incident.jobs_of(stderr):
            if before_index is not None:
                is_other = not line[: len(before_index)].endswith("argv")
            else:
                has_arguments = bool(arguments_of(job.ad, documents.description(job)))
                is_other = has_arguments and line.count("[") > line.count("argv[")
            if is_other:
                number = stderr.text.count("\n", 0, found.start(1)) + 1
                evidence = Evidence(stderr.name, number, number, line)
                yield Observation(None, [job.id], [evidence], overrules=["job-arguments-missing"])


def _has_no_errors(job: Job, documents: JobDocuments) -> bool:
    return not any(stderr.text.strip() for stderr in documents.of(job, "stderr"))


def _deciding(stream: Document) -> list[tuple[Missing, Evidence]]:
    """The missing files that the job did not get over."""
    missed = list(islice(missing_files(stream.text), 10))
    if not missed:
        return []
    lines = stream.text.rstrip().split("\n")
    fatal = [error for error in find_errors(read_job_output(stream.text, stream.name)) if error.is_fatal]
    ending = _ENDING if stream.kind == "stderr" else _STDOUT_ENDING
    first = fatal[-1].first_line - _SAME_REPORT if fatal else len(lines) - ending
    return [
        (file, Evidence(stream.name, file.line, file.line, lines[file.line - 1]))
        for file in missed
        if file.line >= first and not is_warning(lines[file.line - 1])
    ]


def _folder_missing(name: str) -> _Explanation | None:
    is_outside = posixpath.isabs(name) and not name.startswith("/tmp/")
    return (_OUTSIDE if is_outside else _NO_FOLDER, {"path": name}, []) if "/" in name else None


def _explained(name: str, job: Job, inputs: list[str], documents: JobDocuments) -> _Explanation | None:
    description, files = documents.description(job), documents.files(job)

    def setting(attribute: str, command: str) -> str:
        return (job.ad.text(attribute) or (description and description.value(command)) or "").lower()

    listing = job.ad.get("TransferInput") or (description and description.command("transfer_input_files"))
    listed = [Evidence(listing.file, listing.line, listing.line, str(listing))] if listing else []
    keeps_folders = setting("PreserveRelativePaths", "preserve_relative_paths") == "true"
    arrival = _arrival(name, inputs, keeps_folders)
    fact = files.get(name)
    is_on_disk = fact is not None and fact.exists
    seen = [fact.evidence] if fact else []
    if posixpath.isabs(name):
        arrival = arrival or _arrival(name.removeprefix(f"{job.ad.text('Iwd')}/"), inputs, keeps_folders)
        values = {"path": name, "file": posixpath.basename(name), "arrives_as": arrival or ""}
        return ("job-file-only-on-access-point", values, [*seen, *listed]) if is_on_disk or arrival else None
    if setting("ShouldTransferFiles", "should_transfer_files") == "no" or any("$" in each for each in inputs):
        return None
    if arrival:
        return ("job-file-flattened", {"path": name, "arrives_as": arrival}, listed) if arrival != name else None
    arrivals = [_arrival(posixpath.normpath(each), inputs, keeps_folders) or "" for each in inputs]
    if name.partition("/")[0] in arrivals:
        return None
    for other in arrivals:
        if other.startswith(f"{name} "):
            return "job-file-not-found", {"path": name, "with_spaces": other}, listed
        if posixpath.basename(other).lower() == posixpath.basename(name).lower() != "__init__.py":
            return "job-file-not-found", {"path": name, "arrives_as": other}, listed
    if not is_on_disk:
        return None
    values = {"path": name.removesuffix("/__init__.py")}
    submit = documents.submit_file(job)
    commands = submit.commands if submit and len(submit.queues) == 1 else []
    lists = [one for one in commands if one.name.lower().endswith(("transfer_input_files", "transferinput"))]
    in_force = description and description.command("transfer_input_files")
    for command in (one for one in lists if in_force and name in file_list(one.value)):
        if len(lists) == 1:  # and yet the job's ad lacks the file
            values["listed_now"] = name
        elif inputs and command != in_force:
            values["replaced"] = str(command)
        seen.insert(0, Evidence(command.file, command.line, command.line, str(command)))
    return "job-file-not-transferred", values, [*seen, *listed]


def _arrival(name: str, inputs: list[str], keeps_folders: bool) -> str | None:
    """Where the file that the access point knows by this name is in the job's folder, if it is transferred."""
    for given in inputs:
        path = posixpath.normpath(given)
        if name == path or name.startswith(f"{path}/"):
            if keeps_folders and not posixpath.isabs(path):
                return name
            return posixpath.relpath(name, path if given.endswith("/") else posixpath.dirname(path) or ".")
    return None


def _alike(name: str, files: Mapping[str, FileFact]) -> tuple[str, FileFact] | None:
    """The file that was most likely meant, and how it differs."""
    folder, file = posixpath.split(name)
    existing = [fact for fact in files.values() if fact.exists]
    in_folder = [fact for fact in existing if posixpath.dirname(fact.path) == folder]
    ways = {
        "other_case": (fact for fact in existing if fact.path.lower() == name.lower()),
        "other_folder": (fact for fact in existing if posixpath.basename(fact.path).lower() == file.lower()),
        "similar": (fact for fact in in_folder if is_similar(name, fact.path)),
        "from_one": (fact for fact in existing if fact.path == counted_from_one(name)),
    }
    return next(((how, fact) for how, facts in ways.items() for fact in facts), None)
