"""Where a DAG stands: the node that failed or is held, what is done, what waits for it, and how to go on."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kb.detect.probes.job_documents import named
from kb.model.diagnosis import Evidence
from kb.model.document import Document
from kb.model.incident import Incident, Observation
from kb.model.message import Event
from kb.parsing.dag import Dag, parse_dag
from kb.parsing.dagman_out import DagRun, NodeRun, parse_dagman_out
from kb.parsing.job_output import find_errors, read_job_output
from kb.patterns import regex

_CASE_OF_SCRIPT = {"PRE": "dag-pre-script-failed", "POST": "dag-post-script-failed"}
_BAD_ENDING = regex(r".*\((?:return value (-?[1-9]\d*)|signal (\d+)).*")
_MOST_NAMED = 6
_SCRIPT_LINES = 3
_ENDING = 20  # lines


@dataclass(eq=False)
class _Workflow:
    out: Document
    run: DagRun
    dag: Dag
    outer: "tuple[_Workflow, NodeRun] | None" = None  # the DAG and node that it is the sub-DAG of

    @property
    def file(self) -> str:
        return self.out.name.removesuffix(".dagman.out")

    def outwards(self, node: NodeRun) -> Iterator["tuple[_Workflow, NodeRun]"]:
        yield self, node
        if self.outer:
            yield from self.outer[0].outwards(self.outer[1])


def dag_progress(incident: Incident) -> Iterator[Observation]:
    workflows = _workflows(incident)
    subdags = {id(workflow.outer[1]) for workflow in workflows if workflow.outer}
    for workflow in workflows:
        lines = workflow.out.text.split("\n")
        stuck = [node for node in workflow.run.nodes.values() if node.state in ("failed", "held")]
        progress = _progress(workflow, stuck) if stuck else {}
        swallowed = _swallowed_by_parents(workflow, incident) if stuck else {}
        for node in stuck:
            jobs = _jobs_of(node, incident)
            if id(node) in subdags or (node.jobs and not jobs):
                continue
            evidence = [Evidence(workflow.out.name, node.line, node.line, lines[node.line - 1])]
            values = progress | {"node": node.name, "retries": str(node.retries or ""), "node_job": "".join(jobs[:1])}
            values |= swallowed.get(node.name, {})
            case = "dag-node-held" if node.state == "held" else "dag-node-failed"
            yield Observation(case, jobs, evidence, values, is_context=True)
            if node.failed_script:
                output = _script_output(incident, node)
                said = {"script_said": output.text.split("\n")[-1].strip()} if output else {}
                if defined := workflow.dag.nodes.get(node.name):
                    said["script_line"] = defined.scripts.get(node.failed_script, "")
                case = _CASE_OF_SCRIPT[node.failed_script]
                yield Observation(case, jobs, [output] if output else evidence, {"node": node.name} | said)


def post_script_events(incident: Incident) -> Iterator[Observation]:
    """A POST script's event is worded like the end of a job, and bears the id of a job that may have succeeded."""
    last = {message.job: message for message in incident.messages if message.event == Event.POST_SCRIPT}
    for name, message in last.items():
        job, ending = incident.jobs.get(name or ""), _BAD_ENDING.search(message.text)
        if not ending or (job and job.state in ("failed", "removed")):
            continue
        line = message.lines[message.text.count("\n", 0, ending.start())]
        evidence = Evidence(message.file, line, line, ending[0].strip())
        values = {"node": (job and job.ad.text("DAGNodeName")) or ""}
        if job and job.state == "succeeded":
            status, signal = ending.groups()
            values["script_ending"] = f"exited with status {status}" if status else f"died on signal {signal}"
        yield Observation(_CASE_OF_SCRIPT["POST"], [name] if name else [], [evidence], values)


