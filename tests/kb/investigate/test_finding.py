"""Each job gets its own stderr, however its folder is laid out, and never another job's."""

import pytest

from kb.errors import BadInput
from kb.investigate.gather import gather
from tests.kb.investigate.folders import NO_MODULE, ad, cluster_ran, event, ran, started, submit_file, submitted, write

ONE, TWO = ran("4711.0"), cluster_ran(4711, [0, 1])


def stderr_of(folder, files, *targets):
    write(folder, {name: text or f"written to {name}\n" for name, text in files.items()})
    return {job: each.name for each in gather(targets).documents if each.kind == "stderr" for job in each.jobs}


LAYOUTS = {
    "submit file beside the log": (
        {"a.log": ONE, "a.err": "", "other.txt": "", "x.jdl": submit_file("log = a.log", "error = other.txt")},
        {"4711.0": "other.txt"},
    ),
    "submit file above, stderr in its own folder": (
        {
            "log/z.log": TWO,
            "error/z.0": "",
            "error/z.1": "",
            "z.job": submit_file("log = log/z.log", "error = error/z.$(Process)", queue="queue 2"),
        },
        {"4711.0": "error/z.0", "4711.1": "error/z.1"},
    ),
    "submitted from above its own folder": (
        {"logs/a.log": ONE, "e/b": "", "condor/a.sub": submit_file("log = logs/a.log", "error = e/b")},
        {"4711.0": "e/b"},
    ),
    "initialdir for each job": (
        {"r0/a.log": ONE, "r0/b": "", "a.sub": submit_file("initialdir = r$(Process)", "log = a.log", "error = b")},
        {"4711.0": "r0/b"},
    ),
    "absolute paths of another machine": (
        {"l/a.log": ONE, "e/b": "", "a.sub": submit_file("log = /home/ada/l/a.log", "error = /home/ada/e/b")},
        {"4711.0": "e/b"},
    ),
    "a variable that only the log's name shows": (
        {
            "liver.log": ONE,
            "says-liver": "",
            "says-heart": "",
            "a.sub": submit_file("log = $(x).log", "error = says-$(x)", queue="queue x matching *.csv"),
        },
        {"4711.0": "says-liver"},
    ),
    "log folder renamed": (
        {"old/a.log": ONE, "old/b": "", "a.sub": submit_file("log = logs/a.log", "error = logs/b")},
        {"4711.0": "old/b"},
    ),
    "only a stem": ({"a.log": ONE, "a.err.log": "", "b.err": ""}, {"4711.0": "a.err.log"}),
    "stem and proc": ({"condor.log": TWO, "err.0": "", "err.1": ""}, {"4711.0": "err.0", "4711.1": "err.1"}),
    "only the numbers": (
        {"log/all.log": TWO, "error/x_4711_1.txt": "", "error/x_4712_1.txt": ""},
        {"4711.1": "error/x_4711_1.txt"},
    ),
    "the only stderr beside the only log": ({"a.log": ONE, "b.err": ""}, {"4711.0": "b.err"}),
    "one stderr and two logs": ({"a.log": ONE, "c.log": ran("9.0"), "b.err": ""}, {}),
    "moved out of the folder that the submit file names": (
        {"a.log": ONE, "a.err": "", "a.sub": submit_file("log = a.log", "error = errors/a.err")},
        {"4711.0": "a.err"},
    ),
    "the named file has not come back": (
        {"a.log": ONE, "a.err": "", "a.sub": submit_file("log = a.log", "error = b.err")},
        {},
    ),
    "a stem that several jobs could have": ({"a.log": TWO, "a.err": ""}, {}),
    "the submit file keeps none": ({"a.log": ONE, "a.err": "", "a.sub": submit_file("log = a.log")}, {}),
    "a neighbour's submit file": (
        {"one/a.log": ONE, "two/b": "", "one/b": "", "two/a.sub": submit_file("log = a.log", "error = b")},
        {},
    ),
    "two submit files that both fit": (
        {"a.log": ONE, "b": "", "c": ""} | {f"{x}.sub": submit_file("log = a.log", f"error = {x}") for x in "bc"},
        {},
    ),
    "all jobs write one file": (
        {"a.log": TWO, "b": "", "a.sub": submit_file("log = a.log", "error = b", queue="queue 2")},
        {"4711.1": "b"},
    ),
    "a later submission to the same log": ({"a.log": ran("7.0") + ran("8.0", minute=5), "a.err": ""}, {"8.0": "a.err"}),
    "the later job has not ended": (
        {"a.log": ran("7.0") + submitted("8.0", 5) + started("8.0", 6), "a.err": ""},
        {},
    ),
    "a later submission with its own log": (
        {
            "a.7.log": ran("7.0"),
            "a.8.log": ran("8.0", minute=5),
            "b": "",
            "a.sub": submit_file("log = a.$(Cluster).log", "error = b"),
        },
        {},
    ),
}


