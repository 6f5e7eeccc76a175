"""Following a DAG through its sub-DAGs to the jobs of its nodes."""

import os
import posixpath
import re
from dataclasses import dataclass, field
from pathlib import Path

from kb.correlate.lifecycle import was_removed_for_a_fault
from kb.investigate.disk import KB, MB, Disk, joined, shown
from kb.investigate.logs import EventLog, read_log
from kb.investigate.submit_files import Fit, Paths, Submit, SubmitFiles, describe, moved_to, parsed
from kb.parsing.dag import Node, parse_dag
from kb.parsing.dagman_out import DagRun, NodeRun, last_run, parse_dagman_out, without_submit_warnings

_OF_A_DAG = re.compile(r"\.(?:dagman\.(?:out|log)|nodes\.log|condor\.sub|lib\.(?:err|out)|rescue\d{3}|metrics)$")
_BY_DAGMAN = re.compile(r"DAG |OtherJobRemoveRequirements")
_MOST_DAGS = 200


@dataclass(slots=True)
class NodeJob:
    """A job of a node's last try."""

    log: EventLog | None
    fit: Fit | None
    is_done: bool

    def matters(self, job_id: str) -> bool:
        """Not a failure that a POST script accepted, nor a sound job that DAGMan removed when another had failed."""
        job = self.log.jobs.get(job_id) if self.log else None
        if self.is_done:
            return job is not None and job.state == "succeeded"
        return not (job and _BY_DAGMAN.search(job.ad.text("RemoveReason") or "") and not was_removed_for_a_fault(job))


@dataclass(slots=True)
class Dags:
    submits: SubmitFiles
    jobs: dict[str, NodeJob] = field(default_factory=dict)
    logs: list[EventLog] = field(default_factory=list)
    seen: set[Path] = field(default_factory=set)

    def follow(self, path: Path, disk: Disk) -> bool:
        """Gathers the DAG with this file name. False if it has not been run."""
        if path in self.seen or len(self.seen) >= _MOST_DAGS:
            return True
        self.seen.add(path)
        out = Path(f"{path}.dagman.out")
        if (text := disk.read(out, 8 * MB, only_end=True)) is None:
            return False
        run = parse_dagman_out(text)
        # Whatever went wrong on the way to success is over. A FINAL node can make a failed DAG exit 0.
        if run.exit_status != 0 or any(node.state == "failed" for node in run.nodes.values()):
            disk.gathered.add(shown(out), without_submit_warnings(last_run(text)), "dagman_out")
        folder = _submitted_in(path, run)
        nodes = _read_nodes(path, folder, disk)
        nodes_log = Path(f"{path}.nodes.log")
        log = read_log(nodes_log, disk) if disk.is_file(nodes_log) else None
        self.logs += [log] if log else []
        for ran in run.nodes.values():
            node = nodes.get(ran.name) or Node(ran.name, ran.file or "")
            node_folder = moved_to(folder, node.folder)
            if not disk.is_file(joined(node_folder, node.file)) and disk.is_file(path.parent / node.folder / node.file):
                node_folder = joined(path.parent, node.folder)  # as with -usedagdir
            if node.is_subdag or node.file.endswith(".condor.sub"):
                inner = moved_to(node_folder, node.file.removesuffix(".condor.sub"))
                self.seen |= {inner} if ran.state == "done" else set()
                if self.follow(inner, disk):
                    continue
            self._add_node(node, ran, node_folder, path, log, disk)
        if log:
            _note_accepted_failure(run, log, disk)
        return True

    def _add_node(self, node: Node, ran: NodeRun, folder: Path, dag: Path, log: EventLog | None, disk: Disk) -> None:
        submit = self._submit_of(node, folder, dag, disk)
        variables = {"job": node.name, "node_name": node.name, "retry": str(ran.retries), **node.variables}
        for job in ran.jobs:
            found = Fit(submit, describe(submit, job, variables), Paths(".", folder, folder), True) if submit else None
            self.jobs[job] = NodeJob(log or self._own_log(found, disk), found, ran.state == "done")
        if ran.state != "failed":
            return
        if submit and not ran.jobs and not ran.failed_script:
            for name, text in submit.texts.items():
                disk.gathered.add(name, text, "submit")
        for name in node.script_logs if ran.failed_script else ():
            if output := disk.read(joined(folder, name), 64 * KB, only_end=True):
                disk.gathered.add(shown(joined(folder, name)), output, "facts")

    def _submit_of(self, node: Node, folder: Path, dag: Path, disk: Disk) -> Submit | None:
        if node.inline is not None:
            return parsed(dag.with_name(f"{dag.name}, node {node.name}"), node.inline, disk, folder)
        return self.submits.load(moved_to(folder, node.file), disk, folder) if node.file else None

    def _own_log(self, found: Fit | None, disk: Disk) -> EventLog | None:
        """Old releases of DAGMan keep no log of their own."""
        if not found or not (written := found.written("log")):
            return None
        path = found.paths.find(written)
        log = next((log for log in self.logs if log.path == path), None)
        if not log and disk.is_file(path) and (log := read_log(path, disk)):
            self.logs.append(log)
        return log


def _note_accepted_failure(run: DagRun, log: EventLog, disk: Disk) -> None:
    """A POST script may be meant to accept a failure, but one that only tidies up does so too."""
    done = {job: node.name for node in run.nodes.values() if node.state == "done" for job in node.jobs}
    if job := next((name for name in done if name in log.jobs and log.jobs[name].state == "failed"), None):
        reason = f"it failed, but DAGMan counts node {done[job]} as done, as after a POST script that exits 0"
        disk.gathered.note_skipped(f"job {job}", f"{reason}; `condor-kb why {job}` looks into it")


def dag_of(path: Path) -> Path | None:
    """The DAG file that this file is, or is named after."""
    name = _OF_A_DAG.sub("", path.name)
    dag = path.with_name(name or path.name)
    is_dag = dag.suffix == ".dag" or path.name.endswith(".dagman.out") or os.path.exists(f"{dag}.dagman.out")
    return dag if is_dag else None


def _submitted_in(path: Path, run: DagRun) -> Path:
    """After `condor_submit_dag dags/work.dag`, the nodes' paths start above the DAG file's folder."""
    inner = posixpath.dirname(posixpath.normpath(run.dag_file or ""))
    is_below = inner and not posixpath.isabs(inner) and path.parent.as_posix().endswith(f"/{inner}")
    return path.parents[inner.count("/") + 1] if is_below else path.parent


def _read_nodes(path: Path, folder: Path, disk: Disk) -> dict[str, Node]:
    def read(name: str) -> tuple[str, str] | None:
        file = moved_to(folder, name)
        if (text := disk.read(file, 8 * MB)) is None:
            return None
        disk.gathered.add(shown(file), text, "dag")
        return shown(file), text

    found = read(str(path))
    return parse_dag(found[1], read).nodes if found else {}
