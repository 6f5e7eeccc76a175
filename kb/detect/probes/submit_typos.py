"""Slips in a submit file that condor_submit lets through: a wrong or misplaced command, macro or list row."""

import posixpath
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from kb.detect.probes.job_documents import JobDocuments, named, parse_with_includes
from kb.model.diagnosis import Evidence
from kb.model.incident import Incident, Observation
from kb.model.job import Job
from kb.parsing.dag import parse_dag
from kb.parsing.file_names import file_in_hold_reason, inputs_of, is_near_miss, missing_files
from kb.parsing.scripts import arguments_of
from kb.parsing.submit import MACRO, Command, Description, SubmitFile, file_list, macro_name
from kb.patterns import regex
from kb.tables import read_table

_NAME_FILES = ("transfer_input_files", "input", "executable", "initialdir", "arguments", "transfer_output_files")
_REQUEST = "request"
_SHELL_VARIABLE = regex(r"\$\{(\w+)\}|\$([A-Za-z]+)(?![A-Za-z(])")


def misspelt_commands(incident: Incident) -> Iterator[Observation]:
    return _lost_commands("submit-command-misspelt", _misspelt, incident)


def commands_after_queue(incident: Incident) -> Iterator[Observation]:
    return _lost_commands("submit-multiple-queue-statements", _after_queue, incident)


def undefined_macros(incident: Incident) -> Iterator[Observation]:
    documents = JobDocuments(incident)
    dags = incident.documents_of("dag")
    nodes = (node for dag in dags for node in parse_dag(dag.text, lambda name: named(name, dags)).nodes.items())
    by_name = {name.rpartition("+")[2]: node for name, node in nodes}
    variables = {name: node.variables for name, node in by_name.items()}
    defining = {(node.folder, node.file, key): name for name, node in by_name.items() for key in node.variables}
    for job in incident.jobs.values():
        description = documents.description(job) if _went_wrong(job) else None
        if description is None:
            continue
        node = (job.ad.text("DAGNodeName") or "").rpartition("+")[2]
        description = description.given(variables.get(node, {}))
        for command, macro, emptied in _with_undefined_macro(description):
            own_macros = (name for name in description.queue.commands if _bare(name) not in _commands())
            defined = [*own_macros, *description.queue.names, *description.variables, *_built_in()]
            # Unless it is the only argument, an undefined macro may be an optional one.
            is_needed = command.name.lower() == "arguments" and len(_words("arguments", description)) == 1
            unused = _unused([*description.queue.names, *variables.get(node, {})], description) if is_needed else None
            meant = (_closest(macro.lower(), defined) or unused) if not node or node in variables else None
            # The macro may have been set on the command line, so the fault itself must bear the slip out.
            missing = next(filter(None, (_missed(name, job, documents) for name in emptied)), None)
            if missing or (meant and _is_in_ad(emptied, job)):
                meant = _built_in().get(meant or "", meant)
                values = {"macro": f"$({macro})", "meant": f"$({meant})" if meant else "", "path": missing or ""}
                own = by_name.get(node)
                if own and own.file and (sibling := defining.get((own.folder, own.file, macro.lower()))):
                    values |= {"meant": "", "node": node, "sibling": sibling, "variable": macro}
                is_sure = bool(missing) or job.has_own_ad
                yield Observation("submit-macro-undefined", [job.id], [_quote(command)], values, is_sure)
                break


def macros_without_parentheses(incident: Incident) -> Iterator[Observation]:
    """The job's error must show the text as it was written: a shell may have been meant to expand it."""
    documents = JobDocuments(incident)
    for job in (job for job in incident.jobs.values() if job.state in ("failed", "held")):
        said = [job.ad.text("HoldReason") or "", *(each.text[-2000:] for each in documents.of(job, "stderr"))]
        if any("$" in text for text in said) and (description := documents.description(job)):
            variables = {*_built_in(), *description.queue.names}
            commands = filter(None, map(description.command, _NAME_FILES))
            for command, found in ((one, found) for one in commands for found in _SHELL_VARIABLE.finditer(one.value)):
                name = found[1] or found[2]
                is_whole = not command.value.startswith("_", found.end())  # $output_dir is no $(output)
                is_defined = name.lower() in variables or (is_whole and name.lower() in description.queue.commands)
                if is_defined and any(found[0] in text for text in said):
                    values = {"written": found[0], "meant": f"$({name})"}
                    yield Observation("submit-macro-without-parentheses", [job.id], [_quote(command)], values)
                    break


def header_rows(incident: Incident) -> Iterator[Observation]:
    """The first job of a `queue ... from` list got the variables' own names for their values."""
    documents = JobDocuments(incident)
    for job in incident.jobs.values():
        description = documents.description(job) if job.id.endswith(".0") and _went_wrong(job) else None
        if description is None or not description.queue.names:
            continue
        header = description.given({name: name for name in description.queue.names})
        blank = description.given(dict.fromkeys(description.queue.names, ""))
        got = {"arguments": arguments_of(job.ad, None), "transfer_input_files": inputs_of(job.ad, None) or []}
        for name, command in ((name, command) for name in got if (command := description.command(name))):
            words = _words(name, header)
            from_row = set(words) - set(_words(name, blank))
            is_in_ad = [word.lower() for word in got[name]] == [word.lower() for word in words]
            if from_row and (is_in_ad or any(_missed(word, job, documents) for word in from_row)):
                values = {"given": f"{command.name} = {header.value(name)}"}
                yield Observation("submit-list-has-header", [job.id], [_quote(command)], values)
                break