def _jobs_of(node: NodeRun, incident: Incident) -> list[str]:
    """Those that stopped the node. Where events or ads show some jobs, the others were not asked about."""
    known = [job for job in node.jobs if job in incident.jobs]
    unwell = [job for job in known if incident.jobs[job].state != "succeeded"]
    return unwell or known or ([] if incident.jobs else list(node.culprits or node.jobs))


def _swallowed_by_parents(workflow: _Workflow, incident: Incident) -> dict[str, dict[str, str]]:
    """For each node, a parent that counts as done though its stderr ends in a crash, and so may have left no output."""
    done = {job: node for node in workflow.run.nodes.values() if node.state == "done" for job in node.jobs}
    found: dict[str, dict[str, str]] = {}
    for stderr in incident.documents_of("stderr"):
        parents = [done[job].name for job in stderr.jobs if job in done and done[job].name in workflow.dag.nodes]
        ending = "\n".join(stderr.text.rstrip().split("\n")[-_ENDING:]) if parents else ""
        for error in (error for error in find_errors(read_job_output(ending, stderr.name)) if error.is_fatal):
            for parent in parents:
                values = {"parent": parent, "parent_error": error.text}
                found |= dict.fromkeys(workflow.dag.nodes[parent].children, values)
    return found


def _workflows(incident: Incident) -> list[_Workflow]:
    files = incident.documents_of("dag")
    texts = {file.name: file.text for file in files}
    workflows = [
        _Workflow(out, parse_dagman_out(out.text), parse_dag(dag_text, lambda name: named(name, files)))
        for out in incident.documents_of("dagman_out")
        for dag_text in [texts.get(out.name.removesuffix(".dagman.out"), "")]
    ]
    for at, outer in enumerate(workflows):
        for ran in outer.run.nodes.values() if workflows[at + 1 :] else ():
            node = outer.dag.nodes.get(ran.name)
            file = posixpath.join(node.folder, node.file) if node else ran.file or ""
            ending = "/" + posixpath.normpath(file).removesuffix(".condor.sub").lstrip("./")
            inner = next((each for each in workflows[at + 1 :] if f"/{each.file}".endswith(ending)), None)
            if inner and ran.state != "done" and not inner.outer:
                inner.outer = outer, ran
    return workflows


def _progress(workflow: _Workflow, stuck: Sequence[NodeRun]) -> dict[str, str]:
    chain = list(workflow.outwards(stuck[0]))
    top, run = chain[-1][0], workflow.run
    blocked = workflow.dag.descendants(node.name for node in stuck)
    blocked += (name for outer, node in chain[1:] for name in outer.dag.descendants([node.name]))
    beside_rescue = (top.run.rescue_file or "").rpartition(".rescue")[0]
    values = {
        "dag": top.run.dag_file or beside_rescue or (top.file if top.file != top.out.name else None),
        "subdag": posixpath.basename(workflow.file) if workflow.outer else None,
        "outer_node": " in ".join(node.name for _, node in chain[1:]),
        "done": None if run.done is None else str(run.done),
        "total": None if run.total is None else str(run.total),
        "stuck": _listed([node.name for node in stuck]) if len(stuck) > 1 else None,
        "blocked": _listed(blocked),
        "rescue_file": top.run.rescue_file,
    }
    return {name: value for name, value in values.items() if value}


def _listed(names: Sequence[str]) -> str:
    rest = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")


def _script_output(incident: Incident, node: NodeRun) -> Evidence | None:
    """The last lines that the node's failed script wrote to its SCRIPT DEBUG file."""
    header = re.compile(rf"^\*\*\* Node={re.escape(node.name)} Type={node.failed_script} .*\n", re.MULTILINE)
    for document in incident.documents_of("facts"):
        for found in list(header.finditer(document.text))[-1:]:
            if output := document.text[found.end() :].partition("*** Node=")[0].rstrip():
                lines = output.split("\n")
                end = document.text.count("\n", 0, found.end()) + len(lines)
                lines = lines[-_SCRIPT_LINES:]
                return Evidence(document.name, end - len(lines) + 1, end, "\n".join(lines))
    return None
