from kb.parsing.dag import parse_dag
from kb.parsing.dagman_out import parse_dagman_out

FILES = {
    "more.dag": "JOB plot plot.sub\nINCLUDE more.dag",
    "parts/pair.dag": "JOB a a.sub DIR one\nJOB b b.sub\nPARENT a CHILD b",
}
DAG = """\
VARS split input="a \\"b\\"" Seed = "7"
Job split split.sub
SPLICE pair pair.dag DIR parts
SUBDAG EXTERNAL inner inner.dag DIR sub
JOB merge {
    error = merge.err
}
SUBMIT-DESCRIPTION shared @=end
    error = shared.err
@end
FINAL tidy shared
INCLUDE more.dag
VARS ALL_NODES site="here"
RETRY split 3
SCRIPT DEBUG check.out ALL POST merge check.sh $RETURN
PARENT split CHILD pair inner
PARENT pair CHILD merge
PARENT merge CHILD plot
"""


def test_a_dag_is_read_through_splices_and_includes():
    dag = parse_dag(DAG, lambda name: (name, FILES[name]))
    nodes = dag.nodes
    assert nodes["split"].variables == {"input": 'a "b"', "seed": "7", "site": "here"}
    assert (nodes["pair+a"].folder, nodes["pair+b"].folder) == ("parts/one", "parts")
    assert (nodes["inner"].is_subdag, nodes["inner"].file, nodes["inner"].folder) == (True, "inner.dag", "sub")
    assert (nodes["merge"].inline, nodes["tidy"].inline) == ("error = merge.err", "error = shared.err")
    assert nodes["merge"].script_logs == ["check.out"]
    assert dag.descendants(["pair+a"]) == ["merge", "plot", "pair+b"]
    assert dag.descendants(["inner"]) == []


def run_of(*lines):
    return parse_dagman_out("".join(f"03/14/26 09:00:00 {line}\n" for line in lines))


def test_only_the_last_try_of_the_last_run_counts():
    run = run_of(
        "** condor_scheduniv_exec.1.0 (CONDOR_DAGMAN) STARTING UP",
        "Node old job proc (2.0.0) failed with status 1.",
        "** condor_scheduniv_exec.3.0 (CONDOR_DAGMAN) STARTING UP",
        "Node fit job proc (4.0.0) failed with status 1.",
        "Retrying node fit (retry #1 of 1)...",
        "Node fit job proc (5.0.0) failed with signal 11.",
        "Node fit job proc (5.1.0) completed successfully.",
        "Of 3 nodes total:",
        "    1       0        0       0       0          0        1        1",
        "Writing Rescue DAG to work.dag.rescue002...",
        "**** condor_dagman (condor_DAGMAN) pid 386 EXITING WITH STATUS 1",
    )
    (fit,) = run.nodes.values()
    assert (fit.name, fit.state, list(fit.jobs), fit.retries, fit.line) == ("fit", "failed", ["5.0", "5.1"], 1, 6)
    assert (run.done, run.total, run.rescue_file, run.exit_status) == (1, 3, "work.dag.rescue002", 1)


def test_a_post_script_decides_and_a_release_ends_a_hold():
    run = run_of(
        "Node a job proc (4.0.0) failed with status 1.",
        "POST Script of node a completed successfully.",
        "Node b job proc (5.0.0) completed successfully.",
        "POST Script of node b failed with status 2",
        "Event: ULOG_JOB_HELD for HTCondor Node c (6.0.0) {03/14/26 09:00:00}",
        "Event: ULOG_JOB_HELD for HTCondor Node d (7.0.0) {03/14/26 09:00:00}",
        "Event: ULOG_JOB_RELEASED for HTCondor Node d (7.0.0) {03/14/26 09:00:00}",
    )
    assert [node.state for node in run.nodes.values()] == ["done", "failed", "held", "queued"]
    assert run.nodes["b"].failed_script == "POST"
