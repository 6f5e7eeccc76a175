import random

import pytest

from kb.cases.compose import lines_as_signatures, new_id, telling_lines
from kb.knowledge import layers_of
from tests import manglers
from tests.pastes import HEALTHY, NOVEL, REFUSED_UPDATE, held, records, shadow_exit

VOUCHER = "Quorum ledger rejected the turnstile voucher: cannot reconcile epoch"


@pytest.fixture
def signatures(stock):
    return lambda log: [line.signature for line in telling_lines(log, layers_of(stock).current())]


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


def test_a_wrapped_and_quoted_line_is_picked_whole(signatures):
    assert signatures(manglers.mailed(NOVEL, random.Random(1))) == [VOUCHER]


def test_names_that_differ_between_reports_become_gaps(signatures):
    log = records(
        "Job for marisol@example.org on slot1@kestrel.example.org", "turnstile on kestrel refused marisol a voucher"
    )
    assert signatures(log) == ["turnstile on ... refused ... a voucher"]


@pytest.mark.parametrize("log", [HEALTHY, shadow_exit(112), "error", "No such file or directory", "hello world"])
def test_a_log_with_nothing_distinctive_gives_no_line(signatures, log):
    assert signatures(log) == []


def test_lines_can_be_chosen_by_number(stock):
    [line] = lines_as_signatures(HEALTHY + NOVEL, [7], layers_of(stock).current())
    assert (line.line, line.signature) == (7, VOUCHER)


def test_ids_come_from_titles():
    assert new_id("Ledger can't reconcile: größe", ()) == "ledger-cant-reconcile-groe"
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
