"""The fast path gives what reading each message in full would give."""

import mmap
import multiprocessing
import os

import pytest

from kb.scan import chunks, reader, run
from kb.scan.reader import Reader
from tests.kb.scan.site import (
    FIRST_OF_TWO,
    GONE,
    HEALTHY,
    LOCKED,
    SECOND_OF_TWO,
    UNKNOWN,
    counts,
    event,
    record,
)


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr(chunks, "CHUNK_BYTES", 700)
    monkeypatch.setattr(chunks, "_SLACK", 10_000)


def test_one_faulty_line_among_many_is_found_where_it_stands(site):
    line = record(f"Error from slot1_2@wn7.example.org: {GONE}", "12.3", at="09:26:53")
    (group,) = site.scan(record(HEALTHY) * 30_000 + line + record(HEALTHY) * 100)["groups"]
    assert (group["case"], group["count"], group["jobs"]) == ("gizmo-gone", 1, ["12.3"])
    assert group["example"] == {"file": "log0", "line": 30_001, "text": line.strip()}
    assert (group["first"], group["hosts"]) == ("2026-03-14T09:26:53", {"wn7.example.org": 1})


def test_exit_112_is_found_after_exit_100_of_the_same_shape(site):
    exits = [record(f"**** condor_shadow (condor_SHADOW) pid 4242 EXITING WITH STATUS {n}") for n in (100, 112)]
    assert site.counts(exits[0] * 50) == []
    assert site.counts(exits[0] * 50 + exits[1] + exits[0]) == [("job-held", 1)]


def test_errnos_of_one_shape_stay_apart(site):
    other = LOCKED.replace("errno 13", "errno 28")
    assert site.counts((record(LOCKED) * 3 + record(other) + record(GONE) * 2) * 2) == [
        ("gizmo-locked", 6),
        ("gizmo-gone", 4),
        (None, 2),
    ]


def test_a_windows_status_is_found_after_another_number_of_its_length(site):
    lines = (record(f"Gantry juggler bowed out, leaving {number}") for number in (1798173049, 3221225477, 3221225781))
    (crash,) = [group for group in site.scan("".join(lines))["groups"] if group["case"]]
    assert (crash["case"], crash["count"] - crash["possible"], crash["example"]["line"]) == ("gantry-crashed", 1, 2)


def test_an_id_does_not_make_a_code_in_its_place_quiet(site):
    assert site.counts(record("Wombat ended with status 1f2e3d4c")) == []
    assert site.counts(record("Wombat ended with status 1f2e3d4c") + record("Wombat ended with status 7")) == [
        (None, 1)
    ]


def test_event_numbers_of_one_shape_stay_apart(site):
    report = site.scan(event(8, "1.0", "Noted.", GONE) + event(12, "2.0", "Noted.", GONE))
    assert (counts(report), report["held"]) == ([("gizmo-gone", 2)], 1)


def test_lines_of_one_shape_give_their_own_values(site):
    lines = [record(f"for user ada{n} on slot1@wn{n}.example.org: {GONE}", f"{n}.0", f"09:0{n}:00") for n in (1, 2)]
    (group,) = site.scan("".join(lines))["groups"]
    assert (group["jobs"], group["users"]) == (["1.0", "2.0"], {"ada1": 1, "ada2": 1})
    assert group["hosts"] == {"wn1.example.org": 1, "wn2.example.org": 1}
    assert (group["first"], group["last"]) == ("2026-03-14T09:01:00", "2026-03-14T09:02:00")


def test_a_record_of_several_lines_is_one_message(site):
    (group,) = site.scan(record(HEALTHY) + record("\n" + GONE.replace(" on the", "\n on the"), "7.0"))["groups"]
    assert (group["case"], group["count"], group["jobs"], group["example"]["line"]) == ("gizmo-gone", 1, ["7.0"], 3)


@pytest.mark.parametrize(
    ("between", "second_job", "expected"),
    [(0, "1.0", [("hopper-empty", 1)]), (11, "1.0", [("hopper-empty", 1)]), (12, "1.0", []), (0, "2.0", [])],
)
def test_a_signature_of_two_quiet_lines_needs_both_near_and_of_one_job(site, between, second_job, expected):
    log = record(FIRST_OF_TWO, "1.0") + record(HEALTHY) * between + record(SECOND_OF_TWO, second_job)
    assert site.counts(log) == expected


@pytest.mark.parametrize("seen_alone", [[FIRST_OF_TWO], [SECOND_OF_TWO], [FIRST_OF_TWO, SECOND_OF_TWO]])
def test_lines_that_showed_nothing_alone_complete_a_signature_later(site, seen_alone):
    together = record(FIRST_OF_TWO) + record(SECOND_OF_TWO)
    assert site.counts(*map(record, seen_alone), together) == [("hopper-empty", 1)]


