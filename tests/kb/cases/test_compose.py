import random

import pytest

from kb.cases.compose import lines_as_signatures, new_id, telling_lines
from kb.curation import Curator
from tests import manglers
from tests.pastes import HEALTHY, NOVEL, REFUSED_UPDATE, held, records, shadow_exit

VOUCHER = "Quorum ledger rejected the turnstile voucher: cannot reconcile epoch"
TOTALS = "Total for query: 1 jobs; 0 completed, 0 removed, 0 idle, 0 running, 1 held, 0 suspended"


def exited(code):
    return f"005 (12.000.000) 2026-03-14 09:12:44 Job terminated.\n\t(1) Normal termination (return value {code})\n"


@pytest.fixture
def signatures(stock):
    return lambda log: [line.signature for line in telling_lines(log, stock._layers.current())]


def test_the_unknown_error_is_picked_once_from_the_noise(signatures):
    assert signatures(HEALTHY + NOVEL + shadow_exit(112) + NOVEL) == [VOUCHER]


def test_a_known_fault_that_stands_nearby_is_left_out(signatures):
    assert signatures(REFUSED_UPDATE + NOVEL) == [VOUCHER]


def test_wrappers_are_opened(signatures):
    wrapped = f'ERROR "Error from slot1@node7.example.org: {VOUCHER}" at line 9 in file pseudo_ops.cpp'
    assert signatures(records(wrapped)) == [VOUCHER]


def test_a_hold_reason_is_picked_even_without_an_error_word(signatures):
    reason = "Turnstile vouchers ran low for this project quarter"
    assert signatures(held(reason, "Code 26 Subcode 7")) == [reason]
    assert signatures(f"70.2 ada 03/14 09:57 26/7 {reason}") == [reason]


def test_a_wrapped_and_quoted_line_is_picked_whole(signatures):
    assert signatures(manglers.mailed(NOVEL, random.Random(1))) == [VOUCHER]


def test_names_that_differ_between_reports_become_gaps(signatures):
    log = records(
        "Job for marisol@example.org on slot1@kestrel.example.org", "turnstile on kestrel refused marisol a voucher"
    )
    assert signatures(log) == ["turnstile on ... refused ... a voucher"]


@pytest.mark.parametrize(
    ("line", "signature"),
    [
        (
            "ledger audit: file owned by 'marisol' cannot be sealed",
            "ledger audit: file owned by '...' cannot be sealed",
        ),
        ("turnstile voucher failed user=marisol group=astro", "turnstile voucher failed user=... group=..."),
        ("turnstile voucher of wn0231 failed in pool [astro]", "turnstile voucher of ... failed in pool [...]"),
        ("turnstile voucher for project astro was refused", "turnstile voucher for project ... was refused"),
    ],
)
def test_names_become_gaps_however_they_are_set_off(signatures, line, signature):
    assert signatures(records(line)) == [signature]


def test_syslogs_host_is_no_part_of_a_signature(signatures):
    assert signatures(f"Mar 14 09:12:44 kestrel condor_master[812]: {VOUCHER}") == [VOUCHER]


def test_two_faults_that_differ_in_what_looks_like_a_name_stay_apart(knowledge):
    logs = {
        tool: records(f"Turnstile ledger cannot issue a voucher for {tool} today") for tool in ("abacus", "sextant")
    }
    for tool, log in logs.items():
        Curator(knowledge._layers).add_from_log(log, {"title": tool, "cause": "C", "fix": ["F"]})
    for tool, log in logs.items():
        diagnosis = knowledge.diagnose(log)
        assert (diagnosis.verdict, diagnosis.matches[0].id) == ("match", tool)


def test_a_listings_totals_are_no_part_of_a_signature(signatures):
    assert signatures(f"12.0   marisol   3/14 09:12 {VOUCHER}\n\n{TOTALS}") == [VOUCHER]


def test_an_exit_code_of_the_sites_own_is_a_signature_and_a_warning_names_the_general_case(knowledge):
    added = Curator(knowledge._layers).add_from_log(exited(42), {"title": "T", "cause": "C", "fix": ["F"]})
    assert added.case.signatures == ("(1) Normal termination (return value 42)",)
    assert [case.id for case in added.near_duplicates] == ["job-exit-nonzero"]


@pytest.mark.parametrize(
    "log",
    [
        HEALTHY,
        shadow_exit(112),
        exited(1),
        TOTALS,
        records("Transfer input files failure"),
        'Traceback (most recent call last):\n  File "a.py", line 3, in <module>',
        "Epoch 2/2 loss 0.22\nTraining finished successfully, turnstile checkpoint saved to the ledger",
        "My jobs are not working, please help me, it is urgent and I have a deadline tomorrow",
        "error",
        "No such file or directory",
        "hello world",
    ],
)
def test_a_log_with_nothing_distinctive_gives_no_line(signatures, log):
    assert signatures(log) == []


def test_lines_can_be_chosen_by_number(stock):
    [line] = lines_as_signatures(HEALTHY + NOVEL, [7], stock._layers.current())
    assert (line.line, line.signature) == (7, VOUCHER)


def test_ids_come_from_titles():
    assert new_id("Ledger can't reconcile: größe", ()) == "ledger-cant-reconcile-grosse"
    assert new_id("???", {"case"}) == "case-2"


def test_a_tracebacks_first_line_is_no_signature(signatures):
    log = f'Traceback (most recent call last):\n  File "/a/b.py", line 3, in main\nLedgerError: {VOUCHER}'
    assert signatures(log) == [f"LedgerError: {VOUCHER}"]


def test_advice_that_follows_an_error_is_no_signature(signatures):
    log = f"LedgerError: {VOUCHER}\nLedger errors may be reported asynchronously, so this stack might be incorrect."
    assert signatures(log) == [f"LedgerError: {VOUCHER}"]


def test_short_lines_of_one_report_must_be_there_together(signatures):
    assert signatures("Turnstile checkout failed.\nLedger Manager Error") == [
        "Turnstile checkout failed.\nLedger Manager Error"
    ]


def test_a_project_or_contact_becomes_a_gap(signatures):
    reason = "Project astro_smith has exhausted its turnstile allocation; contact jsmith"
    assert signatures(held(reason)) == ["Project ... has exhausted its turnstile allocation; contact ..."]
