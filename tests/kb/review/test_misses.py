"""What is kept of a miss, which misses are one gap, and the limits on all that is kept."""

import random
import time

import pytest

from kb.cases.compose import telling_lines
from kb.curation import Curator
from kb.layers import CaseLayers
from kb.model.case import Entry
from kb.model.gap import Feedback
from kb.review.excerpts import EXAMPLE_BYTES
from kb.review.feedback import LONGEST_COMMENT, redacted_feedback
from kb.review.gaps import Gaps
from kb.review.misses import is_miss, keep_misses, miss_in
from kb.store import clock
from kb.store.usage import KEPT_DAYS, MOST_FEEDBACK, MOST_MISSES, AnswerKind, UsageStore
from tests.site_cases import voucher

STATED_BYTES = 20 * 2**20  # docs/service.md
HELD = "012 (4711.000.000) 2026-03-14 09:30:00 Job was held.\n\t{}\n\tCode 26 Subcode 7\n...\n"


@pytest.fixture
def layers(db):
    return CaseLayers(db)


@pytest.fixture
def store(layers):
    return UsageStore(layers.store.database)


@pytest.fixture
def keep(layers, store):
    """Keep these pastes, and give the gaps."""

    def kept(*pastes):
        with store.writing() as writer:
            keep_misses([miss_in(paste, layers.current()) for paste in pastes], writer)
        return Gaps(layers).list()

    return kept


@pytest.mark.parametrize(
    "pastes",
    [
        ("ERROR: turnstile on wn7 refused voucher 17", "ERROR: turnstile on gpu-b.example.net refused voucher 4"),
        ("FATAL: zorple 'numpy' wants quibble 'a'", "FATAL: zorple 'scipy.stats' wants quibble 'lattice'"),
        ("ERROR: zorple cannot preen /opt/gcc/9.1/lib", "03/14/26 09:00:00 ERROR: zorple cannot preen ./mods/r.so"),
        ("ERROR: quibble lattice refused zorple mesh", "ERROR: quibble lattice refused zorple solver"),
        (
            HELD.format("Site rule: ada used up the quarterly zorple grant"),
            HELD.format("Site rule: bo used up the quarterly zorple grant"),
        ),
    ],
    ids=["hosts and numbers", "quoted names", "paths", "one word", "a site's hold reason"],
)
def test_one_fault_is_one_gap(keep, pastes):
    assert [gap.count for gap in keep(*pastes)] == [2]


@pytest.mark.parametrize(
    "pastes",
    [
        tuple(f"ERROR: quibble lattice refused to preen the zorple twice: errno {number}" for number in (2, 13)),
        ("ERROR: zorple lattice overheated", "ERROR: zorple lattice vanished"),
        (
            HELD.format("Site rule: the quarterly zorple grant is used up"),
            HELD.format("Quibble audits forbid lattice work"),
        ),
    ],
    ids=["codes", "a short line", "hold reasons"],
)
def test_two_faults_are_two_gaps(keep, pastes):
    assert [gap.count for gap in keep(*pastes)] == [1, 1]


def test_a_general_answer_is_a_miss_only_where_more_is_said(stock):
    exited = "005 (4711.000.000) 2026-03-14 09:30:00 Job terminated.\n\t(1) Normal termination (return value 3)\n...\n"
    assert not is_miss(stock.diagnose(exited))
    assert is_miss(stock.diagnose(HELD.format("Site rule: the quarterly zorple grant is used up")))


def test_a_guess_from_a_keyword_is_a_miss(stock, keep):
    paste = HELD.format("Site rule: the scratch lease of the zorple has lapsed")
    assert is_miss(stock.diagnose(paste))
    assert "scratch lease" in keep(paste)[0].title


def test_the_lines_kept_of_a_hold_make_a_case(keep, layers):
    (gap,) = keep(HELD.format("Site rule: the quarterly zorple grant is used up"))
    assert "zorple grant" in telling_lines(gap.example, layers.current())[0].signature


def test_a_wrapped_row_is_kept_whole_but_without_the_mail_below(keep):
    row = "4711.0   ada  3/14 09:30 Site rule: the quarterly zorple grant of\nthis quibble project is entirely used up"
    (gap,) = keep(f"{row}\n\nRegards from the lattice group")
    assert gap.title.endswith("entirely used up")


