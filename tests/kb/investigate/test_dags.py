"""What a DAG's files add to an answer."""

import pytest

from tests.kb.investigate.folders import (
    MISSING_INPUT,
    NO_MODULE,
    TRACEBACK,
    event,
    held,
    ran,
    started,
    submit_file,
    submitted,
)


def test_a_script_that_cannot_start_is_named(stock):
    lines = [
        'Create_Process: Cannot access specified executable "stage.sh": errno = 13 (Permission denied)',
        "Error: Failed to execute PRE for Node fit",
    ]
    answer = stock.diagnose(dagman_out("work.dag", *lines))
    assert "`stage.sh`" in answer.matches[0].cause
    assert answer.unexplained == []


def dagman_out(name, *lines):
    start = ["** condor_scheduniv_exec.1.0 (CONDOR_DAGMAN) STARTING UP", f"DAG Input file is {name}"]
    end = [
        "Of 3 nodes total:",
        "    1       0        0       0       0          0        1        1",
        f"Writing Rescue DAG to {name}.rescue001...",
        "**** condor_dagman (condor_DAGMAN) pid 386 EXITING WITH STATUS 1",
    ]
    return "".join(f"03/14/26 09:10:00 {line}\n" for line in (*start, *lines, *end))


NESTED = {
    "work.dag": "SUBDAG EXTERNAL analysis inner.dag DIR sub\nJOB report a.sub\nPARENT analysis CHILD report\n",
    "work.dag.dagman.out": dagman_out("work.dag", "Node analysis job proc (2.0.0) failed with status 1."),
    "work.dag.nodes.log": ran("2.0", node="analysis"),
    "sub/inner.dag": 'JOB fit a.sub\nJOB plot a.sub\nVARS ALL_NODES step="$(JOB)"\nPARENT fit CHILD plot\n',
    "sub/inner.dag.dagman.out": dagman_out(
        "inner.dag",
        "Node fit job proc (3.0.0) failed with signal 11.",
        "Retrying node fit (retry #1 of 1)...",
        "Node fit job proc (4.0.0) failed with status 1.",
    ),
    "sub/inner.dag.nodes.log": ran("3.0", 139, node="fit") + ran("4.0", minute=5, node="fit"),
    "sub/a.sub": submit_file("error = $(step).$(RETRY).err"),
    "sub/fit.0.err": "Segmentation fault\n",
    "sub/fit.1.err": NO_MODULE,
}


@pytest.mark.parametrize("target", [".", "work.dag", "work.dag.dagman.out", "work.dag.nodes.log"])
def test_a_dag_leads_through_sub_dag_and_retry_to_the_node_s_own_cause(why, target):
    (match,) = why(NESTED, target).matches
    assert (match.id, match.jobs) == ("job-python-package-missing", ["4.0"])
    for words in ("node fit", "inner.dag, which is node analysis", "1 of 3", "plot, report", "work.dag.rescue001"):
        assert words in match.cause
    assert "`condor_submit_dag work.dag`" in match.fix[-1]
    assert not any(step.startswith("Resubmit") for step in match.fix)


def test_a_pasted_dagman_out_is_not_blamed_for_a_try_that_was_made_good(stock):
    lines = [
        "PRE Script of Node split failed with status 1",
        "Retrying node split (retry #1 of 2)...",
        "Node split job proc (3.0.0) completed successfully.",
        "Node fit job proc (4.0.0) failed with status 1.",
        "Retrying node fit (retry #1 of 2)...",
        "Node fit job proc (5.0.0) failed with status 1.",
    ]
    (match,) = stock.diagnose(dagman_out("work.dag", *lines)).matches
    assert (match.id, match.jobs) == ("dag-node-failed", ["5.0"])


def one_node(log, *lines):
    return {
        "work.dag": "JOB fit a.sub\n",
        "work.dag.dagman.out": dagman_out("work.dag", *lines),
        "work.dag.nodes.log": log,
        "a.sub": submit_file("error = $(Process).err"),
        "0.err": TRACEBACK.format("ZeroDivisionError: division by zero"),
    }


def test_a_job_that_dagman_removed_for_another_s_failure_is_no_fault(why):
    log = submitted("3.1", node="fit") + ran("3.0", node="fit")
    log += event(9, "3.1", 3, "Job was aborted.\n\tNode Error: DAG node fit (3.0.0) got ULOG_JOB_TERMINATED event.")
    lines = ["Node fit job proc (3.0.0) failed with status 1.", "Event: ULOG_JOB_ABORTED for HTCondor Node fit (3.1.0)"]
    assert [match.jobs for match in why(one_node(log, *lines), ".").matches] == [["3.0"]]


