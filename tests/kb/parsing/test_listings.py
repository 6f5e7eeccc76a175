"""Each row of a listing is its job's message, whichever table or columns were asked for."""

import pytest

from kb.model.document import Document
from kb.parsing.incident import parse
from kb.parsing.listings import why_unreadable
from kb.parsing.split import read_messages
from tests.joblogs import OUTPUT_MISSING

TOTALS = "\nTotal for query: 2 jobs; 0 completed, 0 removed, 0 idle, 0 running, 2 held, 0 suspended\n"
BATCHES = (
    "OWNER BATCH_NAME    SUBMITTED   DONE   RUN    IDLE   HOLD  TOTAL JOB_IDS\n"
    "ada   ID: 20       3/14 09:51      _      _      1      _      1 20.0\n"
    "ada   ID: 21       3/14 09:51      _      _      _      1      1 21.0\n"
)
JOBS = (
    " ID      OWNER   SUBMITTED     RUN_TIME ST PRI SIZE CMD\n"
    "  20.0   ada     3/14 09:00   0+00:00:04 R  0    0.0 run.sh\n"
    "  21.0   ada     3/14 09:00   0+00:00:04 H  0    0.0 run.sh\n"
)
HISTORY = " ID  OWNER  SUBMITTED  RUN_TIME  ST  COMPLETED CMD\n7.0  ada  3/14 09:57  0+00:00:03 C  3/14 09:57 run.sh\n"


def states(text):
    return {name: job.state for name, job in parse([Document("-", text)]).jobs.items()}


@pytest.mark.parametrize(
    "row",
    [
        " {id}  ada  3/14 09:00  12/2 {reason}",
        " {id}  2291234b  3/14 09:00  12  /2   {reason}",
        " {id}  10442  3/14 09:00  12 /2   {reason}",
        "ada   12  /2    1 {id}   3/14 09:00 {reason}",
        "{id} ada 12 2 {reason}",
        "ID = {id} HoldReason = {reason} HoldReasonCode = 12 HoldReasonSubCode = 2",
    ],
)
def test_a_held_row_gives_its_job_reason_and_codes(row):
    text = "".join(row.format(id=job, reason=OUTPUT_MISSING) + "\n" for job in ("8.0", "8.1"))
    jobs = parse([Document("-", text)]).jobs
    said = {
        name: (job.state, job.ad.text("HoldReason"), job.ad.number("HoldReasonSubCode")) for name, job in jobs.items()
    }
    assert said == dict.fromkeys(("8.0", "8.1"), ("held", OUTPUT_MISSING, 2))


def test_a_row_of_hold_codes_stands_for_many_jobs():
    (message,) = read_messages(f"ada   12  /2    40 8.0   3/14 09:00 {OUTPUT_MISSING}\n")
    assert (message.job, message.count) == ("8.0", 40)


@pytest.mark.parametrize("table", [BATCHES, JOBS])
def test_plain_condor_q_shows_which_job_is_held_and_its_totals_are_no_error(stock, table):
    diagnosis = stock.diagnose(table + TOTALS)
    assert [(match.id, match.jobs) for match in diagnosis.matches] == [("job-held", ["21.0"])]
    assert not any("Total for" in line.text for line in diagnosis.unexplained)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "7.0 ada 85 via condor_rm (by user ada)\n8.0 ada 1 undefined\n9.0 ada 0 undefined",
            "removed failed succeeded",
        ),
        ("7.0 ada 127\n8.0 ada 1\n9.0 ada 0", "failed failed succeeded"),
        ("7.0 ada 5 Out of tokens\n8.0 ada 2 undefined\n9.0 ada 1 undefined", "held running idle"),
        (" ID  HoldReason JobStatus\n7.0 Out of tokens 5\n8.0 undefined 2\n9.0 undefined 1", "held running idle"),
        ("ID = 7.0 ExitCode = 1\nID = 8.0 ExitCode = 0\nID = 9.0 ExitCode = 2", "failed succeeded failed"),
    ],
)
def test_columns_are_told_by_their_heading_or_their_values(text, expected):
    assert states(text) == dict(zip(("7.0", "8.0", "9.0"), expected.split(), strict=True))


@pytest.mark.parametrize("text", ["3.1 Install the package\n3.2 Run the job\n", "1.5 2.25 3.5\n2.5 6.25 4.5\n"])
def test_numbered_text_is_no_listing(text):
    assert (states(text), why_unreadable(text)) == ({}, None)


@pytest.mark.parametrize(
    ("text", "advice"),
    [(HISTORY, "condor_history -long"), (BATCHES, "condor_q -hold"), ("7.0 ada 1\n8.0 ada 2\n", "-af:jh")],
)
def test_a_listing_that_shows_no_cause_says_what_to_run(text, advice):
    assert advice in why_unreadable(text)


@pytest.mark.parametrize("gap", [" ", ", "])
def test_ids_that_af_jh_has_padded_are_whole(gap):
    ids = ["   1. 0  ", "   2. 0  ", "   3. 0  ", "   4. 998", "   4.1000"]
    rows = [[" ID      ", "Owner", "HoldReason"], *([name, "ada", OUTPUT_MISSING] for name in ids)]
    assert states("\n".join(map(gap.join, rows))) == dict.fromkeys(["1.0", "2.0", "3.0", "4.998", "4.1000"], "held")


@pytest.mark.parametrize("owner", ["", "ada "])
def test_a_job_submitted_on_hold_is_listed_although_its_reason_starts_small(owner):
    listing = "".join(f"5.{proc} {owner}submitted on hold at user's request\n" for proc in range(2))
    assert (why_unreadable(listing), states(listing)) == (None, {"5.0": "held", "5.1": "held"})


def test_the_totals_of_other_jobs_below_an_empty_table_of_holds_are_dropped():
    listing = f" ID      OWNER          HELD_SINCE  HOLD_REASON\n{TOTALS.replace('query', 'all users')}"
    assert ["2 held" in message.text for message in read_messages(listing)] == [False]
