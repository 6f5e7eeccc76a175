"""match, explain, add, list, show, search and check, as a user runs them."""

import json
import subprocess
import sys

import pytest

from tests.pastes import EXAMPLES, HEALTHY, NOVEL, PASTES, records

ADD = ("add", "--title", "The ledger is out of step", "--cause", "C", "--fix", "One", "--fix", "Two", "--log", "-")


@pytest.mark.parametrize(
    ("log", "status", "opening"), [(PASTES["input"][0], 0, "Match: "), (NOVEL, 1, "Unknown: "), (HEALTHY, 1, "Clean: ")]
)
def test_the_exit_status_follows_the_verdict(run, log, status, opening):
    result = run("match", stdin=log)
    assert (result.status, result.out[: len(opening)], result.err) == (status, opening, "")


def test_the_answer_fits_a_screen_and_says_what_matters(run, db):
    out = run("match", EXAMPLES / "held-job.log").out
    assert len(out.splitlines()) <= 35
    for part in ("gone over cgroup memory limit", "hold 34/102", "submitter", "4711.0", "How sure", "https://"):
        assert part in out
    assert out.count("gone over cgroup memory limit") == 1  # the log has it twice
    assert "\x1b" not in out
    assert not db.exists()


def test_json_is_the_librarys_diagnosis(run, stock):
    log = PASTES["procd mail"][0]
    assert json.loads(run("match", "--json", "-", stdin=log).out) == stock.diagnose(log).to_dict()


def test_control_sequences_in_a_log_do_not_reach_the_terminal(run):
    out = run("match", stdin=NOVEL.replace("epoch", "epoch \x1b]0;title\x07 [bold]")).out
    assert "epoch ]0;title [bold]" in out


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["match"], b"", "standard input is empty"),
        (["match"], bytes(range(256)), "binary"),
        (["match", "gone.log"], b"", "cannot read gone.log"),
        (["match", "--top", "0"], b"log", "top must be at least 1"),
        (["show", "nothing-like-it"], b"", "no case has the id"),
        (["add", "--title", "T"], b"", "--log, --cause, --fix"),
        (ADD, HEALTHY, "nothing distinctive"),
        (["check", "gone"], b"", "cannot read the case folder"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_bad_input_gets_one_line_and_status_2(run, db, arguments, stdin, cause):
    result = run(*arguments, stdin=stdin)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err
    assert not db.exists()


def test_an_added_case_shows_its_lines_and_answers_at_once(run):
    assert "line 7: Quorum ledger rejected" in run(*ADD, stdin=HEALTHY + NOVEL).out
    first = json.loads(run("match", "--json", stdin=NOVEL.replace("pid:77", "pid:9")).out)["matches"][0]
    assert (first["id"], first["fix"], first["basis"]) == ("the-ledger-is-out-of-step", ["One", "Two"], "reported")
    assert "the-ledger-is-out-of-step" in [case["id"] for case in json.loads(run("list", "--json").out)]
    assert run("search", "turnstile", "vouchers").out.startswith("the-ledger-is-out-of-step ")


def test_a_near_duplicate_is_warned_of(run):
    result = run(*ADD, "--json", stdin=PASTES["input"][0])
    assert "duplicate of input-file-missing" in result.err
    assert json.loads(result.out)["layer"] == "database"


def test_a_case_file_is_added_once(run):
    path = EXAMPLES / "site-cases" / "solver-licence-expired.yaml"
    assert [run("add", path).status for _ in range(2)] == [0, 2]
    assert "licence for feature" in run("show", "solver-licence-expired").out


def test_search_words_are_only_text(run):
    assert run("search", "--json", '" OR * NEAR( zzzz').out == "[]\n"


def test_explain_shows_the_signature_and_the_veto(run):
    out = run("explain", "--case", "job-held", stdin=records("Shadow pid 7 for job 1.0 exited with status 107")).out
    assert "shadow pid <n> for job <job> exit with statu #status=107" in out
    assert "vetoed: status=107 where the signature has status=112" in out


def test_check_exits_1_on_a_problem(run, tmp_path):
    (tmp_path / "a.yaml").write_text("id: a")
    assert [run("check", folder).status for folder in (EXAMPLES / "site-cases", tmp_path)] == [0, 1]


def test_match_leaves_the_slow_libraries_alone(stock, db):
    command = [sys.executable, "-X", "importtime", "-m", "service", "match", str(EXAMPLES / "held-job.log")]
    result = subprocess.run(command, capture_output=True, text=True, check=True, cwd=EXAMPLES.parent)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "numpy" in imported
    assert imported.isdisjoint({"sklearn", "yaml", "sqlite_utils", "pydantic", "fastapi", "rich.console"})


def test_an_option_takes_its_value_after_a_space_or_an_equals_sign(run, db):
    log = PASTES["input"][0] + PASTES["memory"][0]
    quick = run("match", "--json", "--top", "1", "--db", db, "-", stdin=log)
    assert len(json.loads(quick.out)["matches"]) == 1
    assert run("match", "--json", "--top=1", f"--db={db}", "-", stdin=log) == quick
    assert run("match", "--top", "many").status == 2
