"""The rules of a job's life, in every format that can show each."""

import random

import pytest

from tests.joblogs import (
    AD_FORMATS,
    EVENT_FORMATS,
    OUTPUT_MISSING,
    OVER_MEMORY,
    classic,
    crashed_and_retried,
    exited,
    held,
    life,
    long_ads,
    released,
    removed,
    started,
    submitted,
)

every_format = pytest.mark.parametrize("write", EVENT_FORMATS + AD_FORMATS, ids=lambda write: write.__name__)
event_formats = pytest.mark.parametrize("write", EVENT_FORMATS, ids=lambda write: write.__name__)

INPUT, OUTPUT, MEMORY = "input-file-missing", "output-file-missing", "memory-limit-exceeded"
BUG = (
    'Traceback (most recent call last):\n  File "fit.py", line 9, in <module>\n    mean(xs)\nZeroDivisionError: oops\n'
)
NO_MODULE = BUG.replace("ZeroDivisionError: oops", "ModuleNotFoundError: No module named 'lmfit'")


def jobs_by_case(matches):
    return {match.id: match.jobs for match in matches}


def told(diagnosis):
    return diagnosis.verdict, jobs_by_case(diagnosis.matches), jobs_by_case(diagnosis.earlier)


@every_format
@pytest.mark.parametrize("since", [[started()], [started(), exited(0)]], ids=["running", "succeeded"])
def test_a_hold_that_was_put_right_is_earlier(stock, write, since):
    log = write(life("7.0", submitted(), held(), released(), *since))
    assert told(stock.diagnose(log)) == ("clean", {}, {INPUT: ["7.0"]})


@every_format
def test_a_crash_and_then_success_is_no_present_fault(stock, write):
    log = write(life("7.0", submitted(), started(), crashed_and_retried(), started(), exited(0)))
    earlier = {"job-segmentation-fault": ["7.0"]} if write in EVENT_FORMATS else {}
    assert told(stock.diagnose(log)) == ("clean", {}, earlier)


@every_format
@pytest.mark.parametrize("since", [[], [started()], [started(), removed()]], ids=["idle", "running", "removed"])
def test_a_job_that_keeps_crashing_has_that_fault(stock, write, since):
    log = write(life("7.0", submitted(), started(), crashed_and_retried(), *since))
    assert told(stock.diagnose(log)) == ("match", {"job-segmentation-fault": ["7.0"]}, {})


@event_formats
def test_a_failed_job_is_judged_by_its_last_run(stock, write):
    log = write(life("7.0", submitted(), started(), crashed_and_retried(), started(), exited(3)))
    assert told(stock.diagnose(log)) == ("match", {"job-exit-nonzero": ["7.0"]}, {"job-segmentation-fault": ["7.0"]})


@event_formats
def test_a_second_hold_for_another_reason_means_that_the_first_was_put_right(stock, write):
    log = write(life("7.0", submitted(), held(), released(), started(), held(OVER_MEMORY, 34, 102)))
    assert told(stock.diagnose(log)) == ("match", {MEMORY: ["7.0"]}, {INPUT: ["7.0"]})


@every_format
def test_a_job_that_is_held_and_released_again_and_again_has_that_fault(stock, write):
    log = write(life("7.0", submitted(), *[started(), held(OUTPUT_MISSING, 12), released()] * 3, started()))
    assert told(stock.diagnose(log)) == ("match", {OUTPUT: ["7.0"]}, {})


@every_format
@pytest.mark.parametrize(
    "reason", ["via condor_rm (by user ada)", "Job removed by SYSTEM_PERIODIC_REMOVE due to being in hold state"]
)
def test_a_hold_and_then_a_removal_is_the_hold(stock, write, reason):
    diagnosis = stock.diagnose(write(life("7.0", submitted(), held(), removed(reason))))
    assert told(diagnosis) == ("match", {INPUT: ["7.0"]}, {})
    assert "has been removed" in diagnosis.matches[0].cause


@every_format
def test_a_hold_and_a_release_is_the_hold_noted_as_released(stock, write):
    diagnosis = stock.diagnose(write(life("7.0", submitted(), held(), released())))
    assert told(diagnosis) == ("match", {INPUT: ["7.0"]}, {})
    assert "has been released" in diagnosis.matches[0].cause


