import json
import shlex
import sys

import pytest

from tests.ingest.mails import FIX, REASON, held, mail, mbox, question, resolved_thread

ID = "jobs-held-by-the-frobnicator"


@pytest.fixture
def ingest(run, tmp_path):
    def command(messages):
        (tmp_path / "list").write_bytes(mbox(messages))
        assert run("ingest", tmp_path / "list").status == 0

    return command


@pytest.fixture
def editor(monkeypatch, tmp_path):
    """An editor that replaces one text by another."""

    def use(old, new):
        code = (
            f"import sys, pathlib; p = pathlib.Path(sys.argv[1]); p.write_text(p.read_text().replace({old!r}, {new!r}))"
        )
        monkeypatch.setenv("VISUAL", shlex.join([sys.executable, "-c", code]))
        monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    return use


def test_from_a_thread_to_an_answer(run, ingest):
    ingest(resolved_thread())
    (draft,) = json.loads(run("drafts", "--json").out)
    assert (draft["id"], draft["basis"], draft["resolution"]) == (ID, "reported", "confirmed")
    assert run("drafts").out.split()[:2] == [ID, "confirmed"]
    assert f"`condor-kb approve {ID}`" in run("drafts", ID).out
    assert json.loads(run("approve", ID, "--json").out)["id"] == ID
    answer = json.loads(run("match", "--json", stdin=held(977, "gpu3.other.example.com")).out)
    assert (answer["verdict"], answer["matches"][0]["id"]) == ("match", ID)
    assert FIX in answer["matches"][0]["fix"][0]
    assert json.loads(run("drafts", "--json").out) == []


def test_an_unresolved_draft_is_approved_once_it_has_a_fix(run, ingest, editor):
    ingest([mail(1, question() + "\x1b[2J\u2028fix: x\x85")])
    assert "\x1b" not in run("drafts", ID).out
    assert run("approve", ID).status == 2
    editor("", "")
    assert run("edit", ID).out.startswith("Nothing was changed.")
    editor("fix: []", "fix: [Renew the voucher.]")
    assert json.loads(run("edit", ID, "--json").out)["edited"] == ["fix"]
    assert json.loads(run("approve", ID, "--json").out)["fix"] == ["Renew the voucher."]


def test_a_bad_edit_is_kept_in_a_file(run, ingest, editor):
    ingest(resolved_thread())
    editor("kind: cause", "kind: wrong")
    status, _, err = run("edit", ID)
    assert status == 2
    assert "kind: 'wrong' is not one of" in err
    assert "Your edit is kept in" in err


def test_merging_into_a_stock_case_shows_the_new_wording(run, ingest, knowledge):
    ingest(resolved_thread())
    _, out, err = run("merge", ID, knowledge.cases()[0].id)
    assert REASON in out
    assert err == ""


def test_a_rejection_can_be_taken_back(run, ingest):
    ingest(resolved_thread())
    assert run("reject", ID).out == f"Rejected {ID}.\n"
    assert "No drafts" in run("drafts").err
    assert json.loads(run("reject", ID, "--undo", "--json").out)["state"] == "open"


@pytest.mark.parametrize("command", ["drafts", "edit", "approve", "merge", "reject"])
def test_an_unknown_id_is_one_line(run, command):
    assert run(command, "nothing") == (2, "", "condor-kb: no draft has the id 'nothing'\n")
