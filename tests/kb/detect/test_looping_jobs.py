"""Jobs that start again and again."""

import pytest

from tests.kb.detect.ads import NOW, SUBMITTED, event, job

RULE = "The job attribute OnExitRemove expression 'ExitCode == 0' evaluated to FALSE"
RERUN = [
    (4, "Job was evicted.", "(0) Job terminated and was requeued", "(1) Normal termination (return value 3)", RULE)
]
EVICTED = [(4, "Job was evicted.", "(0) CPU times")]
RELEASED = [
    (12, "Job was held.", "Job has gone over cgroup memory limit of 512 megabytes.", "Code 34 Subcode 102"),
    (13, "Job was released.", "The job attribute PeriodicRelease expression 'NumHolds < 99' evaluated to TRUE"),
]
STARTED = (1, "Job executing on host: <192.0.2.7:9618?alias=node7.example.org>")
SAVED = (40, "Finished transferring output files")


def ended(status):
    return (5, "Job terminated.", f"(1) Normal termination (return value {status})")


def log(events, seconds=10):
    return SUBMITTED + "".join(event(each[0], at * seconds, *each[1:]) for at, each in enumerate(events, 1))


LOOPS = {
    "rule": (
        log([STARTED, *RERUN] * 4),
        "job-run-again-after-exit",
        "started 4 times",
        "on_exit_remove = ExitCode == 0",
    ),
    "rule in an ad": (
        job(OnExitRemove="ExitCode == 0", ExitCode=3, NumJobStarts=40, NumJobCompletions=40),
        "job-run-again-after-exit",
        "started 40 times",
    ),
    "retries": (log([STARTED, *RERUN] * 2 + [STARTED, ended(3)]), "job-failed-every-retry", "started 3 times"),
    "release": (log([STARTED, *RELEASED] * 3), "memory-limit-exceeded", "held 3 times", "`NumHolds < 99`"),
    "evictions": (log([STARTED, *EVICTED] * 3), "job-evicted-again-and-again", "evicted 3 times", "10 seconds"),
    "evictions in an ad": (job(NumJobStarts=12), "job-evicted-again-and-again", "evicted 12 times"),
    "checkpoints": (log([STARTED, *[SAVED] * 20], 2), "job-checkpoints-without-end", "20 times in 38 seconds"),
    "checkpoints in an ad": (
        job(JobStatus=2, SuccessCheckpointExitCode=85, NumOutputTransferStarts=50, JobCurrentStartDate=NOW - 99),
        "job-checkpoints-without-end",
        "checkpoint_exit_code = 85",
    ),
}


@pytest.mark.parametrize("row", LOOPS.values(), ids=LOOPS)
def test_a_loop_is_counted_and_its_rule_named(stock, row):
    text, case, *words = row
    [match] = stock.diagnose(text).matches
    assert match.id == case
    assert [each for each in words if each not in match.cause] == []


def test_the_cause_in_stderr_comes_first_and_the_loop_beside_it(stock):
    stderr = "ModuleNotFoundError: No module named 'gridfit'\n"
    [match] = stock.diagnose({"job.log": log([STARTED, *RERUN] * 4), "job.err": stderr}).matches
    assert match.id == "job-python-package-missing"
    assert "started 4 times" in match.cause
    assert "condor_rm 7.0" in match.fix[-1]


@pytest.mark.parametrize(
    "text",
    [
        log([STARTED, *RERUN] * 3 + [STARTED, ended(0)]),
        log([STARTED, *[SAVED] * 20], 120),
        log([STARTED, *[SAVED] * 20, ended(0)], 2),
        job(JobStatus=2, NumJobStarts=2, OnExitRemove="ExitCode == 0"),
        log([(40, "Finished transferring input files")] * 20, 2),
        job(JobStatus=2, ExitCode=0, NumJobStarts=3, NumJobCompletions=2, NumHolds=2, OnExitRemove="ExitCode == 0"),
        job(JobStatus=4, ExitCode=3, JobSuccessExitCode=3, NumJobStarts=2, NumJobCompletions=2, OnExitRemove="false"),
        log([STARTED, ended(3)]) + job(JobStatus=4, ExitCode=3, JobSuccessExitCode=3),
    ],
    ids=[
        *("succeeded at last", "checkpoints at leisure", "checkpointed and done", "evicted once", "inputs sent again"),
        *("released twice", "its own success code", "that code in its log too"),
    ],
)
def test_these_are_no_loops(stock, text):
    assert stock.diagnose(text).verdict == "clean"
