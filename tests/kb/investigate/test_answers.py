"""Which cause leads the answer of `why`, how sure it is, and what it quotes."""

import pytest

from service.answer import reply
from tests.joblogs import OUTPUT_MISSING
from tests.kb.investigate.folders import (
    MISSING_INPUT,
    NO_MODULE,
    TRACEBACK,
    ad,
    cluster_ran,
    event,
    exited,
    held,
    held_for,
    job,
    missed,
    ran,
    said,
    started,
    submitted,
)


def sent_back(code):
    evicted = f"Job was evicted.\n\t(0) Job terminated and was requeued\n\t(1) Normal termination (return value {code})"
    rule = "\n\tThe job attribute OnExitRemove expression 'ExitCode == 7' evaluated to FALSE"
    return submitted("7.0") + (started("7.0") + event(4, "7.0", 2, evicted + rule)) * 3


def test_a_hold_that_is_released_again_and_again_ends_with_how_to_stop_that(why):
    released = event(13, "7.0", 2, "Job was released.\n\tThe job attribute PeriodicRelease expression 'true' evaluated")
    files = held_for("in.csv")
    files["a.log"] += released + held("7.0", MISSING_INPUT.format("/home/ada/run/in.csv"), minute=3)
    assert "condor_rm 7.0" in why(files, ".").matches[0].fix[-1]


def test_a_rule_that_sends_back_a_job_that_succeeded_is_the_cause(why):
    answer = why(job() | {"a.log": sent_back(0)}, ".")
    assert [match.id for match in answer.matches] == ["job-rerun-after-success"]


def test_the_retries_of_a_job_that_failed_them_all_are_not_over(why):
    answer = why(job(stderr=NO_MODULE) | {"a.log": sent_back(1) + started("7.0") + exited("7.0", 1)}, ".")
    assert "failed in the end too" in answer.matches[0].cause
    assert answer.earlier == []


def test_a_job_in_a_loop_gets_its_file_named_and_is_submitted_once(why):
    log = sent_back(1)
    first = why(job(stderr=missed("in.csv")) | {"a.log": log, "in.csv": ""}, ".").matches[0]
    assert first.id == "job-file-not-transferred"
    assert [step[:14] for step in first.fix if "resubmit" in step.lower()] == ["Remove the job"]


@pytest.mark.parametrize(
    ("stderr", "verdict"), [("cannot reach the catalogue\n", "match"), ("cannot reach it\nstep 2\n", "possible")]
)
def test_an_error_is_sure_if_it_is_the_last_that_a_failed_job_said(why, stderr, verdict):
    assert why(job(code=3, stderr=stderr), ".").verdict == verdict


@pytest.mark.parametrize("ending", ["(1) Normal termination (return value 127)", "(0) Abnormal termination (signal 9)"])
@pytest.mark.parametrize("before", ["", ran("7.0", 0, node="fit")])
def test_the_end_of_a_post_script_is_not_the_job_s(stock, before, ending):
    answer = stock.diagnose(before + event(16, "7.0", 3, f"POST Script terminated.\n\t{ending}\n    DAG Node: fit"))
    assert ([match.id for match in answer.matches], answer.unexplained) == (["dag-post-script-failed"], [])
    assert ("The job itself exited 0" in answer.matches[0].cause) == bool(before)


def test_the_printed_answer_quotes_the_program_before_the_log(why):
    words = "terminate called after throwing an instance of 'std::out_of_range'\n"
    ads = ad("7.0", ExitCode=134, Iwd="/run", Err="a.err", UserLog="a.log")
    answer = why(job(code=134, stderr=words) | {"ads.txt": ads}, "a.log", "ads.txt")
    assert answer.matches[0].id == "job-aborted-itself"
    assert "std::out_of_range" in reply(answer)


def test_the_printed_answer_quotes_both_lines_of_one_error(why):
    lines = ["Traceback (most recent call last):", '  File "<frozen os>", line 709, in __getitem__', "KeyError: 'REF'"]
    assert "KeyError: 'REF'" in reply(why(job(stderr="\n".join(lines)), "."))


