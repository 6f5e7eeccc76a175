"""A case saved from one ticket answers the next."""

import json

import pytest

from kb import KbError
from kb.cases.overlap import warning_about
from kb.curation import Curator
from tests.kb.cases.test_compose import exited
from tests.pastes import LEDGER_ERROR, NO_MODULE, R_ERROR, held, records, traceback

FIELDS = {"id": "ours", "title": "Our own case", "cause": "C", "fix": ["Use our image."]}

INPUT = "input-file-missing"


@pytest.fixture
def add(knowledge):
    return lambda log, *vary: Curator(knowledge._layers).add_from_log(log, FIELDS, vary).case


def answer(diagnosis):
    return diagnosis.verdict, diagnosis.matches[0].id if diagnosis.matches else None


@pytest.mark.parametrize(
    ("stderr", "signature"),
    [
        (traceback(LEDGER_ERROR), LEDGER_ERROR),
        (traceback(LEDGER_ERROR) + "cp: cannot stat 'out.dat': No such file or directory\n", LEDGER_ERROR),
        (traceback("KeyError: 3") + "\nDuring handling of it:\n\n" + traceback(LEDGER_ERROR), LEDGER_ERROR),
        (traceback("AssertionError", "assert vouchers > turnstiles"), "assert vouchers > turnstiles\nAssertionError"),
        (
            traceback("OSError: [Errno 98] Address already in use", "turnstile.bind(ledger)\n    ^^^^^^^^^"),
            "turnstile.bind(ledger)\nOSError: [Errno 98] Address already in use",
        ),
        (traceback(NO_MODULE.replace("pandas", "htcondor")), NO_MODULE.replace("pandas", "htcondor")),
        (exited(1) + "...\n" + traceback(LEDGER_ERROR), LEDGER_ERROR),
        ("Error in fit(x) :\n  turnstile is singular\nExecution halted", "Error in fit(x) : turnstile is singular"),
    ],
)
def test_the_deciding_line_of_a_jobs_error_is_the_only_signature(add, knowledge, stderr, signature):
    assert add(stderr).signatures == (signature,)
    assert answer(knowledge.diagnose(stderr)) == ("match", "ours")


@pytest.mark.parametrize(
    ("log", "name", "other"),
    [
        (traceback(NO_MODULE), "pandas", "scipy"),
        (traceback("ImportError: No module named pandas"), "pandas", "scipy"),
        (R_ERROR, "tidyverse", "lattice"),
        (records("ERROR: turnstile ledger on wombat refused the voucher"), "wombat", "koala"),
        (records("ERROR: host wombat has no turnstile ledger"), "wombat", "koala"),
        (held("Turnstile voucher from wombat was not reconciled", "Code 26 Subcode 7"), "wombat", "koala"),
        (traceback("RuntimeError: no turnstile licence on wombat"), "wombat", "koala"),
    ],
)
def test_a_saved_case_answers_for_another_package_or_host(add, knowledge, log, name, other):
    assert name not in str(add(log).signatures)
    assert answer(knowledge.diagnose(log.replace(name, other))) == ("match", "ours")


def test_an_author_marks_the_words_that_vary(add, knowledge):
    log = records("ERROR: the zinnia turnstile refused a voucher")
    with pytest.raises(KbError, match="'dahlia' is no word of the telling line"):
        add(log, "dahlia")
    assert add(log, "Zinnia").signatures == ("ERROR: the ... turnstile refused a voucher",)
    assert answer(knowledge.diagnose(log.replace("zinnia", "dahlia"))) == ("match", "ours")


@pytest.mark.parametrize("error", [LEDGER_ERROR, NO_MODULE])
def test_a_sites_case_comes_before_the_general_one(add, knowledge, run, error):
    add(traceback(error))
    together = f"{exited(1)}...\n{traceback(error)}"
    for logs in ({"job.log": exited(1), "job.err": traceback(error)}, together):
        assert answer(knowledge.diagnose(logs)) == ("match", "ours")
    assert "Use our image." in run("match", "--reply", stdin=together).out


def test_a_sites_case_comes_before_a_symptom_that_it_does_not_name(add, knowledge):
    line = records("ERROR: the turnstile ledger refused a voucher")
    add(line)
    assert answer(knowledge.diagnose(held("Unspecified", "Code 26 Subcode 0") + line)) == ("match", "ours")


@pytest.mark.parametrize("signature", ["Starting a VANILLA universe job with ID: 4711.0", "Code 0 Subcode 0"])
def test_a_signature_that_healthy_logs_match_is_warned_of(signature):
    assert "a line that only its fault prints" in warning_about(signature)
    assert warning_about(LEDGER_ERROR) is warning_about(f"{signature} failed: the turnstile is jammed") is None


def test_add_tells_of_healthy_lines_and_removed_secrets(run, tmp_path):
    signatures = ["Starting a VANILLA universe job with ID: 4711.0"]
    (tmp_path / "case.yaml").write_text(
        json.dumps(FIELDS | {"signatures": signatures, "fix": ["Use --token q7x2m9l4"]})
    )
    status, _, err = run("add", tmp_path / "case.yaml")
    assert (status, "Healthy logs would match" in err, "q7x2" in err) == (0, True, False)
    assert "Removed a secret from the fix: Use --token [removed]" in err
    assert "Removed a secret from the advice" in run("advise", "ours", "Set DB_PASS=q7x2m9l4").err


def test_a_stock_case_is_taught_once_and_stays_stock(knowledge, run):
    log = held("The turnstile has no record of the quarterly parcel", "Code 26 Subcode 7")
    assert answer(knowledge.diagnose(log))[1] != INPUT
    case = knowledge.teach(INPUT, log, vary=["quarterly"])
    assert (case.layer, case.revision, case.signatures[-1]) == (
        "stock",
        1,
        "The turnstile has no record of the ... parcel",
    )
    assert answer(knowledge.diagnose(log)) == ("match", INPUT)
    assert run("teach", INPUT, "--log", "-", stdin=log).out == f"{INPUT} already knows this wording.\n"
    assert [row["action"] for row in json.loads(run("history", INPUT, "--json").out)] == ["taught"]


def test_a_retired_case_is_not_taught(run):
    run("retire", INPUT)
    status, _, err = run("teach", INPUT, "--log", "-", stdin=LEDGER_ERROR)
    assert (status, "restore it first" in err) == (2, True)
