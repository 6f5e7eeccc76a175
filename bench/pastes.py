"""Made-up pastes, small and large, for benchmarks. The same size gives the same paste."""

import random
import string
import uuid
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from itertools import count

_START = datetime(2026, 3, 1)
_SUBMITTED = "Job submitted from host: <192.0.2.1:9618?addrs=192.0.2.1-9618&alias=ap1.example.org&noUDP&sock=schedd_8>"
_STARTED = "Job executing on host: <198.51.100.{node}:9618?alias=wn{node}.example.org>\n\tSlotName: slot1_4@wn{node}"
_RESIZED = "Image size of job updated: {size}\n\t{node}  -  MemoryUsage of job (MB)"
_ENDED = """\
Job terminated.
\t(1) Normal termination (return value 0)
\t\tUsr 0 00:10:07, Sys 0 00:00:02  -  Run Remote Usage
\t{size}  -  Run Bytes Sent By Job
\tPartitionable Resources :    Usage  Request Allocated
\t   Cpus                 :     0.98        1         1
\t   Disk (KB)            :  {size}  1048576   1048576
\t   Memory (MB)          :      {node}     2048      2048"""
_REASON = (
    "Transfer input files failure at access point ap1 while sending files to execution point slot1_4@wn{node}."
    " Details: reading from file {path}: (errno 2) No such file or directory"
)
_HELD = f"Job was held.\n\t{_REASON}\n\tCode 13 Subcode 2"
_RECORDS = (
    "Initializing a VANILLA shadow for job {job}",
    "({job}) ({size}): Request to run on slot1_4@wn{node}.example.org <198.51.100.{node}:9618> for ada was ACCEPTED",
    "({job}) ({size}): File transfer completed successfully.",
    f"({{job}}) ({{size}}): Job {{job}} going into Hold state (code 13,2): {_REASON}",
    "({job}) ({size}): **** condor_shadow (condor_SHADOW) pid {size} EXITING WITH STATUS 112",
)
_AD = f"""\
ClusterId = {{cluster}}
Cmd = "/home/ada/fit.sh"
DiskUsage = {{size}}
HoldReason = "{_REASON}"
HoldReasonCode = 13
HoldReasonSubCode = 2
Iwd = "/home/ada"
JobStatus = 5
JobUniverse = 5
Owner = "ada"
ProcId = {{proc}}
RequestMemory = 2048
TransferInput = "{{path}}"

"""


def paste(kind: str, size: int) -> str:
    """At most `size` characters of one of the `KINDS`."""
    pieces = []
    for piece in KINDS[kind]():
        size -= len(piece)
        if size < 0:
            break
        pieces.append(piece)
    return "".join(pieces)


def _jobs() -> Iterator[dict[str, object]]:
    chance = random.Random(1)
    for number in count():
        cluster, proc = 1000 + number // 1000, number % 1000
        yield {
            "cluster": cluster,
            "proc": proc,
            "job": f"{cluster}.{proc}",
            "time": _START + timedelta(seconds=number),
            "node": chance.randrange(200),
            "size": chance.randrange(10**6),
            "path": f"/data/ada/{uuid.UUID(int=chance.getrandbits(128))}/events.root",
        }


def _event_log() -> Iterator[str]:
    """One job in ten is held, each for a file of its own."""
    for number, job in enumerate(_jobs()):
        ending = [(12, _HELD)] if number % 10 == 0 else [(1, _STARTED), (6, _RESIZED), (5, _ENDED)]
        for event, text in [(0, _SUBMITTED), *ending]:
            yield f"{event:03} ({{cluster}}.{{proc:03}}.000) {{time}} {text}\n...\n".format_map(job)


def _daemon_log() -> Iterator[str]:
    return (f"{{time:%m/%d/%y %H:%M:%S}} {record}\n".format_map(job) for job in _jobs() for record in _RECORDS)


def _ads() -> Iterator[str]:
    return map(_AD.format_map, _jobs())


def _held_rows() -> Iterator[str]:
    return map(f"{{job}} ada {{time:%m/%d %H:%M}} 13/2 {_REASON}\n".format_map, _jobs())


def _new_words() -> Iterator[str]:
    chance = random.Random(1)
    while True:
        words = ("".join(chance.choices(string.ascii_lowercase, k=8)) for _ in range(6))
        yield f"03/01/26 10:11:12 ERROR: {' '.join(words)}\n"


def _one_line() -> Iterator[str]:
    return (line.partition("ERROR:")[2].rstrip() for line in _new_words())


def _near_misses() -> Iterator[str]:
    """Each piece begins like an address, a file name and a path, and is none."""
    while True:
        yield "<a.1:/" * 100


KINDS: dict[str, Callable[[], Iterator[str]]] = {
    "event log": _event_log,
    "daemon log": _daemon_log,
    "job ads": _ads,
    "table of held jobs": _held_rows,
    "errors that never repeat": _new_words,
    "one line of words": _one_line,
    "one line of <a.1:/": _near_misses,
}