def test_nothing_is_lost_or_doubled_where_chunks_meet(site, small_chunks):
    log = "".join(
        record(FIRST_OF_TWO, f"{n}.0") + record(HEALTHY) * (n % 7) + record(SECOND_OF_TWO, f"{n}.0") + record(LOCKED)
        for n in range(1, 301)
    )
    report = site.scan(log + record(UNKNOWN))
    assert counts(report) == [("gizmo-locked", 300), ("hopper-empty", 300), (None, 1)]
    assert report["groups"][2]["example"]["line"] == log.count("\n") + 1


def test_several_cores_give_the_same_report(site, small_chunks, monkeypatch, capfd):
    monkeypatch.setattr(run, "SECONDS_ALONE", 0)
    log = "".join(record(GONE if n % 3 else UNKNOWN, f"{n}.0") + record(HEALTHY) for n in range(300))
    readers, read = mmap.mmap(-1, 1), Reader.read

    def noting_a_worker(reader, chunk):
        if multiprocessing.parent_process():
            readers[0] = 1
        return read(reader, chunk)

    monkeypatch.setattr(Reader, "read", noting_a_worker)
    shared = site.scan(log, log, cores=2)
    assert (readers[0], capfd.readouterr().err) == (1, "")
    assert counts(shared) == [("gizmo-gone", 400), (None, 200)]
    assert shared == site.scan(log, log)


@pytest.mark.parametrize("allowed", [0, 1])
def test_the_scan_goes_on_alone_where_processes_cannot_be_had(site, small_chunks, monkeypatch, allowed):
    forks = [os.fork] * allowed

    def fork():
        if not forks:
            raise BlockingIOError("Resource temporarily unavailable")
        return forks.pop()()

    monkeypatch.setattr(run, "SECONDS_ALONE", 0)
    monkeypatch.setattr(os, "fork", fork)
    assert site.counts(record(GONE) * 400, cores=2) == [("gizmo-gone", 400)]


def die(*_):
    os._exit(1)


def test_nothing_is_lost_with_a_worker_that_dies(site, small_chunks, monkeypatch):
    monkeypatch.setattr(run, "SECONDS_ALONE", 0)
    monkeypatch.setattr("kb.scan.workers._read", die)
    assert site.counts(record(GONE) * 400, cores=2) == [("gizmo-gone", 400)]


def test_forgetting_shapes_changes_nothing(site, monkeypatch):
    monkeypatch.setattr(reader, "_MOST_REMEMBERED_BYTES", 500)
    log = (record(FIRST_OF_TWO) + record(SECOND_OF_TWO) + record(HEALTHY) * 15 + record(GONE)) * 5
    assert site.counts(log) == [("gizmo-gone", 5), ("hopper-empty", 5)]


def test_unexplained_errors_are_grouped_by_their_words(site):
    log = record(UNKNOWN) + record(UNKNOWN.replace("192.0.2.9", "198.51.100.77")) + record("ERROR: zorple is corrupt")
    assert [(group["case"], group["title"], group["count"]) for group in site.scan(log)["groups"]] == [
        (None, "ERROR: quibble lattice refused the zorple at <ip>", 2),
        (None, "ERROR: zorple is corrupt", 1),
    ]


@pytest.mark.parametrize(
    "header",
    [
        "3/14 09:00:00 ",
        "2026-03-14 09:00:00.123 ",
        "1773478800 ",
        "Mar 14 09:00:00 ap1 condor_shadow[7]: ",
        "> 3/14 09:00:00 ",
    ],
)
@pytest.mark.parametrize("lines", [3, 900])
def test_other_headers(site, header, lines):
    (group,) = site.scan(f"{header}{HEALTHY}\n{header}{GONE}\n" * lines)["groups"]
    assert (group["case"], group["count"], group["example"]["line"]) == ("gizmo-gone", lines, 2)
    assert group["first"][5:9] == "03-1"


def test_a_log_that_lost_its_newlines(site):
    assert site.counts((record(HEALTHY) * 400 + record(GONE)).replace("\n", " ") * 2) == [("gizmo-gone", 2)]


def test_a_record_of_very_many_lines(site):
    (group,) = site.scan(record("Dump:") + "  frame\n" * 9000 + f"  {GONE}\n")["groups"]
    assert (group["case"], group["example"]["line"]) == ("gizmo-gone", 9002)


def test_of_a_huge_line_the_ends_are_read_and_that_is_said(site):
    report = site.scan(record(HEALTHY) + record(f"With {'a,' * 50_000} {GONE}", "3.0"))
    assert (counts(report), report["groups"][0]["jobs"]) == ([("gizmo-gone", 1)], ["3.0"])
    assert report["skipped"] == [{"file": "log0", "reason": "line 2 is very long; only its start and end were read"}]


def test_the_stock_cases_are_named_as_match_names_them(site, stock):
    texts = [signature.replace("...", "x") for case in stock.cases()[::6] for signature in case.signatures[-1:]]
    compared = 0
    for text in texts:
        log = "".join(map(record, text.split("\n")))
        diagnosis = stock.diagnose(log)
        if diagnosis.verdict in ("match", "possible"):
            assert diagnosis.matches[0].id in dict(site.counts(log)), log
            compared += 1
        elif diagnosis.verdict == "clean":
            assert site.counts(log) == [], log
    assert compared > 50
