import json

import pytest

from tests.kb.investigate.folders import NO_MODULE, ran, write


@pytest.fixture(autouse=True)
def job_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"a.log": ran("7.0"), "a.err": NO_MODULE, "ok/b.log": ran("8.0", 0)}))
    monkeypatch.setenv("PATH", "")


def test_the_exit_status_is_that_of_match(run):
    assert [run("why", target).status for target in ("a.log", "ok", "absent.log")] == [0, 1, 2]


def test_a_saved_bundle_gets_the_same_json(run):
    status, out, err = run("why", "a.log", "--json", "--bundle", "ticket.zip")
    assert (status, json.loads(out)["read"]) == (0, ["a.log", "a.err"])
    assert err.startswith("Saved ticket.zip.")
    assert run("why", "ticket.zip", "--json").out == out


def test_a_reply_quotes_the_deciding_line(run):
    assert "No module named 'gridfit'" in run("why", "a.log", "--reply").out


@pytest.mark.parametrize(("target", "hint"), [("4711.0", "`condor-kb why 4711.0`"), ("ok", "`condor-kb why`")])
def test_match_points_to_why(run, target, hint):
    status, _, err = run("match", target)
    assert (status, hint in err) == (2, True)
