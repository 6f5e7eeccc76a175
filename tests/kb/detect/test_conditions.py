"""A case's `when`, and the process that evaluates it."""

import subprocess
import sys

import pytest
import yaml

from kb import KnowledgeBase
from kb.cases.check import check_folders
from kb.detect import evaluator
from kb.detect.evaluator import CannotEvaluate, Evaluator
from kb.errors import InvalidCase
from kb.model.case import parse_case
from kb.parsing.expressions import clauses_of, names_in
from tests.kb.detect.ads import SUBMITTED, event, job, slot

CASE = {"id": "big-job", "title": "Big", "cause": "It asks for {job.RequestMemory} MB.", "fix": ["Ask for less."]}
BIG = CASE | {"when": "RequestMemory > 100000 && WantBig =!= true", "example": "RequestMemory = 204800"}
WORDS = "Warden stopped the task for gluttony beyond its booked ration"
FAILED = SUBMITTED + event(5, 9, "Job terminated.", "(1) Normal termination (return value 42)")


@pytest.fixture
def site(tmp_path):
    folder = tmp_path / "site"
    folder.mkdir()

    def with_case(case):
        (folder / "case.yaml").write_text(yaml.safe_dump(case))
        return KnowledgeBase(tmp_path / "cases.db", [folder])

    with_case.folder = folder
    return with_case


@pytest.fixture
def no_library(monkeypatch):
    evaluator._process.stop()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "path", [folder for folder in sys.path if "-packages" not in folder])
        evaluator._process.ask({})
    yield
    evaluator._process.stop()


def found(knowledge, logs):
    answer = knowledge.diagnose(logs)
    return [(one.id, one.jobs) for one in answer.matches if one.id == "big-job" and answer.verdict != "unknown"]


def test_a_condition_alone_finds_its_jobs(site):
    ads = job(RequestMemory=204800) + job(ProcId=1) + job(ProcId=2, RequestMemory=204800, WantBig="true")
    answer = site(BIG).diagnose({"queue.txt": ads})
    [match] = answer.matches
    assert (answer.verdict, match.jobs, match.cause) == ("match", ["7.0"], "It asks for 204800 MB.")
    assert [(each.file, each.text) for each in match.evidence] == [("queue.txt", "RequestMemory = 204800")]


def test_a_condition_in_the_database_counts_until_it_is_retired(knowledge, run):
    knowledge.add(parse_case(BIG))
    assert found(knowledge, job(RequestMemory=204800)) == [("big-job", ["7.0"])]
    assert run("retire", "big-job").status == 0
    assert found(KnowledgeBase(), job(RequestMemory=204800)) == []


def test_with_signatures_both_must_hold(site):
    knowledge = site(BIG | {"signatures": [WORDS]})
    held = {"JobStatus": 5, "HoldReason": f'"{WORDS}"'}
    assert found(knowledge, job(RequestMemory=204800, **held) + job(ProcId=1, **held)) == [("big-job", ["7.0"])]
    assert found(knowledge, job(RequestMemory=204800)) == []
    assert found(knowledge, f"03/01/30 10:00:00 {WORDS}") == []
    assert check_folders([site.folder]).problems == []


def test_events_show_some_attributes_and_leave_the_others_unknown(site):
    assert found(site(CASE | {"when": "ExitCode == 42 || ExitSignal == 9"}), FAILED) == [("big-job", ["7.0"])]
    assert found(site(CASE | {"when": "ExitCode == 42 && Project =?= undefined"}), FAILED) == []


def test_an_ordinary_event_log_starts_no_evaluator(stock, monkeypatch):
    monkeypatch.setattr(evaluator._Process, "ask", lambda *_: pytest.fail("evaluated"))
    assert stock.diagnose(FAILED).verdict == "match"
    loaded = "import kb.analyze, sys; sys.exit('classad2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", loaded], check=False).returncode == 0


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"when": "RequestMemory >"}, "when: 'RequestMemory >' is not a ClassAd expression"),
        ({"when": "RequestMemory = 5"}, "is not a ClassAd expression"),
        ({"when": "RequestMemory > 1; x = 2"}, "is not a ClassAd expression"),
        ({"when": "RequestMemroy > 1"}, "when: is not true for the example, which has no RequestMemroy"),
        ({"when": "RequestMemory < 1"}, "when: is not true for the example"),
        ({"when": "isLarge(RequestMemory)"}, "check its functions"),
        ({"when": "true"}, "when: names no attribute"),
        ({"example": None}, "example: is missing"),
        ({"example": "a big job"}, "example: 'a big job' is not an attribute"),
    ],
)
def test_check_and_add_refuse_a_condition_that_does_not_prove_itself(site, knowledge, change, problem):
    site(BIG | change)
    [reported] = check_folders([site.folder]).problems
    assert problem in reported.message
    with pytest.raises(InvalidCase) as refusal:
        knowledge.add(parse_case(BIG | change))
    assert problem in str(refusal.value)


def test_without_the_library_the_answer_says_what_it_could_not_check(site, no_library):
    answer = site(BIG).diagnose({"queue": job(RequestMemory=204800), "slots": slot()})
    assert [each.file for each in answer.skipped] == [
        "the requirements of job 7.0",
        "the condition of the case big-job",
    ]
    assert all("`htcondor`" in each.reason for each in answer.skipped)


def doubling(first, step):
    return (("a0", first), *((f"a{n + 1}", step.format(f"a{n}")) for n in range(60)))


@pytest.mark.parametrize(
    ("expression", "scope"),
    [
        ("a60", doubling("1", "{0} + {0}")),
        ("size(a60)", doubling('"xxxxxxxx"', "strcat({0}, {0})")),
        ("1 + " * 6000 + "1", ()),
    ],
    ids=["time", "memory", "length"],
)
def test_an_expression_without_bounds_is_given_up_and_the_next_is_evaluated(monkeypatch, expression, scope):
    monkeypatch.setattr(evaluator, "EXPRESSION_SECONDS", 0.2)
    with pytest.raises(CannotEvaluate):
        Evaluator().values(expression, [(scope, ())])
    assert Evaluator().values("a + TARGET.a", [((("a", "1"),), (("a", "2"),))]) == [3]


@pytest.mark.parametrize("expression", ["a", 'eval("eval(b)")', 'userHome("daemon")'])
def test_an_expression_reads_no_file_and_may_not_refer_to_itself(expression):
    try:
        values = Evaluator().values(expression, [((("a", "a"), ("b", '"eval(b)"')), ())])
    except CannotEvaluate:
        values = [None]
    assert values == [None]


@pytest.mark.parametrize(
    ("expression", "clauses"),
    [
        ("((a) && (b || c)) && f(d && e)", ["a", "b || c", "f(d && e)"]),
        ("a && b || c", ["a && b || c"]),
        ("a && b ? c : d", ["a && b ? c : d"]),
        ('a =?= "x && (y" && b ?: false', ['a =?= "x && (y"', "b ?: false"]),
        ("(a) == (b)", ["(a) == (b)"]),
    ],
)
def test_clauses_are_cut_only_where_all_must_hold(expression, clauses):
    assert clauses_of(expression) == clauses


def test_names_leave_out_functions_strings_and_scopes():
    assert names_in('size(TARGET.Tags) > 1e3 && MY.tags != "Memory" && Rack isnt undefined') == ("tags", "Rack")
