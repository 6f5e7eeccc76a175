"""Made-up pastes in HTCondor's wordings, each with the verdict and first case that it must get."""

from pathlib import Path

EXAMPLES = Path(__file__).parent.parent / "examples"


def held(reason, code="Code 6 Subcode 0"):
    return f"012 (4711.003.000) 2026-03-04 10:18:03 Job was held.\n\t{reason}\n\t{code}\n...\n"


def records(*messages):
    return "".join(f"03/04/26 10:11:{second:02} {message}\n" for second, message in enumerate(messages))


def exec_failure(number, wording):
    reason = f"Failed to execute '/home/ada/run.sh' with arguments 7 fast: (errno={number}: '{wording}')"
    return held(f"Error from slot1_2@node7.example.org: {reason}", f"Code 6 Subcode {number}")


def shadow_exit(status):
    return records(f"(12.0) (4242): **** condor_shadow (condor_SHADOW) pid 4242 EXITING WITH STATUS {status}")


INPUT_MISSING = (
    "Transfer input files failure at access point ap1 while sending files to execution point slot1_2@node7.example.org."
    " Details: reading from file /home/ada/sim/grid.h5: (errno 2) No such file or directory"
)
OLD_OUTPUT_MISSING = (
    "Error from slot1@node7.example.org: STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>: error reading"
    " from /var/lib/condor/execute/dir_881/fit.json: (errno 2) No such file or directory; SHADOW failed to receive"
    " file(s) from <192.0.2.7:40112>"
)
REFUSED_UPDATE = records(
    "(pid:77) attempt to connect to <192.0.2.1:9618> failed: Connection refused (connect errno = 111).",
    "(pid:77) ERROR: SECMAN:2003:TCP connection to collector cm.example.org failed.",
    "(pid:77) Failed to start non-blocking update to <192.0.2.1:9618>.",
)
HEALTHY = records(
    "** condor_shadow (CONDOR_SHADOW) STARTING UP",
    "** Log last touched time unavailable (No such file or directory)",
    "Initializing a VANILLA shadow for job 12.0",
    "(12.0) (4242): Request to run on slot1@node7.example.org <192.0.2.7:9618?sock=startd_1_2> was ACCEPTED",
    "(12.0) (4242): Job 12.0 terminated: exited with status 0",
) + shadow_exit(100)
NOVEL = records("(pid:77) Quorum ledger rejected the turnstile voucher: cannot reconcile epoch")

PASTES = {
    "memory": ((EXAMPLES / "held-job.log").read_text(), "match", "memory-limit-exceeded"),
    "procd mail": ((EXAMPLES / "mail.txt").read_text(), "match", "procd-pipe-directory-missing"),
    "exec errno 2": (exec_failure(2, "No such file or directory"), "match", "executable-not-found-on-node"),
    "exec errno 13": (exec_failure(13, "Permission denied"), "match", "executable-permission-denied"),
    "input": (held(INPUT_MISSING, "Code 13 Subcode 2"), "match", "input-file-missing"),
    "old output": (held(OLD_OUTPUT_MISSING, "Code 13 Subcode 2"), "match", "output-file-missing"),
    "hold row": (
        f" ID      OWNER   HELD_SINCE  HOLD_REASON\n  12.0   ada     3/4  10:18 {INPUT_MISSING}\n",
        "match",
        "input-file-missing",
    ),
    "red herring": (
        REFUSED_UPDATE + held("Error from slot1@node7: (null)") + REFUSED_UPDATE,
        "match",
        "vm-start-failed-null-reason",
    ),
    "starter crash": (
        records(
            "vm1: State change: received RELEASE_CLAIM command",
            "Can't connect to <192.0.2.7:49252>:0, errno = 61",
            "vm1: Error sending signal to starter, errno = 22 (Unknown error: 0)",
            "Starter pid 454 died on signal 10 (signal 10)",
        ),
        "match",
        "starter-crashed",
    ),
    "windows": (
        records(
            r"ERROR: C:\condor\execute\dir_912\condor_exec.exe is not a valid Windows executable",
            r'ERROR "Create_Process(C:\condor\execute\dir_912\condor_exec.exe,, ...) failed" at line 393',
            "(7.0) (912): Can no longer talk to condor_starter <192.0.2.7:1044>",
        ),
        "match",
        "not-a-valid-windows-executable",
    ),
    "analysis": (
        "The Requirements expression for job 12.000 reduces to these conditions:\n\n"
        "Step    Matched  Condition\n-----  --------  ---------\n"
        '[0]          80  TARGET.Arch == "X86_64"\n[3]          80  TARGET.Disk >= RequestDisk\n'
        "[5]           0  TARGET.Memory >= RequestMemory\n",
        "match",
        "request-memory-matches-nothing",
    ),
    "shadow 112": (shadow_exit(112), "match", "job-held"),
    "shadow 100": (shadow_exit(100), "clean", None),
    "healthy": (HEALTHY, "clean", None),
    "novel": (NOVEL, "unknown", None),
    "foreign": (
        "psql: error: connection to server at 192.0.2.5, port 5432 failed: Connection refused\n",
        "unknown",
        None,
    ),
}


def outcome(diagnosis):
    return diagnosis.verdict, diagnosis.matches[0].id if diagnosis.verdict in ("match", "possible") else None


NO_MODULE = "ModuleNotFoundError: No module named 'pandas'"
LEDGER_ERROR = "ledger.VoucherError: the turnstile voucher cannot be reconciled"
R_ERROR = """\
During startup - Warning messages:
1: package 'utils' in options("defaultPackages") was not found
Error in library(tidyverse) : there is no package called 'tidyverse'
Execution halted
"""


def traceback(error, code="raise_if_turnstile_calibration_failed(detector_geometry)"):
    return (
        "FutureWarning: quantile interpolation is deprecated and will fail in a later release\n"
        f'Traceback (most recent call last):\n  File "/srv/fit.py", line 9, in <module>\n    {code}\n{error}\n'
    )
