import json
import sys

import pytest

from tests.ingest.mails import mbox, resolved_thread


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "mail").mkdir()
    (folder / "list").write_bytes(mbox(resolved_thread()))
    (folder / "notes").write_text("Buy milk.")
    return folder


def test_json_counts_and_names_what_was_skipped(run, folder):
    status, out, err = run("ingest", folder, "--json")
    report = json.loads(out)
    assert (status, err) == (0, "")
    assert [each["file"] for each in report.pop("skipped")] == [str(folder / "notes")]
    assert report == {"messages": 3, "duplicates": 0, "threads": 1, "passed_over": 0, "drafts": 1, "updated": []}


def test_the_summary_says_what_comes_next(run, folder):
    _, out, err = run("ingest", folder)
    assert out == "Read 3 messages in 1 thread.\nMade 1 new draft. Review with `condor-kb drafts`.\n"
    assert err.startswith(f"Skipped {folder / 'notes'}: it is not mail")
    assert run("ingest", folder).out.endswith("No new drafts.\n")


def test_a_terminal_gets_a_progress_bar(run, folder, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    _, out, err = run("ingest", folder, "--json")
    assert "Drafting" in err
    assert json.loads(out)["drafts"] == 1


@pytest.mark.parametrize(
    ("name", "cause"), [("gone", "no such file"), ("notes", "not mail"), ("empty", "found no mail")]
)
def test_input_without_mail_is_one_line_and_no_database(run, folder, db, name, cause):
    (folder / "empty").mkdir()
    status, out, err = run("ingest", folder / name)
    assert (status, out, err.count("\n"), db.exists()) == (2, "", 1, False)
    assert cause in err
