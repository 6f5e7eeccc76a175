import re

import pytest

from kb.cases.check import check_folders
from kb.index.stock import STOCK_CASES
from kb.parsing.case_files import dump_yaml
from tests.pastes import EXAMPLES

VOUCHER = "quorum ledger rejected the turnstile voucher"


def case(case_id, signature=VOUCHER, **fields):
    return {"id": case_id, "title": "T", "cause": "C", "fix": ["F"], "signatures": [signature], **fields}


@pytest.mark.parametrize(
    ("cases", "problem"),
    [
        ([case("a"), case("b")], "fits b as well"),
        ([case("a"), case("a", "some other wording entirely")], "is also the id of"),
        ([case("a", explains=["nothing-like-it"])], "no case has the id nothing-like-it"),
        ([case("a", explains=["b"]), case("b", "another wording entirely", explains=["a"])], "leads back to this case"),
        ([case("a", "/a/path 12")], "has no words left"),
        ([{"id": "nothing-like-it", "advice": "Ask us."}], "no earlier layer has a case"),
        ([{"id": "a"}], "title: is missing"),
        ([case("a", fix=["Run `condor_qedit {job} RequestMemory 4096`."])], "has a made-up figure"),
        ([case("a", fix=["Set `request_disk = 10GB`."])], "has a made-up figure"),
        ([case("a", fix=["""Run `condor_qedit {job} TransferInput '"a.txt"'`."""])], "made-up file name a.txt"),
        ([case("a", fix=["Run `systemctl restart condor`."])], "running jobs"),
        ([case("a", fix=["Set `MAX_JOB_RUNNING = 20`."])], "MAX_JOB_RUNNING, which is no knob"),
        ([case("a", fix=["Run `condor_config_val -v SPOOL_DIR`."])], "SPOOL_DIR, which is no knob"),
        ([case("a", fix=["Set `transfer_input_file = {path}`."])], "no submit command"),
    ],
)
def test_a_site_folder_has_its_problems_named(tmp_path, cases, problem):
    for number, one in enumerate(cases):
        (tmp_path / f"{number}.yaml").write_text(dump_yaml(one))
    assert problem in check_folders([tmp_path]).problems[0].message


def test_sound_advice_passes(tmp_path):
    fix = [
        "Run `condor_qedit {job} RequestMemory {more_memory}`, or set `transfer_input_files = <your files>`.",
        "Set `SEC_DEFAULT_AUTHENTICATION = REQUIRED`, see `condor_config_val -dump SEC_`, and run `/opt/mend.sh now`.",
        "Run `condor_restart`, which evicts running jobs.",
    ]
    (tmp_path / "a.yaml").write_text(dump_yaml(case("a", fix=fix)))
    assert check_folders([tmp_path]).problems == []


def test_the_example_site_folder_is_sound():
    assert check_folders([EXAMPLES / "site-cases"]) == (2, [])


def test_every_stock_case_proves_itself():
    report = check_folders([STOCK_CASES])
    assert report.problems == []
    assert report.cases >= 300


def test_stock_cases_are_sourced_and_filed_by_area(stock):
    cases = stock.cases()
    assert {STOCK_CASES / case.area / f"{case.id}.yaml" for case in cases} == set(STOCK_CASES.glob("*/*"))
    # A program that was run, or whose binary was read, has no address.
    unsourced = [
        case.id for case in cases for source in case.sources if not (source.url or source.title.startswith("Message"))
    ]
    assert unsourced + [case.id for case in cases if not case.sources] == []


def test_no_stock_fix_is_unsafe(stock):
    unsafe = re.compile(
        r"ALLOW_\w+ *= *\*`|chmod (-R )?777|rm [^`]*job_queue|condor_(release|rm) -all|AUTHENTICATION *= *NEVER"
    )
    assert [(case.id, step) for case in stock.cases() for step in case.fix if unsafe.search(step)] == []


def test_no_submitter_is_handed_a_root_command(stock):
    steps = [(case.id, step) for case in stock.cases() if case.actor == "submitter" for step in case.fix]
    assert [step for step in steps if re.search(r"`(sudo|systemctl|chown) ", step[1])] == []


def test_every_released_case_id_still_resolves(stock):
    released = (EXAMPLES.parent / "tests/fixtures/1.0/case-ids.txt").read_text().split()
    assert len({stock.case(case_id).id for case_id in released}) > 550
