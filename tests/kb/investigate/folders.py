"""Job folders and stand-ins for HTCondor's tools, made up for the tests."""

from pathlib import Path

TRACEBACK = 'Traceback (most recent call last):\n  File "fit.py", line 1, in <module>\n    run()\n{}\n'
NO_MODULE = TRACEBACK.format("ModuleNotFoundError: No module named 'gridfit'")
MISSING_INPUT = (
    "Transfer input files failure at access point ap1 while sending files to execution point slot1@node7. Details: "
    "reading from file {}: (errno 2) No such file or directory"
)


def event(number, job, minute, text):
    cluster, proc = job.split(".")
    return f"{number:03} ({int(cluster):03}.{int(proc):03}.000) 2026-03-14 09:{minute:02}:00 {text}\n...\n"


def submitted(job, minute=0, node=None):
    return event(0, job, minute, "Job submitted from host: <192.0.2.1:9618>" + f"\n    DAG Node: {node}" * bool(node))


def started(job, minute=1, host="node7"):
    return event(1, job, minute, f"Job executing on host: <192.0.2.7:9618?alias={host}.example.org>")


def exited(job, code, minute=2):
    return event(5, job, minute, f"Job terminated.\n\t(1) Normal termination (return value {code})")


def held(job, reason, code=13, minute=1):
    return event(12, job, minute, f"Job was held.\n\t{reason}\n\tCode {code} Subcode 2")


def ran(job, code=1, minute=0, node=None):
    return submitted(job, minute, node) + started(job, minute + 1) + exited(job, code, minute + 2)


def cluster_ran(cluster, codes):
    jobs = {f"{cluster}.{proc}": code for proc, code in enumerate(codes)}
    return "".join([*map(submitted, jobs), *map(started, jobs), *(exited(job, code) for job, code in jobs.items())])


def submit_file(*lines, queue="queue"):
    return "\n".join(["executable = run.sh", "should_transfer_files = yes", *lines, queue, ""])


def ad(job, **attributes):
    cluster, proc = job.split(".")
    values = {"ClusterId": int(cluster), "ProcId": int(proc), "JobStatus": 4, "NumJobStarts": 1} | attributes
    written = {name: value if isinstance(value, int) else f'"{value}"' for name, value in values.items()}
    return "".join(f"{name} = {value}\n" for name, value in sorted(written.items())) + "\n"


def write(folder: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def said(match) -> str:
    return " ".join([match.title, match.cause, *match.fix, *(evidence.text for evidence in match.evidence)])


def job(*lines, code=1, stderr=""):
    return {"a.log": ran("7.0", code), "a.err": stderr, "a.sub": submit_file("log = a.log", "error = a.err", *lines)}


def held_for(name, written=None):
    log = submitted("7.0") + held("7.0", MISSING_INPUT.format(f"/home/ada/run/{name}"))
    return {"a.log": log, "a.sub": submit_file("log = a.log", f"transfer_input_files = {written or name}")}


def missed(name):
    return TRACEBACK.format(f"FileNotFoundError: [Errno 2] No such file or directory: '{name}'")