@event_formats
@pytest.mark.parametrize("first", [[submitted()], []], ids=["whole", "without the submission"])
def test_a_resubmitted_job_gets_its_own_fault_and_commands(stock, write, first):
    events = life("7.0", submitted(), held(), removed()) + life("8.0", *first, started(), held(OVER_MEMORY, 34, 102))
    diagnosis = stock.diagnose(write(events))
    assert told(diagnosis) == ("match", {MEMORY: ["8.0"]}, {INPUT: ["7.0"]})
    assert "condor_release 8.0" in " ".join(diagnosis.matches[0].fix)


@event_formats
def test_a_failure_of_an_earlier_submission_does_not_rule_out_clean(stock, write):
    events = life("7.0", submitted(), started(), exited(3)) + life("8.0", submitted(), started(), exited(0))
    assert told(stock.diagnose(write(events))) == ("clean", {}, {"job-exit-nonzero": ["7.0"]})


@event_formats
def test_an_id_that_is_used_again_starts_a_new_life(stock, write):
    events = life("1.0", submitted(), started(), exited(3), submitted(), held())
    assert told(stock.diagnose(write(events))) == ("match", {INPUT: ["1.0"]}, {"job-exit-nonzero": ["1.0"]})


@event_formats
def test_a_late_job_of_the_same_cluster_is_no_new_submission(stock, write):
    events = life("7.0", submitted(), started(), exited(3)) + life("7.1", submitted(), started(), exited(0))
    assert told(stock.diagnose(write(events))) == ("match", {"job-exit-nonzero": ["7.0"]}, {})


def test_in_a_pools_own_log_other_submissions_change_nothing(stock):
    header = "008 (000.000.000) 2026-03-04 09:00:00 Global JobLog: ctime=1772614800 sequence=1\n...\n"
    events = life("7.0", submitted(), started(), exited(3)) + life("8.0", submitted(), started(), exited(0))
    assert told(stock.diagnose(header + classic(events)))[1] == {"job-exit-nonzero": ["7.0"]}


@event_formats
def test_in_a_dag_each_nodes_last_attempt_counts(stock, write):
    events = [
        *life("7.0", submitted("fit"), started(), exited(3)),
        *life("8.0", submitted("plot"), started(), exited(4)),
        *life("9.0", submitted("fit"), started(), exited(0)),
    ]
    assert told(stock.diagnose(write(events))) == (
        "match",
        {"job-exit-nonzero": ["8.0"]},
        {"job-exit-nonzero": ["7.0"]},
    )


@every_format
def test_two_jobs_with_two_faults_have_both(stock, write):
    events = life("7.0", started(), held(OVER_MEMORY, 34, 102)) + life("7.1", started(), held(OUTPUT_MISSING, 12))
    assert told(stock.diagnose(write(events))) == ("match", {MEMORY: ["7.0"], OUTPUT: ["7.1"]}, {})


@every_format
def test_the_fault_of_most_jobs_comes_first_and_the_rest_are_counted(stock, write):
    events = life("7.0", held()) + life("7.1", removed())
    events += [event for proc in range(3) for event in life(f"6.{proc}", held("The ledger has no vouchers", 26, 0))]
    diagnosis = stock.diagnose(write(events), top=2)
    assert [match.id for match in diagnosis.matches] == ["site-hold-policy", INPUT]
    assert (diagnosis.omitted, "no vouchers" in diagnosis.matches[0].evidence[0].text) == (1, True)


def test_two_faults_that_explain_each_other_leave_one(stock):
    log = "".join(f"03/04/26 10:00:00 slot1: State change: {knob} is TRUE\n" for knob in ("PREEMPT", "WANT_HOLD"))
    assert stock.diagnose(log).verdict == "match"


@every_format
@pytest.mark.parametrize("subcode", [102, 103])
def test_the_words_of_a_reason_decide_against_a_sites_subcode(stock, write, subcode):
    diagnosis = stock.diagnose(write(life("7.0", held("disk usage exceeded request_disk", 21, subcode))))
    assert told(diagnosis) == ("match", {"disk-limit-exceeded": ["7.0"]}, {})


@every_format
def test_the_words_of_a_reason_decide_against_any_code(stock, write):
    diagnosis = stock.diagnose(write(life("7.0", held("disk usage exceeded request_disk", 34, 102))))
    assert told(diagnosis)[1] == {"disk-limit-exceeded": ["7.0"]}