def _lost_commands(
    case: str, find: Callable[[SubmitFile, Incident], Iterator[tuple[Command, str]]], incident: Incident
) -> Iterator[Observation]:
    """`find` gives each line that had no effect, with the command that it was meant to be."""
    documents = JobDocuments(incident)
    matters_when = read_table("submit")["matters_when"]
    jobs_of: dict[tuple[Command, str], list[str]] = {}
    slips: dict[str, list[tuple[Command, str]]] = {}
    for job in incident.jobs.values():
        if submit := documents.submit_file(job):
            if submit.name not in slips:
                slips[submit.name] = list(find(submit, incident))
            state = "held" if job.state == "removed" and "HoldReason" in job.ad else job.state
            for command, meant in slips[submit.name]:
                if meant in matters_when.get(state, ()):
                    jobs_of.setdefault((command, meant), []).append(job.id)
    submits = incident.documents_of("submit")
    for document in submits if not incident.jobs else ():
        jobs_of |= {slip: [] for slip in find(parse_with_includes(document, submits), incident)}
    for (command, meant), jobs in jobs_of.items():
        values = {"written": command.name, "meant": meant, "submit_file": command.file}
        # A job that ran may have failed for another reason, but hardly one that got none of its inputs.
        stops = meant == "transfer_input_files" or not any(incident.jobs[job].starts for job in jobs)
        yield Observation(case, jobs, [_quote(command)], values, stops=stops)


def _went_wrong(job: Job) -> bool:
    return job.state == "failed" or "HoldReason" in job.ad


def _after_queue(submit: SubmitFile, incident: Incident) -> Iterator[tuple[Command, str]]:
    in_force = submit.queues[-1].commands
    for command in submit.commands:
        # A request that was never made keeps no job waiting.
        is_harmless = command.name.lower().startswith(_REQUEST) and any(
            j.state == "idle" for j in incident.jobs.values()
        )
        if command.name.lower() not in in_force and _bare(command.name) in _commands() and not is_harmless:
            yield command, _commands()[_bare(command.name)]


def _misspelt(submit: SubmitFile, incident: Incident) -> Iterator[tuple[Command, str]]:
    used = {macro_name(macro) for command in submit.commands for macro in MACRO.finditer(command.value)}
    given = {_bare(command.name) for command in submit.commands}
    for command in submit.commands:
        name = _bare(command.name)
        if name in _commands() or command.name.lower() in used or not name.isalnum():
            continue
        # `request_NAME` asks for a custom resource, which is no slip where a machine has one.
        is_request = name.startswith(_REQUEST)
        if is_request and any(name.removeprefix(_REQUEST) in slot for slot in incident.slots):
            continue
        if (meant := likely_command(name)) and (is_request or _bare(meant) not in given):
            yield command, meant


@lru_cache(maxsize=1024)
def likely_command(written: str) -> str | None:
    name = _bare(written)
    requests = (each for each in _commands() if each.startswith(_REQUEST) and name.startswith(_REQUEST))
    cut_short = (each for each in requests if len(name) >= len(_REQUEST) + 3 and (name in each or each in name))
    return _commands().get(_closest(name, _commands()) or next(cut_short, ""))


def _with_undefined_macro(description: Description) -> Iterator[tuple[Command, str, list[str]]]:
    """Each command with the macro's name, and the words that it is in as condor_submit expands them."""
    for name in _NAME_FILES:
        command, value = description.command(name), description.value(name) or ""
        for macro in MACRO.finditer(value):
            key = macro_name(macro)
            if command and not (macro["function"] or macro["late"] or key in (*_built_in(), *description.queue.names)):
                words = _words(name, description)
                yield command, macro["name"], [word.replace(macro[0], "") for word in words if macro[0] in word]


def _words(command: str, description: Description) -> list[str]:
    value = description.value(command) or ""
    return value.strip('"').split() if command == "arguments" else file_list(value)


def _unused(variables: list[str], description: Description) -> str | None:
    """The only one of these variables that no command uses."""
    commands = description.queue.commands.values()
    used = {macro_name(macro) for command in commands for macro in MACRO.finditer(command.value)}
    unused = [name for name in variables if name not in used and name.isidentifier() and _bare(name) not in _commands()]
    return unused[0] if len(unused) == 1 else None


def _missed(name: str, job: Job, documents: JobDocuments) -> str | None:
    missed = [file.name for stderr in documents.of(job, "stderr") for file in missing_files(stderr.text)]
    name = posixpath.normpath(name)
    return name if name in (file_in_hold_reason(job.ad, [name]), *missed) else None


def _is_in_ad(words: list[str], job: Job) -> bool:
    """Whether the job got these words. Without its ad, that cannot be ruled out."""
    given = " ".join(job.ad.text(name) or "" for name in ("Arguments", "Args", "TransferInput", "TransferOutput", "In"))
    return "Cmd" not in job.ad or all(word in given for word in words)


def _closest(name: str, known: Iterable[str]) -> str | None:
    return min(
        (each for each in known if is_near_miss(name, each)), key=lambda one: OSA.distance(name, one), default=None
    )


@cache
def _commands() -> dict[str, str]:
    return {_bare(name): name for name in read_table("submit")["commands"]}


@cache
def _built_in() -> dict[str, str]:
    return {name.lower(): name for name in read_table("submit")["macros"]["built_in"]}


def _bare(name: str) -> str:
    """condor_submit takes `RequestMemory` for `request_memory`."""
    return name.lower().replace("_", "")


def _quote(command: Command) -> Evidence:
    return Evidence(command.file, command.line, command.line, str(command))
