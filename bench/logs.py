"""Made-up logs and listings of any size, for benchmarks. The same seed gives the same log."""

import random
import string
import uuid
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

FAULTY_CASE = "output-file-missing"
FAULTY_LINE = (
    "03/14/26 09:26:53 (777.0) (4242): Job 777.0 going into Hold state (code 12,2): Transfer output files failure at"
    " execution point slot1_7@wn7.example.org while sending files to access point ap1. Details: reading from file"
    " /var/lib/condor/execute/dir_4242/result.root: (errno 2) No such file or directory\n"
)

_USERS = ("ada", "bo", "chidi", "dana", "emre", "farah", "goran", "hana", "ivo", "jun", "kai", "lena")
_NODES = 200
# One job as a shadow logs it, alarming but harmless lines and an exit status included.
_ONE_JOB = """\
******************************************************
** condor_shadow (CONDOR_SHADOW) STARTING UP
** /usr/sbin/condor_shadow
** SubsystemInfo: name=SHADOW type=SHADOW(6) class=DAEMON(1)
** Configuration: subsystem:SHADOW local:<NONE> class:DAEMON
** $CondorVersion: 24.0.1 2024-10-31 BuildID: 765432 $
** PID = {pid} RealUID = {uid}
** Log last touched {touched}
******************************************************
Using config source: /etc/condor/condor_config
config Macros = 90, Sorted = 90, StringBytes = 2000, TablesBytes = 1500
CLASSAD_CACHING is OFF
Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
SharedPortEndpoint: waiting for connections to named socket shadow_811_{socket}_{serial}
DaemonCore: command socket at <192.0.2.1:9618?addrs=192.0.2.1-9618&noUDP&sock=shadow_811_{socket}_{serial}>
Initializing a VANILLA shadow for job {job}
({job}) ({pid}): Request to run on slot1_{slot}@{node} for {user} was ACCEPTED
({job}) ({pid}): Not entering transfer queue because sandbox ({size}) is too small (<= 104857600).
({job}) ({pid}): File transfer completed successfully.
({job}) ({pid}): File transfer completed successfully.
({job}) ({pid}): Job {job} terminated: exited with status 0
({job}) ({pid}): **** condor_shadow (condor_SHADOW) pid {pid} EXITING WITH STATUS {status}
"""
PATH_CASE = "transfer-file-missing"
_WITH_A_PATH = (
    "ReliSock::put_file_with_permissions(): Failed to stat file '{}': No such file or directory (errno: 2)",
    "IWD: {}",
    "Output file: {}",
    "About to exec {}",
)
_HOLDS = {
    "input-file-missing": " 13/2 Transfer input files failure at access point ap1 while sending files to execution"
    " point {slot}. Details: reading from file {path}: (errno 2) No such file or directory",
    "input-file-unreadable": "13/13 Transfer input files failure at access point ap1 while sending files to execution"
    " point {slot}. Details: reading from file {path}: (errno 13) Permission denied",
    FAULTY_CASE: " 12/2 Transfer output files failure at execution point {slot} while sending files to access point"
    " ap1. Details: reading from file {path}: (errno 2) No such file or directory",
}
_ERRORS = (  # half of the words are fixed: with fewer, Drain3 keeps a template for each line and slows to a crawl
    "ERROR: the step {} of {} could not {} its {}",
    "Failed to load part {} of {} into {} for {}",
    "Module error in {} {} while it was reading {} from {}",
)
_JOBS_PER_RESTART = 2000  # of the schedd, which names its shadows' sockets anew each time


def write_log(path: Path, size: int, *, repeats: bool = True, seed: int = 1) -> int:
    """Write about `size` bytes with one faulty line among them, and return that line's number.

    Unless it `repeats`, each line ends in random words, so that no two have the same shape or the same tokens.
    """
    chance = random.Random(seed)
    written = lines = faulty = 0
    with path.open("w") as log:
        for text in _jobs(chance):
            if not repeats:
                text = "".join(f"{line} {_word(chance)} {_word(chance)}\n" for line in text.splitlines())
            if not faulty and written > size * 0.6:
                text, faulty = FAULTY_LINE + text, lines + 1
            written += log.write(text)
            lines += text.count("\n")
            if written >= size and faulty:
                return faulty
    raise AssertionError("there is no end of jobs")


