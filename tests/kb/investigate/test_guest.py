"""`why` is a guest on a shared machine."""

import getpass
import os
import time

import pytest

from kb.errors import BadInput
from kb.investigate import tools as tools_module
from kb.investigate.gather import gather
from tests.kb.investigate.folders import NO_MODULE, ad, ran, submit_file, submitted, write

ME = getpass.getuser()
LOGGED = {"a.log": ran("7.0"), "a.sub": submit_file("log = a.log", "error = a.err")}


def failed(folder, job="7.0", **attributes):
    return ad(job, **{"ExitCode": 1, "Owner": ME, "Iwd": folder, "Err": "a.err"} | attributes)


def test_a_job_is_found_in_the_history(why, tools, folder):
    calls = tools(condor_history=failed(folder))
    answer = why({"a.err": NO_MODULE}, "7.0", name="ap2", pool="cm.example.org")
    assert answer.matches[0].id == "job-python-package-missing"
    assert [call.split()[:5] for call in calls()] == [
        [tool, "-pool", "cm.example.org", "-name", "ap2"] for tool in ("condor_q", "condor_history")
    ]
    assert [entry.split()[0] for entry in answer.read] == ["condor_q", "condor_history", "a.err"]


def test_the_number_of_queries_does_not_grow_with_the_jobs(tools, folder):
    counts = []
    for size in (150, 1500):
        calls = tools(condor_history="".join(failed(folder, f"7.{proc}") for proc in range(size)))
        assert len(gather(["7"]).asked) == size
        counts.append(len(calls()))
    assert counts[0] == counts[1]


def test_a_tool_that_hangs_is_named_and_the_rest_answers(why, tools, folder, monkeypatch):
    monkeypatch.setattr(tools_module, "TOOL_SECONDS", 1)
    tools({"condor_q": "sleep 600"}, condor_history=failed(folder))
    answer = why({"a.err": NO_MODULE}, "7.0")
    assert answer.matches[0].id == "job-python-package-missing"
    assert [(each.file.split()[0], each.reason[:23]) for each in answer.skipped] == [
        ("condor_q", "it gave no whole answer")
    ]


def test_a_tool_that_never_stops_printing_is_cut_off(tools, monkeypatch):
    monkeypatch.setattr(tools_module, "MOST_OUTPUT", 1 << 20)
    tools({"condor_history": "yes"})
    with pytest.raises(BadInput, match="only the first 1 MB"):
        gather(["7.0"])


def test_a_tool_s_own_complaint_is_passed_on(tools):
    tools({"condor_q": "echo Failed to fetch ads >&2; exit 1"})
    with pytest.raises(BadInput, match="condor_q: Failed to fetch ads"):
        gather([])


def test_nothing_of_the_user_s_is_run(why, folder, monkeypatch):
    monkeypatch.setenv("PATH", ".")
    trap = "#!/bin/sh\n: > ran\n"
    write(folder, {"condor_q": trap, "run.sh": trap})
    for name in ("condor_q", "run.sh"):
        (folder / name).chmod(0o755)
    sub = submit_file("log = a.log", "include : ./run.sh |", queue="queue x from ./run.sh |")
    assert why({"a.log": ran("7.0"), "a.sub": sub}, "7.0", "a.sub").matches[0].jobs == ["7.0"]
    assert not (folder / "ran").exists()


def test_an_option_cannot_be_smuggled_in_as_a_name():
    with pytest.raises(BadInput, match="--name takes"):
        gather(["7.0"], "-global")


@pytest.mark.parametrize("make", [os.mkfifo, os.mkdir, lambda path: os.symlink("/dev/zero", path)])
def test_only_regular_files_are_read(why, folder, make):
    make(folder / "a.err")
    answer = why(LOGGED, "a.log")
    assert [(each.file, each.reason) for each in answer.skipped] == [("a.err", "not a regular file")]
    assert answer.matches[0].id == "job-exit-nonzero"


def test_of_a_huge_stderr_only_the_ends_are_read(why, folder):
    with open(folder / "a.err", "wb") as huge:
        huge.write(b"starting\n")
        huge.seek(2**33)  # a hole, which takes no room
        huge.write(b"\n" + NO_MODULE.encode())
    answer = why(LOGGED, "a.log")
    assert answer.matches[0].id == "job-python-package-missing"
    assert "only its start and its end were read" in answer.skipped[0].reason


@pytest.mark.parametrize("name", ["private.txt", "link", "closed/open.txt"])
def test_another_s_job_shows_only_what_its_owner_could_read(why, tools, folder, name):
    write(folder, {"private.txt": NO_MODULE, "closed/open.txt": NO_MODULE})
    (folder / "private.txt").chmod(0o600)
    (folder / "closed").chmod(0o700)
    (folder / "link").symlink_to("private.txt")
    tools(condor_history=failed(folder, Owner="nobody", Err=name))
    answer = why({}, "7.0")
    assert "gridfit" not in str(answer)
    assert (name, "the job's owner, nobody, may not read it") in [(each.file, each.reason) for each in answer.skipped]


def test_another_s_job_shows_what_everyone_may_read(why, tools):
    tools(condor_history=failed("/etc", Owner="nobody", Err="passwd"))
    assert "/etc/passwd" in why({}, "7.0").read


@pytest.mark.parametrize(("age", "reason"), [(-3600, "written after job 7.0 had ended"), (3600, "older than job 7.0")])
def test_a_stderr_from_another_time_is_not_the_job_s(why, tools, folder, age, reason):
    moment = int(time.time()) + age
    tools(condor_history=failed(folder, QDate=moment, EnteredCurrentStatus=moment))
    answer = why({"a.err": NO_MODULE}, "7.0")
    assert answer.matches[0].id == "job-exit-nonzero"
    assert reason in answer.skipped[0].reason


@pytest.mark.parametrize(("log", "is_taken"), [("a.log", True), ("other.log", False)])
def test_a_queued_job_counts_for_a_log_only_if_it_writes_that_log(tools, folder, log, is_taken):
    tools(condor_q=ad("7.0", JobStatus=2, Owner=ME, Iwd=folder, UserLog=folder / log))
    write(folder, {"a.log": submitted("7.0")})
    assert any(each.kind == "ads" for each in gather(["a.log"]).documents) == is_taken


def test_with_no_jobs_in_trouble_the_answer_is_clean(why, tools):
    tools()
    assert why({}).verdict == "clean"


def test_a_saved_ad_of_someone_else_does_not_reach_outside_its_folder(why, folder):
    write(folder.parent, {"private.txt": NO_MODULE}).chmod(0o700)
    answer = why({"history.txt": failed("/home/ada", Owner="nobody", Err="../private.txt")}, ".")
    assert "gridfit" not in str(answer)
    assert "may not read it" in answer.skipped[0].reason


def test_a_submit_file_that_was_changed_since_is_not_held_against_the_job(why, tools, folder):
    tools(condor_history=failed(folder, JobSubmitFile="a.sub", QDate=int(time.time()) - 3600))
    answer = why({"a.err": NO_MODULE, "a.sub": submit_file("argument = 3")}, "7.0")
    assert [match.id for match in answer.matches] == ["job-python-package-missing"]


def test_a_file_that_cannot_even_be_looked_up_is_named(why, tools, folder):
    tools(condor_history=failed(folder, Err="x" * 300))
    assert why({}, "7.0").skipped[0].reason == "file name too long"