@pytest.mark.parametrize(("code", "case"), [(1, "job-program-error"), (0, "dag-post-script-failed")])
def test_a_post_script_is_blamed_only_if_the_job_succeeded(why, code, case):
    ending = "failed with status 1" if code else "completed successfully"
    lines = [f"Node fit job proc (3.0.0) {ending}.", "POST Script of node fit failed with status 1"]
    script_event = event(16, "3.0", 3, "POST Script terminated.\n\t(1) Normal termination (return value 1)")
    files = one_node(ran("3.0", code, node="fit") + script_event, *lines) | ({} if code else {"0.err": ""})
    (match,) = why(files, ".").matches
    assert (match.id, "DAG node fit failed" in match.cause) == (case, True)


def test_a_failure_that_a_post_script_accepted_is_mentioned(why):
    lines = ["Node fit job proc (3.0.0) failed with status 1.", "POST Script of node fit completed successfully."]
    files = one_node(ran("3.0", node="fit"), *lines)
    answer = why(files | {"work.dag.dagman.out": files["work.dag.dagman.out"].replace("STATUS 1", "STATUS 0")}, ".")
    assert (answer.matches, [one.file for one in answer.skipped]) == ([], ["job 3.0"])


def test_a_variable_that_another_node_sets_is_mended_in_the_dag_file(why):
    files = one_node(ran("3.0", node="fit"), "Node fit job proc (3.0.0) failed with status 1.") | {
        "work.dag": 'JOB fit a.sub\nJOB other a.sub\nVARS fit rat="1"\nVARS other rate="2"\n',
        "a.sub": submit_file("error = $(Process).err", "arguments = $(rate)"),
    }
    match = next(match for match in why(files, ".").matches if match.id == "submit-macro-undefined")
    assert ("VARS fit rate=" in match.fix[0], "probably meant" in match.cause) == (True, False)


def test_resuming_is_said_once(stock):
    lines = [
        "Node fit job proc (3.0.0) completed successfully.",
        'Create_Process: Cannot access specified executable "check.sh": errno = 13 (Permission denied)',
        "Error: Failed to execute POST for Node fit",
        "POST Script of node fit failed with status 1",
    ]
    match = stock.diagnose(dagman_out("work.dag", *lines)).matches[0]
    assert (match.id, sum("condor_submit_dag" in step for step in match.fix)) == ("dag-script-cannot-start", 1)


def test_a_parent_that_hid_its_crash_is_named_for_the_node_that_misses_its_output(why):
    log = (
        ran("3.0", 0, node="fit")
        + submitted("4.0", 5, "plot")
        + held("4.0", MISSING_INPUT.format("/r/fit.csv"), minute=6)
    )
    lines = ["Node fit job proc (3.0.0) completed successfully.", "Event: ULOG_JOB_HELD for HTCondor Node plot (4.0.0)"]
    files = one_node(log, *lines) | {"work.dag": "JOB fit a.sub\nJOB plot b.sub\nPARENT fit CHILD plot\n"}
    assert "parent fit, which counts as done although its stderr ends with `ZeroDiv" in why(files, ".").matches[0].cause


def test_an_idle_node_is_named(why):
    files = one_node(submitted("3.0", node="fit"), "Event: ULOG_SUBMIT for HTCondor Node fit (3.0.0)")
    first = why(files | {"a.sub": submit_file("request_mem = 2048")}, ".").matches[0]
    assert (first.id, "It is DAG node fit" in first.cause) == ("submit-command-misspelt", True)


def test_a_running_dag_s_unused_variable_is_no_fault(why):
    lines = [
        "Submit warning: Submit:0:the line 'seed = 3' was unused by DAGMAN. Is it a typo?",
        "Event: ULOG_EXECUTE for HTCondor Node fit (3.0.0) {03/14/26 09:00:00}",
    ]
    files = one_node(submitted("3.0", node="fit") + started("3.0")) | {"0.err": ""}
    files["work.dag.dagman.out"] = "".join(f"03/14/26 09:10:00 {line}\n" for line in lines)
    assert why(files, ".").verdict == "clean"


@pytest.mark.parametrize(
    "changes",
    [
        {"work.dag": "JOB fit /home/ada/run/a.sub\n", "a.sub": submit_file("error = /home/ada/run/logs/0.err")},
        {"work.dag": "JOB fit gone.sub\n", "logs/fit.err": NO_MODULE},
    ],
    ids=["copied from another machine", "without its submit file"],
)
def test_an_untidy_dag_folder_still_leads_to_the_node_s_stderr(why, changes):
    files = one_node(ran("3.0", node="fit"), "Node fit job proc (3.0.0) failed with status 1.")
    assert why(files | {"logs/0.err": NO_MODULE} | changes, "work.dag").matches[0].id == "job-python-package-missing"