def test_a_pasted_dagman_out_names_the_held_node_and_its_job(stock):
    lines = [
        "Event: ULOG_EXECUTE for HTCondor Node split (3.0.0) {03/14/26 09:00:00}",
        "Event: ULOG_JOB_HELD for HTCondor Node fit (4.0.0) {03/14/26 09:00:00}",
        "  Hold reason: Failed to execute '/home/ada/fit': (errno=8: 'Exec format error')",
    ]
    first = stock.diagnose("".join(f"03/14/26 09:10:00 {line}\n" for line in lines)).matches[0]
    assert (first.id, first.jobs) == ("exec-format-error", ["4.0"])
    assert "node fit" in first.cause


LAUNCHED = (
    TRACEBACK.format("AttributeError: no layer called head")
    + TRACEBACK.format("torch.distributed.elastic.multiprocessing.errors.ChildFailedError: ")
    + "  rank : 1\n" * 40
)


@pytest.mark.parametrize("code", [0, 1])
def test_a_launcher_s_error_yields_to_that_of_its_program(why, code):
    assert "no layer called head" in why(job(code=code, stderr=LAUNCHED), ".").matches[0].cause


def test_the_first_of_a_run_of_errors_is_quoted(why):
    errors = "".join(f"fit.C:{line}:1: error: no member named {name}\n" for line, name in enumerate("abcdef"))
    assert "no member named a" in said(why(job(stderr=errors), ".").matches[0])


def test_what_is_left_of_a_shared_stderr_comes_before_bare_exits(why):
    files = job(stderr=NO_MODULE) | {"a.log": cluster_ran(7, [1, 1, 1])}
    assert [match.jobs for match in why(files, ".").matches] == [["7.2"], ["7.0", "7.1"]]


@pytest.mark.parametrize(
    ("outcomes", "words"),
    [
        ({"a": "1111", "b": "0000", "c": "0000"}, "4 of 4 jobs on a.example.org, and 0 of 8 elsewhere"),
        ({"a": "1100", "b": "1000", "c": "1100"}, "on 3 machines, and no one of them is to blame"),
        ({"a": "1111"}, None),
        ({"a": "11100000", "b": "00"}, None),
    ],
)
def test_a_machine_is_blamed_only_if_its_jobs_fail_more_than_others(why, outcomes, words):
    runs = list(enumerate((host, code) for host, codes in outcomes.items() for code in codes))
    log = "".join(
        submitted(f"7.{n}") + started(f"7.{n}", host=host) + exited(f"7.{n}", code) for n, (host, code) in runs
    )
    cause = why({"a.log": log}, "a.log").matches[0].cause
    assert words in cause if words else "blame" not in cause


@pytest.mark.parametrize(
    ("asked", "case"), [({}, "job-gpu-not-requested"), ({"RequestGPUs": 1}, "job-gpu-driver-too-old")]
)
def test_cuda_s_complaint_is_read_against_the_job_s_request(why, asked, case):
    saved = ad("7.0", ExitCode=1, Iwd="/home/ada", Err="a.err", RequestMemory=2048, **asked)
    stderr = TRACEBACK.format("RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version")
    answer = why({"history.txt": saved, "a.err": stderr}, ".")
    assert (answer.verdict, [match.id for match in answer.matches]) == ("match", [case])


def test_one_crash_comes_before_the_evictions_of_several_jobs(why):
    log = "".join(map(submitted, ["7.0", "7.1", "7.2"])) + started("7.0") + exited("7.0", 139)
    for minute in range(2, 12, 2):
        for name in ("7.1", "7.2"):
            log += started(name, minute) + event(4, name, minute + 1, "Job was evicted.\n\t(0) CPU times")
    assert [match.jobs for match in why({"a.log": log}, "a.log").matches] == [["7.0"], ["7.1", "7.2"]]


@pytest.mark.parametrize(
    ("reason", "code", "is_result"), [(OUTPUT_MISSING, 12, True), ("via condor_hold (by user ada)", 1, False)]
)
def test_a_hold_is_called_the_result_of_a_missing_file_only_if_it_is(why, reason, code, is_result):
    log = submitted("7.0") + started("7.0") + held("7.0", reason, code, minute=2)
    matches = why(job(stderr=missed("a.csv")) | {"a.log": log, "a.csv": ""}, ".").matches
    match = next(match for match in matches if match.id == "job-file-not-transferred")
    assert ("on hold as a result" in match.cause) == is_result