@pytest.mark.parametrize(("files", "expected"), LAYOUTS.values(), ids=LAYOUTS)
def test_the_stderr_of_a_log(folder, files, expected):
    assert stderr_of(folder, files, next(iter(files))) == expected


def test_a_saved_ad_names_the_stderr_of_a_moved_folder(folder):
    saved = ad("4711.0", ExitCode=1, Iwd="/home/ada/run", Err="e/b", UserLog="/home/ada/run/a.log")
    assert stderr_of(folder, {"history.txt": saved, "a.log": ONE, "a.err": "", "e/b": ""}, ".") == {"4711.0": "e/b"}


@pytest.mark.parametrize("target", [".", "a.sub"])
def test_of_a_series_of_logs_the_latest_submission_counts(why, target):
    files = {"a.7.log": ran("7.0"), "a.7.err": NO_MODULE, "a.8.log": ran("8.0", 0, minute=5), "a.8.err": ""}
    answer = why(files | {"a.sub": submit_file("log = a.$(Cluster).log", "error = a.$(Cluster).err")}, target)
    assert answer.verdict == "clean"
    assert "1 of these logs are of earlier submissions" in answer.skipped[0].reason


def test_a_folder_s_other_text_files_are_not_judged(why):
    answer = why({"a.log": ran("7.0", 0), "notes.txt": "Job was held.\nCode 13 Subcode 2\n"}, ".")
    assert answer.verdict == "clean"


def test_a_job_id_is_found_in_the_current_folder_without_htcondor(why):
    answer = why({"a.log": TWO, "a.1.err": NO_MODULE}, "4711.1")
    assert (answer.matches[0].id, answer.matches[0].jobs) == ("job-python-package-missing", ["4711.1"])
    assert "not installed" in answer.skipped[0].reason


@pytest.mark.parametrize(
    ("targets", "message"),
    [
        (["absent.log"], "cannot read absent.log: no such file"),
        (["ada"], "cannot read ada: no such file.* another user's jobs"),
        (["."], "holds no event log"),
        (["4711.0"], "cannot find job 4711.0.*not installed"),
        (["work.dag"], "has not been run"),
        (["empty.log"], "is empty"),
        ([], "cannot ask for your jobs"),
    ],
)
def test_a_target_with_nothing_to_read_is_an_error(why, targets, message):
    with pytest.raises(BadInput, match=message):
        why({"work.dag": "JOB a a.sub\n", "empty.log": ""}, *targets)


def test_one_bad_target_among_others_is_skipped(why):
    answer = why({"a.log": ONE, "a.err": NO_MODULE}, "absent.log", "a.log")
    assert (answer.verdict, [each.file for each in answer.skipped]) == ("match", ["absent.log"])
    assert answer.read == ["a.log", "a.err"]


def test_a_large_cluster_keeps_each_job_s_cause_and_its_line_numbers(why):
    codes = [proc % 3 for proc in range(300)]
    padding = event(6, "7.0", 1, "Image size of job updated: 30760" + "\n\t23  -  MemoryUsage of job (MB)" * 40) * 1700
    endings = ["done", NO_MODULE, "cat: in.txt: No such file or directory"]
    files = {f"a.{proc}.err": f"sample {proc}\n{endings[code]}" for proc, code in enumerate(codes)}
    log = padding + cluster_ran(7, codes)
    answer = why(files | {"a.log": log}, "a.log")
    assert {match.id: len(match.jobs) for match in answer.matches} == {
        "job-python-package-missing": 100,
        "job-file-not-found": 100,
    }
    quoted = answer.matches[0].evidence[-1]
    assert log.split("\n")[quoted.line - 1] == quoted.text
    assert len(gather(["a.log"]).documents) < 60


def test_the_answer_does_not_send_its_reader_to_why(why, stock):
    assert "condor-kb why" in stock.diagnose(ONE).matches[0].fix[0]
    first_step = why({"a.log": ONE}, "a.log").matches[0].fix[0]
    assert first_step.startswith("Read the files") and "condor-kb why" not in first_step


@pytest.mark.parametrize(("stdout", "is_kept"), [("mean = 4.2\n", False), (NO_MODULE, True)])
def test_the_stdout_of_a_job_that_exited_0_is_kept_only_if_it_ends_in_a_crash(folder, stdout, is_kept):
    write(folder, {"a.log": ran("7.0", 0), "a.out": stdout})
    assert any(each.kind == "stdout" for each in gather(["a.log"]).documents) == is_kept


def test_each_stderr_goes_with_the_log_of_its_name(stock):
    files = {"a.log": ran("7.0"), "b.log": ran("8.0"), "a.err": NO_MODULE, "b.err": "MemoryError\n"}
    jobs = {match.evidence[0].file: match.jobs for match in stock.diagnose(files).matches}
    assert jobs == {"a.err": ["7.0"], "b.err": ["8.0"]}


def test_but_not_with_that_of_another_folder(stock):
    files = {"a/job.log": ran("7.0", 0), "b/run.log": ran("8.0"), "b/job.err": NO_MODULE}
    assert stock.diagnose(files).matches[0].jobs == ["8.0"]
