import json
import sys

import pytest

REASON = (
    "Transfer output files failure at execution point slot1@wn7.example.org while sending files to access point ap1."
    " Details: reading from file /var/lib/condor/execute/dir_7/result.root: (errno 2) No such file or directory"
)
LISTING = " ID  OWNER  HELD_SINCE HOLD_REASON\n" + "".join(
    f"  12.{proc}  ada  3/14 09:{proc}0 {REASON}\n" for proc in range(4)
)
UNKNOWN = "03/14/26 09:00:00 ERROR: quibble lattice refused the zorple at 192.0.2.9\n"


def counts(done):
    return [(group["case"], group["count"]) for group in json.loads(done.out)["groups"]]


def test_json_has_the_promised_fields(run):
    done = run("scan", "-", "--json", stdin=LISTING)
    report = json.loads(done.out)
    assert (done.status, done.err, counts(done), report["skipped"]) == (0, "", [("output-file-missing", 4)], [])
    assert report["groups"][0]["example"] == {"file": "-", "line": 2, "text": LISTING.splitlines()[1].strip()}


def test_the_text_gives_the_count_the_note_and_a_constraint(run):
    out = run("scan", stdin=LISTING).out
    assert out.startswith("1 fault in 1 file, 4 jobs held.\n")
    assert "`condor-kb show output-file-missing`" in out
    assert "Note:     Confined to one user: ada." in out
    assert "Fix:      " in out
    assert "{" not in out
    assert "-constraint 'JobStatus == 5 && (ClusterId == 12 && ProcId >= 0 && ProcId <= 3)'`" in out
    assert "|█    █    █    █|" in out


def test_empty_input_is_warned_of(run):
    done = run("scan", "-", stdin="")
    assert (done.status, "the input is empty" in done.err) == (0, True)


@pytest.mark.parametrize(
    ("last", "period"),
    [
        ("03/14/26 09:00:00", "2026-03-14 09:00:00"),
        ("03/14/26 09:30:00", "2026-03-14 09:00:00 to 09:30:00"),
        ("03/15/26 09:30:00", "2026-03-14 09:00 to 2026-03-15 09:30"),
    ],
)
def test_the_period_fits_80_columns(run, last, period):
    out = run("scan", stdin=UNKNOWN * 3 + UNKNOWN.replace("03/14/26 09:00:00", last) * 3).out
    (row,) = [line for line in out.splitlines() if "When:" in line]
    assert (row.endswith(f" {period}"), len(row) <= 80) == (True, True)


def test_a_log_cannot_write_to_the_terminal(run):
    out = run("scan", stdin=UNKNOWN.replace("zorple", "\x1b]0;title\x07zorple") + " " * 200).out
    assert "No case: ERROR: quibble" in out
    assert "\x1b" not in out


def test_the_example_of_an_unexplained_error_is_ready_for_add(run):
    (group,) = json.loads(run("scan", "--json", stdin=UNKNOWN * 3).out)["groups"]
    words = ("--id", "zorple", "--title", "Zorple", "--cause", "Why.", "--fix", "How.")
    assert run("add", "--log", "-", *words, stdin=group["example"]["text"]).status == 0
    assert counts(run("scan", "--json", stdin=UNKNOWN * 3)) == [("zorple", 3)]


def test_merge_takes_a_folder_of_reports(run, tmp_path):
    (tmp_path / "parts").mkdir()
    for number, text in enumerate((LISTING, UNKNOWN, UNKNOWN)):
        (tmp_path / f"parts/{number}.json").write_text(run("scan", "--json", stdin=text).out)
    assert counts(run("scan", "--merge", tmp_path / "parts", "--json")) == [("output-file-missing", 4), (None, 2)]


def test_since_leaves_out_what_is_older(run):
    assert run("scan", "--since", "2026-03-15", stdin=UNKNOWN).out == "No faults in 1 file.\n"


def test_a_file_that_is_missing_beside_others_is_named(run, tmp_path):
    done = run("scan", "-", tmp_path / "gone", stdin=UNKNOWN)
    assert done.status == 0
    assert "gone: no such file or directory" in " ".join(done.out.split())


def test_the_progress_bar_keeps_out_of_the_report(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    done = run("scan", "--json", stdin=UNKNOWN)
    assert counts(done) == [(None, 1)]
    assert "Scanning" in done.err


@pytest.mark.parametrize(
    ("words", "stdin", "complaint"),
    [
        (["gone"], "", "cannot read gone: no such file or directory"),
        (["."], "", "there are no files in ."),
        (["-"], bytes(range(256)), "cannot read standard input: binary data"),
        (["--since", "soon"], UNKNOWN, "'soon' is neither an age"),
        (["--cores", "0"], UNKNOWN, "cores must be from 1 to 64"),
        (["--merge", "-"], UNKNOWN, "is not a whole report"),
        (["--merge", "gone"], "", "cannot read gone"),
    ],
)
def test_bad_input_gets_one_line(run, tmp_path, monkeypatch, words, stdin, complaint):
    monkeypatch.chdir(tmp_path)
    done = run("scan", *words, stdin=stdin)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert complaint in done.err


def test_an_option_takes_its_value_after_a_space_or_an_equals_sign(run, db):
    quick = run("scan", "--json", "--cores", "1", "--since", "2020-01-01", "--db", db, "-", stdin=LISTING)
    assert counts(quick) == [("output-file-missing", 4)]
    assert run("scan", "--json", "--cores=1", "--since=2020-01-01", f"--db={db}", "-", stdin=LISTING) == quick
