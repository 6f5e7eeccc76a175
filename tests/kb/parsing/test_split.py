import json

import pytest

from kb.parsing.split import read_messages


def read(text):
    return [(message.text, message.lines) for message in read_messages(text)]


@pytest.mark.parametrize(
    "header",
    [
        "9/2 09:10",
        "9/2 09:10:40",
        "09/02/26 09:10:40.123",
        "09/02/26 09:10:40 :",
        "2026-09-02T09:10:40+02:00",
        "Sep  2 09:10:40",
        "[2026-09-02 09:10:40]",
        "09/02/26\u200809:10:40",
        "1788340240",
        "09/02/26 09:10:40 (fd:7) (pid:123) (cid:45) (D_SECURITY|D_FAILURE)",
        "09/02/26 09:10:40 (43.0) (3785>3790):",
        "09/02/26 09:10:40 (?.?) (3785):",
        "09/02/26 09:10:40 [3785]",
    ],
)
def test_every_header_starts_a_message_and_is_dropped(header):
    assert read(f"{header} First thing\n{header} Second\n  thing") == [
        ("First thing", [1]),
        ("Second\n  thing", [2, 3]),
    ]


def test_a_time_in_brackets_is_a_header():
    assert read("[Sep 12 09:10:40] First\n[Sep 12 09:10:41] Second") == [("First", [1]), ("Second", [2])]


def test_glued_records_are_parted_but_a_time_in_a_sentence_is_kept():
    text = "9/12 09:10:50 It failed.9/12 09:10:51 ** Log last touched 9/11 17:21:24"
    assert read(text) == [("It failed.", [1]), ("** Log last touched 9/11 17:21:24", [1])]


def test_an_event_ends_at_its_dots():
    event, prose = read_messages("012 (037.002.000) 05/18 23:36:10 Job was held.\n\tWhy\n...\nAny idea?")
    assert (event.event, event.job, event.time, event.text) == (12, "37.2", "05/18 23:36:10", "Job was held.\n\tWhy")
    assert (prose.form, prose.lines) == ("text", [4])


def test_a_row_of_held_jobs_gives_job_user_and_code():
    [row] = read_messages("  12.3   ada    12/25 04:30   12/2   Some reason")
    assert (row.job, row.user, row.event, row.text) == ("12.3", "ada", 12, "Some reason\nCode 12 Subcode 2")


@pytest.mark.parametrize(
    "rest", ["0+00:00:08 C  12/25 04:20 a.sh", "   C  12/25 04:20 a.sh", "0+00:00:00 I  0  0.0 a.sh"]
)
def test_rows_of_other_listings_are_not_holds(rest):
    assert [message.event for message in read_messages(f"7.0  ada  12/25 04:20 {rest}")] == [None]


AD = {"ClusterId": 7, "Err": "error.txt", "HoldReason": 'No "a<b"', "HoldReasonCode": 13, "HoldReasonSubCode": 2}
AD |= {"JobStatus": 5, "LastHoldReason": "An old one", "Owner": "ada", "ProcId": 1}
LONG = "\n".join(f"{name} = {json.dumps(value)}" for name, value in AD.items())
XML = "\n".join(f'<a n="{name}"><s>{str(value).replace("<", "&lt;")}</s></a>' for name, value in AD.items())


@pytest.mark.parametrize(
    "text",
    [
        f"{LONG}\n\n{LONG}",
        f"{LONG} {LONG}".replace("\n", " "),
        json.dumps([AD, AD], indent=2),
        json.dumps([AD, AD]),
        f"<c>\n{XML}\n</c>\n" * 2,
    ],
    ids=["long", "flattened", "json", "packed json", "xml"],
)
def test_every_form_of_classad_reads_as_the_classic_event(text):
    expected = ("7.1", "ada", 'Job was held.\nNo "a<b"\nCode 13 Subcode 2')
    assert [(message.job, message.user, message.text) for message in read_messages(text)] == [expected] * 2


def test_a_termination_ad_says_how_the_job_ended():
    [message] = read_messages(
        json.dumps({"MyType": "JobTerminatedEvent", "EventTypeNumber": 5, "TerminatedBySignal": 11})
    )
    assert message.text == "Job terminated.\n(0) Abnormal termination (signal 11)"


def test_counts_are_not_taken_for_line_numbers():
    text = "1 are rejected by it\n2 reject your job\n3 match but are busy"
    assert read(text) == [(text, [1, 2, 3])]


def test_a_windows_path_holds_no_escapes():
    assert read(r"open C:\new\test.txt") == [(r"open C:\new\test.txt", [1])]


def test_words_cut_at_a_terminals_edge_are_rejoined():
    sentence = " ".join(["transferring extraordinarily uncharacteristic directories"] * 5)
    [message] = read_messages("\n".join(sentence[at : at + 80] for at in range(0, len(sentence), 80)))
    assert message.text.split() == sentence.split()
