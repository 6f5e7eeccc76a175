import json
from dataclasses import replace
from pathlib import Path

import pytest

from kb import Case, KnowledgeBase
from kb.index.search import search
from kb.index.search_terms import data_lines, synonyms, take_codes

LEDGER = Case(
    id="ledger", title="The ledger refuses vouchers", cause="It is stale.", fix=("Resync it.",), layer="stock"
)


@pytest.fixture(scope="module")
def found(stock):
    cases = stock.cases()
    return lambda question, *more: [case.id for case in search([*cases, *more], question)]


@pytest.mark.parametrize(
    ("question", "case"),
    [
        ("held for using too much RAM", "memory-limit-exceeded"),
        ("memroy limit exceded", "memory-limit-exceeded"),
        ("my job is stuck", "requirements-match-nothing"),
        ("python can't find numpy on the worker", "job-python-package-missing"),
        ("what does exit code 137 mean", "job-killed-by-sigkill"),
        ("my jobs overwrite the same output file", "output-overwritten-by-other-jobs"),
        ("hold code 13", "input-file-missing"),
        ("dag-node-failed", "dag-node-failed"),
    ],
)
def test_a_question_finds_its_case_first(found, question, case):
    assert found(question)[0] == case


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("exited with status 2, signal 9", ["#signal=9", "#status=2"]),
        ("Code 12 Subcode 2", ["#hold=12", "#subcode=2"]),
        ("HoldReasonCode = 34, errno 28", ["#hold=34", "#errno=ENOSPC"]),
        ("12 jobs in 13 hours", []),
    ],
)
def test_codes_are_read_as_codes(text, codes):
    assert take_codes(text)[0] == codes


@pytest.mark.parametrize("question", ["how do I bake a cake", "zzzz", "the", "?!"])
def test_a_question_without_a_telling_word_finds_nothing(found, question):
    assert found(question) == []


def test_a_sites_case_comes_before_a_rare_stock_one_that_fits_as_well(found):
    assert found("vouchers refused", LEDGER, replace(LEDGER, id="ledger-2", layer="site"))[0] == "ledger-2"


def test_a_case_file_with_only_questions_is_found_by_them(db):
    knowledge = KnowledgeBase(db, [Path(__file__).parents[2] / "fixtures" / "1.1"])
    assert knowledge.search("no spectrogram")[0].id == "plots-not-returned"


def test_the_word_lists_name_only_what_exists(stock):
    listed = [line.partition(":")[0] for line in data_lines("common_faults.txt") if line[0] != "["]
    ids = {name for case in stock.cases() for name in (case.id, *case.former_ids)}
    assert set(listed) - ids == set()
    assert [said for said, others in synonyms().items() if not (said and all(others))] == []


@pytest.mark.parametrize(
    "question",
    [
        "Why is my job held?",
        "jobs stuck idle",
        "Hi,\nmy DAG stopped.\nThanks",
        "Hi,\nCannot submit jobs (since Monday).",
    ],
)
def test_a_question_gets_the_closest_cases_and_no_diagnosis(stock, question):
    diagnosis = stock.diagnose(question)
    assert (diagnosis.verdict, diagnosis.is_question) == ("unknown", True)
    assert [match.id for match in diagnosis.matches] == [case.id for case in stock.search(question)[:3]]
    assert not any(match.evidence for match in diagnosis.matches)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Why do I get this? Job has gone over memory limit of 2048 megabytes.", "match"),
        ("03/04/24 10:11:12 ERROR: my frobnicator failed", "unknown"),
        ("ERROR: frobnicator: voucher refused", "unknown"),
        ("Hello,\nERROR: frobnicator: voucher refused\nCan you help?", "unknown"),
        ("Hello,\nERROR: Failed to parse command file (line 7).\nWhy does my submit fail?", "match"),
        ('Hello,\nFailed to set attribute "RequestMemory" for job 1.1.\nThanks', "match"),
    ],
)
def test_a_log_is_no_question(stock, text, verdict):
    diagnosis = stock.diagnose(text)
    assert (diagnosis.verdict, diagnosis.is_question) == (verdict, False)


def test_the_command_says_that_it_is_no_diagnosis(run):
    status, out, _ = run("match", stdin="my job used too much RAM")
    assert (status, "no diagnosis" in out, "memory-limit-exceeded" in out) == (1, True, True)
    assert "cannot tell without a log" in run("match", "--reply", stdin="my job used too much RAM").out
    assert json.loads(run("match", "--json", stdin="my job used too much RAM").out)["is_question"]


def test_a_case_for_few_users_comes_after_a_general_one_that_fits_as_well():
    fields = {"title": "The turnstile is jammed", "cause": "C", "fix": ("F",)}
    cases = [Case(id="yak", area="grid", **fields), Case(id="emu", area="submit", **fields)]
    assert [case.id for case in search(cases, "turnstile jammed")] == ["emu", "yak"]
