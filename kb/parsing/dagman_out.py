"""A DAG's progress, from the last run in its dagman.out or from any part of one."""

import re
from dataclasses import dataclass, field
from typing import Literal

from kb.model.message import job_id
from kb.patterns import regex

NodeState = Literal["queued", "held", "done", "failed"]

_START = regex(r"\(CONDOR_DAGMAN\) STARTING UP")
_ID = r"\((?P<cluster>\d{1,10})\.(?P<proc>\d{1,10})(?:\.\d+)?\)"
_LINES = {
    "event": rf"Event: ULOG_(?P<event>\w+) for (?:HT)?Condor (?:Node|Job) (?P<node>\S+) {_ID}",
    "ended": rf"Node (?P<node>\S+) job proc {_ID} (?P<how>completed|failed)",
    "script": r"(?P<type>PRE|POST) Script of (?:[Nn]ode|Job) (?P<node>\S+) (?P<how>completed|failed|died)",
    "retry": r"Retrying node (?P<node>\S+) \(retry #(?P<number>\d{1,9})",
    "hold_reason": r"  Hold reason: ",
    "name": r"Node Name: (?P<node>\S+)",
    "error": r"  Error: (?P<error>.+)",
    "file": r"Job Submit File: (?P<file>\S.*)",
    "id": rf"Condor Job ID: {_ID}",
    "total": r"Of (?P<total>\d{1,9}) nodes total:",
    "counts": r"  (?:(?<=\d\d  )|(?<=\)  )) *(?P<done>\d{1,9})(?: +\d+){5,7}\s*$",
    "rescue": r"Writing Rescue DAG to (?P<file>.+?)\.\.\.",
    "dag": r"(?:DAG Input file is|Parsing(?! \d+ dagfiles)) (?P<file>\S+)",
    "exit": r"\(condor_DAGMAN\) (?:pid \d+ )?EXITING WITH STATUS (?P<status>\d{1,3})",
}
_PATTERNS = {kind: regex(pattern) for kind, pattern in _LINES.items()}
_STATE_AFTER: dict[str, NodeState] = {
    "completed": "done",
    "failed": "failed",
    "JOB_ABORTED": "failed",
    "JOB_HELD": "held",
    "JOB_RELEASED": "queued",
}


@dataclass(slots=True)
class NodeRun:
    name: str
    state: NodeState = "queued"
    jobs: dict[str, None] = field(default_factory=dict)  # the ids of its last try, in order
    culprits: list[str] = field(default_factory=list)  # those of them that failed or were held
    retries: int = 0
    failed_script: str | None = None  # PRE or POST
    file: str | None = None  # its submit file; DAGMan names it for a failed node
    lines: list[int] = field(default_factory=list)  # of its events
    last_try: int = 0  # the line at which that began
    line: int = 0  # the line that says most about its state


@dataclass(slots=True)
class DagRun:
    nodes: dict[str, NodeRun] = field(default_factory=dict)
    dag_file: str | None = None
    total: int | None = None
    done: int | None = None
    rescue_file: str | None = None
    exit_status: int | None = None  # None while DAGMan runs

    def settled_lines(self) -> set[int]:
        """The lines about nodes that are done, and about tries that were followed by another."""
        nodes = self.nodes.values()
        return {line for node in nodes for line in node.lines if node.state == "done" or line < node.last_try}


def last_run(text: str) -> str:
    """DAGMan appends each run to the same file. The earlier ones become blank lines, so line numbers hold."""
    starts = [text.rfind("\n", 0, found.start()) + 1 for found in _START.finditer(text)]
    return "\n" * text.count("\n", 0, starts[-1]) + text[starts[-1] :] if len(starts) > 1 else text


def without_submit_warnings(text: str) -> str:
    """DAGMan warns of each variable that a node does not use, and submits the node all the same."""
    return re.sub(r"Submit warning: .*", "", text)


def parse_dagman_out(text: str) -> DagRun:
    run = DagRun()
    listed: NodeRun | None = None  # the node whose block is being read
    latest: NodeRun | None = None  # the node of the last event
    for number, line in enumerate(last_run(text).split("\n"), 1):
        if not (known := next(((kind, m) for kind, pattern in _PATTERNS.items() if (m := pattern.search(line))), None)):
            continue
        kind, found = known
        if kind in ("event", "ended", "script", "retry"):
            latest = run.nodes.setdefault(found["node"], NodeRun(found["node"]))
            _follow(latest, kind, found, number)
        elif kind == "hold_reason" and latest:
            latest.lines.append(number)
        elif kind == "name":
            listed = run.nodes.setdefault(found["node"], NodeRun(found["node"]))
        elif kind == "error" and listed:
            listed.state, listed.line = "failed", number
        elif kind == "file" and listed:
            listed.file = found["file"].strip()
        elif kind == "id" and listed:
            listed.jobs = listed.jobs or {job_id(found["cluster"], found["proc"]): None}
        elif kind == "total":
            run.total = int(found["total"])
        elif kind == "counts" and run.total is not None:
            run.done = int(found["done"])
        elif kind == "rescue":
            run.rescue_file = found["file"]
        elif kind == "dag":
            run.dag_file = run.dag_file or found["file"]
        elif kind == "exit":
            run.exit_status = int(found["status"])
    return run


def _follow(node: NodeRun, kind: str, found: re.Match[str], line: int) -> None:
    node.lines.append(line)
    if node.retries and node.last_try < node.line and node.state == "queued" and kind != "retry":
        node.last_try = line  # only now is there something newer to tell
    if kind == "retry":
        node.state, node.failed_script, node.retries = "queued", None, int(found["number"])
        node.jobs, node.culprits = {}, []
    elif kind == "script":
        if found["how"] != "completed":
            node.state, node.failed_script, node.line = "failed", found["type"], line
        elif found["type"] == "POST":  # its result is the node's
            node.state = "done"
    elif kind == "event" and found["event"] == "PRESKIP":  # the script's status was the one that PRE_SKIP names
        node.state, node.failed_script = "done", None
    else:
        job = job_id(found["cluster"], found["proc"])
        node.jobs[job] = None
        happened = found["how"] if kind == "ended" else found["event"]
        node.culprits += [job] if happened in ("failed", "JOB_HELD") else []
        state = _STATE_AFTER.get(happened)
        if state and node.state != "failed" and (happened != "completed" or node.state != "held"):
            node.state, node.line = state, line
