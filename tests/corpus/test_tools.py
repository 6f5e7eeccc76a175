"""HTCondor as its own tools, workflow managers and sites show it. The texts were composed around their messages."""

import pytest

from tests.pastes import held, outcome, records

SLOT_ROWS = "".join(f"slot{n}@node7.example.org LINUX X86_64 Unclaimed Idle 0.0 2048 0+00:14:0{n}\n" for n in range(9))
JOB_ROWS = "".join(f"  12.{n}  ada  3/4 10:00  0+00:00:00 I  0  0.0 run.sh {n}\n" for n in range(40))
USER_ROWS = "".join(f"user{n}@example.org  500.00  1000.00  {n}  12.50  0+00:0{n}\n" for n in range(9))
HEALTHY = {
    "condor_status": f"$ condor_status\nName OpSys Arch State Activity LoadAv Mem ActvtyTime\n\n{SLOT_ROWS}",
    "condor_q": f"{JOB_ROWS}\nTotal for query: 40 jobs; 0 completed, 0 removed, 40 idle, 0 running, 0 held",
    "condor_version": "$CondorVersion: 23.0.4 2024-02-08 BuildID: 712251 $\n$CondorPlatform: x86_64_AlmaLinux9 $\n",
    "condor_userprio": f"$ condor_userprio\nLast Priority Update: 3/4 10:00\n{USER_ROWS}Number of users: 9 36 112.5\n",
    "systemctl": """* condor.service - Condor Distributed High-Throughput-Computing
     Loaded: loaded (/usr/lib/systemd/system/condor.service; enabled; preset: disabled)
     Active: active (running) since Tue 2025-03-04 10:00:00 UTC; 2h ago
   Main PID: 901 (condor_master)
     Status: "All daemons are responding"
      Tasks: 4 (limit: 4194303)
     Memory: 12.1M
""",
    "analysis": """The Requirements expression for job 12.000 is

    (TARGET.Arch == "X86_64") && (TARGET.Memory >= RequestMemory)

12.000:  Job is running.
""",
}
DASK = (
    "RuntimeError: Command exited with non-zero exit code.\nExit code: 1\nCommand:\ncondor_submit /tmp/a.sh\nstderr:\n"
)
FAULTS = [
    (
        "ERROR: on Line 2 of job.sub:\n"
        'Submit:-1:Error "site.inc", Line 0, Include Depth 1: can\'t open file site.inc: No such file or directory\n'
        "ERROR: Failed to parse command file (line 2).\n",
        "submit-include-missing",
    ),
    (DASK, "workflow-submit-failed"),
    (DASK + "ERROR: Executable file /home/ada/env/bin/python does not exist\n", "submit-executable-missing"),
    ("Exception: submission of htcondor job(s) '/home/ada/job.jdl' failed:\n", "workflow-submit-failed"),
    (
        "Unable to scale out condor provider: Command 'condor_submit /home/ada/a.submit' timed out after 60 seconds",
        "workflow-submit-timed-out",
    ),
    (
        "Job 3 with HTCondor Cluster ID 12 is held: Job has gone over memory limit of 2048 megabytes.",
        "memory-limit-exceeded",
    ),
    ("Job 3 with HTCondor Cluster ID 12 completed but failed with ExitCode 1.", "workflow-job-failed"),
    ("RuntimeError: Error: No schedds satisfying the constraint were found", "jobsub-no-schedd"),
    (
        "ERROR: Failed to commit job submission into the queue.\nERROR: not here: /eos/ada",
        "cern-eos-path-refused",
    ),
    ("ERROR: Failed to commit job submission into the queue.\nERROR: not here: /data/ada", "submit-commit-failed"),
    (held("Second start not allowed", "Code 26 Subcode 0"), "too-many-restarts"),
]


@pytest.mark.parametrize("name", HEALTHY)
def test_healthy_output_that_is_no_log_is_clean(stock, name):
    assert stock.diagnose(HEALTHY[name]).verdict == "clean"


@pytest.mark.parametrize("name", HEALTHY)
def test_an_error_beside_it_is_not(stock, name):
    assert stock.diagnose(HEALTHY[name] + "\nERROR: quorum ledger rejected the voucher\n").verdict == "unknown"


@pytest.mark.parametrize(("text", "case"), FAULTS, ids=[case for _, case in FAULTS])
def test_the_innermost_known_message_decides(stock, text, case):
    verdict, found = outcome(stock.diagnose(text))
    assert found == case
    assert verdict in ("match", "possible")


def test_a_harmless_notice_does_not_vouch_for_another_programs_lines(stock):
    notice = "WARNING: Error loading config file: /home/ada/.docker/config.json\n"
    assert [stock.diagnose(text).verdict for text in (notice, notice + "solver: gave up\n")] == ["clean", "unknown"]


def test_a_skipped_node_is_no_failure_and_hides_none(stock):
    start = "** condor_scheduniv_exec.12.0 (CONDOR_DAGMAN) STARTING UP"
    skipped = (
        "PRE Script of Node fetch failed with status 3",
        "PRE_SKIP return value 3 indicates we are done (successfully) with node fetch",
        "Event: ULOG_PRESKIP for HTCondor Node fetch (0.2147483647.1) {03/04/26 10:11:01}",
    )
    failed = "PRE Script of Node fit failed with status 1"
    for lines in (skipped[:2], (start, *skipped)):
        assert stock.diagnose(records(*lines)).verdict == "clean"
    for lines in ((*skipped, failed), (failed, *skipped)):
        assert outcome(stock.diagnose(records(start, *lines))) == ("match", "dag-pre-script-failed")