@every_format
@pytest.mark.parametrize(
    ("stderr", "case", "quoted"),
    [
        (NO_MODULE, "job-python-package-missing", "lmfit"),
        (BUG, "job-program-error", "ZeroDivisionError"),
        ("", "job-stderr-empty", "job.err"),
    ],
)
def test_a_failed_jobs_stderr_comes_before_its_exit_status(stock, write, stderr, case, quoted):
    diagnosis = stock.diagnose({"job.log": write(life("7.0", started(), exited(1))), "job.err": stderr})
    assert told(diagnosis) == ("match", {case: ["7.0"]}, {})
    assert quoted in diagnosis.matches[0].cause


@every_format
def test_exit_0_with_warnings_is_clean(stock, write):
    stderr = "fit.py:3: DeprecationWarning: mean is deprecated\nERROR: retrying, connection failed\nfitted\n"
    log = write(life("7.0", started(), exited(0)))
    assert told(stock.diagnose({"job.log": log, "job.err": stderr})) == ("clean", {}, {})


@every_format
@pytest.mark.parametrize(
    ("stderr", "case"), [(NO_MODULE, "job-python-package-missing"), (BUG, "job-failure-swallowed")]
)
def test_a_fatal_ending_behind_exit_0_is_hedged(stock, write, stderr, case):
    log = write(life("7.0", started(), exited(0)))
    assert told(stock.diagnose({"job.log": log, "job.err": stderr})) == ("possible", {case: ["7.0"]}, {})
    went_on = stderr + "".join(f"step {step} done\n" for step in range(50))
    assert stock.diagnose({"job.log": log, "job.err": went_on}).verdict == "clean"


def test_a_crash_explains_a_missing_output_file_but_not_a_memory_hold(stock):
    logs = [classic(life("7.0", started(), hold)) for hold in (held(OUTPUT_MISSING, 12), held(OVER_MEMORY, 34, 102))]
    answers = [list(told(stock.diagnose({"job.log": log, "job.err": BUG}))[1]) for log in logs]
    assert answers == [["job-program-error"], [MEMORY]]


def test_a_stderr_that_was_not_kept_is_said_to_be_lost(stock):
    ad = long_ads(life("7.0", started(), exited(1))) + 'Err = "/dev/null"\n'
    assert told(stock.diagnose(ad))[1] == {"job-stderr-not-kept": ["7.0"]}


def test_an_ad_and_a_log_of_one_job_tell_one_life(stock):
    events = life("7.0", submitted(), held(), released(), started(), exited(0))
    assert told(stock.diagnose({"q.txt": long_ads(events[:2]), "job.log": classic(events)}))[:2] == ("clean", {})
    assert told(stock.diagnose({"q.txt": long_ads(events), "job.log": classic(events[:2])}))[:2] == ("clean", {})
    both = stock.diagnose({"q.txt": long_ads(events[:2]), "job.log": classic(events[:2])})
    assert told(both) == ("match", {INPUT: ["7.0"]}, {})


def random_life(job, chance):
    holds = [held(), held(OUTPUT_MISSING, 12), held(OVER_MEMORY, 34, 102), held("The ledger has no vouchers", 26, 0)]
    events = []
    for _ in range(chance.randrange(3)):
        events += [started(), *chance.choice([[chance.choice(holds), released()], [crashed_and_retried()]])]
    hold = chance.choice(holds)
    endings = [[], [exited(0)], [exited(1)], [exited(127)], [hold], [hold, removed()], [hold, released()], [removed()]]
    return life(job, *events, started(), *chance.choice(endings))


def answer_for(job, diagnosis):
    return [{match.id for match in matches if job in match.jobs} for matches in (diagnosis.matches, diagnosis.earlier)]


@pytest.mark.parametrize("seed", range(60))
def test_interleaving_two_jobs_changes_neither_answer_and_loses_no_fault(stock, seed):
    chance = random.Random(seed)
    write = chance.choice(EVENT_FORMATS)
    lives = {job: random_life(job, chance) for job in ("7.0", "7.1")}
    turns = [job for job, events in lives.items() for _ in events]
    chance.shuffle(turns)
    waiting = {job: iter(events) for job, events in lives.items()}
    together = stock.diagnose(write([next(waiting[job]) for job in turns]), top=20)
    for job, events in lives.items():
        assert answer_for(job, together) == answer_for(job, stock.diagnose(write(events), top=20))
        ends_badly = events[-1][1].number in (9, 12, 13) or events[-1][1].ad.get("ReturnValue")
        assert answer_for(job, together)[0] or not ends_badly