def _jobs(chance: random.Random) -> Iterator[str]:
    nodes = [
        f"wn{n}.example.org <198.51.100.{n}:9618?noUDP&sock=startd_{n * 37}_{_hex(chance)}>" for n in range(_NODES)
    ]
    template = "".join(f"{{time}} {line}\n" for line in _ONE_JOB.splitlines())
    moment, cluster = datetime(2026, 3, 1), 1000
    while True:
        socket = _hex(chance)
        for serial in range(_JOBS_PER_RESTART):
            moment += timedelta(seconds=chance.randrange(4))
            cluster += serial % 250 == 0
            yield template.format(
                time=f"{moment:%m/%d/%y %H:%M:%S}",
                touched=f"{moment:%m/%d %H:%M:%S}",
                job=f"{cluster}.{serial % 250}",
                pid=chance.randrange(300, 4_000_000),
                uid=chance.randrange(1000, 50_000),
                socket=socket,
                serial=serial,
                slot=chance.randrange(1, 65),
                node=chance.choice(nodes),
                user=chance.choice(_USERS),
                size=int(10 ** chance.uniform(1, 8)),
                status=chance.choice((100, 115)),
            )


def _hex(chance: random.Random) -> str:
    return f"{chance.getrandbits(16):04x}"


def _word(chance: random.Random) -> str:
    return "".join(chance.choices(string.ascii_lowercase, k=8))


def write_paths(path: Path, lines: int, seed: int = 1) -> int:
    """Each line has a new path with a UUID. One in four is a fault; returns how many those are."""
    chance = random.Random(seed)
    with path.open("w") as log:
        for number in range(lines):
            place = f"/data/{chance.choice(_USERS)}/{_uuid(chance)}/{_word(chance)}.root"
            log.write(f"{_time(number // 3)} {_WITH_A_PATH[number % len(_WITH_A_PATH)].format(place)}\n")
    return len(range(0, lines, len(_WITH_A_PATH)))


def write_holds(path: Path, jobs: int, seed: int = 1) -> dict[str, int]:
    """The table of `condor_q -hold`, in which each job has a path of its own. Returns the jobs of each case."""
    chance = random.Random(seed)
    counts = dict.fromkeys(_HOLDS, 0)
    with path.open("w") as listing:
        listing.write(" ID      OWNER          HELD_SINCE  CODE/SUB HOLD_REASON\n")
        for number in range(jobs):
            cluster, proc = divmod(number, 500)
            user, case = _USERS[cluster % len(_USERS)], chance.choice(list(_HOLDS))
            reason = _HOLDS[case].format(
                slot=f"slot1_{chance.randrange(1, 65)}@wn{chance.randrange(_NODES)}.example.org",
                path=f"/home/{user}/{_uuid(chance)}/{_word(chance)}.root",
            )
            listing.write(f"{1000 + cluster}.{proc:<3} {user:14} {_time(number)[:5]} {_time(number)[9:14]} {reason}\n")
            counts[case] += 1
    return counts


def write_errors(path: Path, lines: int, seed: int = 1) -> None:
    """Errors that no case explains, and of which no two have the same words."""
    chance = random.Random(seed)
    with path.open("w") as log:
        for number in range(lines):
            words = [_word(chance) for _ in range(4)]
            log.write(f"{_time(number)} {chance.choice(_ERRORS).format(*words)}\n")


def _time(seconds: int) -> str:
    return f"{datetime(2026, 3, 1) + timedelta(seconds=seconds):%m/%d/%y %H:%M:%S}"


def _uuid(chance: random.Random) -> str:
    return str(uuid.UUID(int=chance.getrandbits(128), version=4))
