"""Subjects, own words, logs and privacy."""

import textwrap

import pytest

from ingest.logs import MOST_ENTRIES, attachment_entries, body_entries, distinct
from ingest.replies import own_words
from ingest.subjects import read_subject
from kb.detect.examine import Examiner
from kb.privacy import STORAGE

RECORD = (
    "03/04/24 10:11:12 ERROR: the frobnicator's lease broker refused the quota voucher of my sandbox twice in a row"
)


@pytest.fixture(scope="module")
def entries(stock):
    return lambda body: distinct(body_entries(body, Examiner(stock._layers.current())))


@pytest.mark.parametrize(
    ("header", "is_reply"),
    [
        ("[HTCondor-users] Jobs held", False),
        ("Fwd: Jobs  held", False),
        ("AW: [HTCondor-users] RE: [EXTERNAL] Jobs held", True),
        ("Re[2]: Jobs held", True),
        ("[HTCondor-users] Jobs held [SOLVED]", True),
    ],
)
def test_subjects(header, is_reply):
    assert read_subject(header)[:2] == ("Jobs held", is_reply)


@pytest.mark.parametrize(
    "body",
    [
        "Hi Ada,\n\nRestart it.\n\nBest regards,\nBo Tern\nOps, room 4",
        "Hi Ada, Restart it.\n-- \nBo",
        "Restart it.\n\nBo",
        "Restart it.\n\n-bt",
        "\x1b[32mRestart\x1b[0m it.\x00",
        "On Mon, 4 Mar 2024 at 10:00, Ada Quill <a@example.org>\nwrote:\n> Help?\n\nRestart it.\n> Please.",
        "Restart it.\n\nAm 04.03.24 um 10:00 schrieb Ada Quill:\n> Hilfe",
        "Restart it.\n\nOn 4 March 2024, Ada Quill wrote:\nHelp?",
        "Restart it.\n\nFrom: Ada\n\nSent: Monday\nTo: list\n\nHelp?",
        "Restart it.\n\nVon: list\n[mailto:list] Im Auftrag von Ada\nGesendet: Montag\n\nHilfe",
        "Restart it.\n-----Original Message-----\nHelp?",
        "Restart it.\n_______________________________________________\nHTCondor-users mailing list",
        "Restart it.\n-------------- next part --------------\nAn HTML attachment was scrubbed...",
        "Restart it.\n\nSent from my phone",
    ],
)
def test_only_own_words_are_kept(body):
    assert own_words(body, "Bo Tern") == "Restart it."


@pytest.mark.parametrize(
    "body",
    [
        "Thanks,\nthat fixed it for us.",
        "Look:\n-- Schedd: ap.example.org\nThen restart it.",
        "The shadow wrote this:\nERROR: no",
        "Good.\nThanks!\nThe jobs run now.",
    ],
)
def test_what_only_looks_like_an_ending_is_kept(body):
    assert own_words(body, "Bo Tern") == body


@pytest.mark.parametrize("width", [62, 72, 78, 200])
@pytest.mark.parametrize("quote", ["", "> ", "> > "])
def test_a_wrapped_record_is_rejoined_and_the_prose_left_out(entries, width, quote):
    lines = ["It failed with an error.", "", *textwrap.wrap(RECORD, width), "", "The error is always the same one."]
    assert entries("\n".join(quote + line for line in lines)) == [RECORD]


def test_a_quoted_copy_counts_once(entries):
    assert entries(f"{RECORD}\nI wrote:\n" + textwrap.indent(textwrap.fill(RECORD, 66), "> ")) == [RECORD]


@pytest.mark.parametrize(
    ("body", "output"),
    [
        ("It fails.\nERROR: Failed to find my voucher\nWhat can I do?", "ERROR: Failed to find my voucher"),
        ("I get this:\n\nvoucher rejected by broker\n\nIt is bad.", "voucher rejected by broker"),
        ("I see it daily.\n\n    Voucher rejected by broker\n", "Voucher rejected by broker"),
        ('I get "voucher was rejected\nby the broker" daily.', "voucher was rejected by the broker"),
        ("Job has gone over memory limit of 2048 megabytes.", "Job has gone over memory limit of 2048 megabytes."),
    ],
)
def test_output_without_a_header_is_found(entries, body, output):
    assert entries(body) == [output]


def test_settings_and_talk_are_no_log(entries):
    assert entries("My file:\n\nerror = failed.err\nqueue\n\nThe ERROR you see means that it failed.") == []


def test_of_a_huge_log_the_errors_are_kept():
    routine = [f"03/04/24 10:11:12 Started shadow for job {n}.0" for n in range(MOST_ENTRIES * 2)]
    kept = distinct(attachment_entries("\n".join([*routine[:1500], RECORD, *routine[1500:]])))
    assert kept == [RECORD, routine[-1]]


@pytest.mark.parametrize(
    ("text", "scrubbed"),
    [
        ("mail ada.o'neil+x@physics.example.edu.", "mail user@example.org."),
        ("<ada at physics.example.edu>", "<user@example.org>"),
        ("write to ada.q at example.ac.uk", "write to user@example.org"),
        ("write to ada at physics.example.edu", "write to ada at host.example.org"),
        ("ada[at]example.edu ada%40example.edu ada@xxxxxxx", "user@example.org user@example.org user@example.org"),
        ("from slot1_2@node7.example.edu: no", "from slot1_2@example.org: no"),
        ("notify_user=ada@example.edu", "notify_user=user@example.org"),
        ("at 2a01:db8:4:5::77 now", "at 2001:db8:0:0::1 now"),
        ("at 2A01:DB8:4:5::77, host:2a01:db8::7", "at 2001:db8:0:0::1, host:2001:db8:0:0::1"),
        ("addrs=[2a01-db8-4--77]-9618", "addrs=[2001-db8-0-0--1]-9618"),
        ("/home/ada/run of /DC=org/CN=Ada Quill", "/home/user/run of /DC=example/CN=subject"),
        ('Environment = "LOGIN=s3cr3tv4lue THREADS=4"', 'Environment = "LOGIN=[removed] THREADS=4"'),
        ("the password is hunter2!", "the password is [removed]"),
    ],
)
def test_addresses_and_secrets_are_removed(text, scrubbed):
    assert STORAGE.clean(text) == scrubbed


def test_a_claim_id_loses_its_machine_and_its_secret():
    scrubbed = STORAGE.clean("<10.1.2.3:9618?addrs=10.1.2.3-9618&alias=n7.example.edu>#1700000000#7#c0ffee1234")
    assert scrubbed.startswith("<192.0.2.")
    assert scrubbed.endswith(":9618>#1700000000#7#[removed]")


@pytest.mark.parametrize("text", ["look at setup.py", "bind 127.0.0.1", "version 3.10.0.1", "unauthenticated@unmapped"])
def test_what_is_no_address_stays(text):
    assert STORAGE.clean(text) == text