def test_a_gap_that_staff_call_harmless_is_gone(keep, knowledge, layers):
    (gap,) = keep("ERROR: quibble lattice refused the zorple")
    knowledge.add(voucher(kind="harmless", signatures=[gap.example]))
    assert Gaps(layers).list() == []


def test_a_sites_hold_reason_is_gone_once_a_general_case_has_its_wording(keep, layers):
    reason = "Site rule: the quarterly zorple grant is used up"
    assert len(keep(HELD.format(reason))) == 1
    Curator(layers).import_entries([Entry("site-hold-policy", signatures=(reason,))])
    assert Gaps(layers).list() == []


def test_a_long_line_keeps_both_its_ends(keep):
    (gap,) = keep(f"ERROR: quibble lattice {'é' * 5000} refused the zorple")
    assert len(gap.example.encode()) <= EXAMPLE_BYTES
    assert (gap.example.startswith("ERROR: quibble"), gap.example.endswith("the zorple")) == (True, True)


def test_what_is_too_old_is_hidden_and_then_leaves_the_file(keep, store, db, monkeypatch):
    keep("ERROR: quibble lattice refused the zorple")
    with store.writing() as writer:
        writer.add_feedback(Feedback(None, False, "wombat", "", clock.now()))
        writer.count_answers({AnswerKind(clock.day_of(clock.now()), "match", "numbat"): 1})
    words = (b"zorple", b"wombat", b"numbat")
    store.expire()
    assert all(word in db.read_bytes() for word in words)
    later = time.time() + (KEPT_DAYS + 1) * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    assert (store.misses(), store.feedback(), store.answers()) == ([], [], {})
    store.expire()
    assert [word for word in words if word in db.read_bytes()] == []


def test_floods_of_the_largest_rows_keep_within_the_stated_size_and_spare_other_feedback(layers, store, db):
    rng = random.Random(1)
    line = "ERROR: " + " ".join("".join(rng.choices("жзйклмнп", k=3)) for _ in range(2000))
    miss = miss_in(line, layers.current())
    comment = "\N{GRINNING FACE}" * LONGEST_COMMENT
    largest = redacted_feedback("job-held", False, comment, line, layers.current(), keep_log=True)
    assert min(len(miss.example.encode()), len(largest.example.encode())) > 0.99 * EXAMPLE_BYTES
    with store.writing() as writer:
        writer.add_feedback(Feedback("output-file-missing", False, "The one real complaint.", "", clock.now()))
    for batch in range(3):
        with store.writing() as writer:
            for number in range(MOST_MISSES):
                writer.count_miss(f"miss:{batch}-{number}", miss.wordings[0], miss.title, miss.example)
                writer.add_feedback(largest)
    assert (len(store.misses()), len(store.feedback())) == (MOST_MISSES, MOST_FEEDBACK)
    assert store.feedback()[-1].comment == "The one real complaint."
    assert db.stat().st_size < STATED_BYTES


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"], ids=repr)
def test_the_line_is_kept_whatever_ends_it(keep, newline):
    line = "ERROR: quibble lattice refused the zorple"
    assert [gap.example for gap in keep(newline.join(["start", line, "end", ""]))] == [line]


EXITED = "005 (7.000.000) 2026-03-14 09:30:00 Job terminated.\n\t(1) Normal termination (return value 2)\n...\n"
FROZEN = "labvault: ERROR: allocation is frozen pending annual review, checkout denied\n"


def test_two_programs_errors_with_one_exit_status_are_two_gaps(keep, stock):
    errors = FROZEN, "seat pool exhausted for the department, cannot go on\n"
    assert all(is_miss(stock.diagnose({"job.err": error, "job.log": EXITED})) for error in errors)
    assert [("Normal" in gap.title, gap.count) for gap in keep(*(error + EXITED for error in errors))] == [
        (False, 1)
    ] * 2


def test_the_gap_is_the_unknown_failure_and_not_the_missing_file_after_it(keep):
    [gap] = keep(FROZEN + "tar: basis.tar: Cannot open: No such file or directory\n")
    assert "frozen" in gap.title


def test_a_gap_is_back_when_a_variant_comes_that_the_new_case_misses(keep, knowledge):
    line = "03/14/26 09:30:00 Quorum ledger rejected the turnstile voucher of {} and cannot reconcile"
    keep(line.format("quince"))
    knowledge.add(voucher(signatures=["voucher of quince and cannot reconcile"]))
    assert keep() == []
    assert [gap.count for gap in keep(line.format("walrus"))] == [2]
