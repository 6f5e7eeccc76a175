"""Each form of listing adds up to the jobs that are held."""

import json
from xml.sax.saxutils import escape

import pytest

from kb.scan import chunks
from kb.scan.report import constraint_for
from tests.kb.scan.site import CALM_REASON, GONE, LOCKED, counts

ON_ONE_NODE = f"Error from slot1@wn7.example.org: {LOCKED}"
JOBS = [
    *((70, proc, "ada", GONE) for proc in range(5)),
    *((71 + proc, 0, user, ON_ONE_NODE) for proc, user in enumerate(("ada", "bo", "bo"))),
    *((1200, proc, "bo", CALM_REASON) for proc in (3, 9)),
]
EXPECTED = [("gizmo-gone", 5), ("gizmo-locked", 3), (None, 2)]
HEADING = (
    "\n\n-- Schedd: ap1.example.org : <192.0.2.1:9618?... @ 03/14/26 09:30:00\n ID      OWNER  HELD_SINCE HOLD_REASON\n"
)
TOTALS = "\nTotal for query: 10 jobs; 0 completed, 0 removed, 0 idle, 0 running, 10 held, 0 suspended\n"


def lines(form, jobs=JOBS):
    return "".join(form.format(c=c, p=p, user=user, reason=reason) + "\n" for c, p, user, reason in jobs)


def ads(jobs=JOBS):
    held = [
        {"ClusterId": c, "HoldReason": reason, "JobStatus": 5, "NumHoldsByReason": {"A": 1}, "Owner": user, "ProcId": p}
        for c, p, user, reason in jobs
    ]
    others = [
        {"ClusterId": 5, "JobStatus": 2, "LastHoldReason": GONE, "Owner": "ada", "ProcId": 0},
        {"ClusterId": 7, "ExitCode": 0, "JobStatus": 4, "Owner": "ada", "ProcId": 0},
    ]
    return [*held[:2], *others, *held[2:]]


def as_long(given):
    return "".join("".join(f"{name} = {json.dumps(value)}\n" for name, value in ad.items()) + "\n" for ad in given)


def as_xml(given):
    def value(item):
        if isinstance(item, dict):
            return f"<c>{attributes(item)}</c>"
        return f"<i>{item}</i>" if isinstance(item, int) else f"<s>{escape(item)}</s>"

    def attributes(ad):
        return "".join(f'    <a n="{name}">{value(item)}</a>\n' for name, item in ad.items())

    return "".join(f"<c>\n{attributes(ad)}</c>\n" for ad in given)


FORMS = {
    "hold": lambda jobs: HEADING + lines("{c:4}.{p:<3} {user:14} 3/14 09:00 {reason}", jobs) + TOTALS,
    "hold with codes": lambda jobs: HEADING + lines("{c:4}.{p:<3} {user} 3/14 09:00  77/0  {reason}", jobs) + TOTALS,
    "hold after grep": lambda jobs: lines("{c:4}.{p:<3} {user:14} 3/14 09:00 {reason}", jobs),
    "af:j": lambda jobs: lines("{c}.{p} {user} {reason}", jobs),
    "af:jh, padded": lambda jobs: " ID       Owner HoldReason\n" + lines("{c:4}. {p:<3} {user} {reason}", jobs),
    "af:j with codes": lambda jobs: lines("{c}.{p} {user} 77 0 {reason}", jobs),
    "af": lambda jobs: lines("{c} {p} {user} {reason}", jobs) + "9 0 ada undefined\n",
    "af:ht": lambda jobs: "ClusterId\tProcId\tOwner\tHoldReason\n" + lines("{c}\t{p}\t{user}\t{reason}", jobs),
    "af:,": lambda jobs: lines("{c}, {p}, {user}, {reason}", jobs),
    "long": lambda jobs: as_long(ads(jobs)),
    "json": lambda jobs: "[\n" + "\n,\n".join(json.dumps(ad, indent=2) for ad in ads(jobs)) + "\n]\n",
    "json indented": lambda jobs: json.dumps(ads(jobs), indent=2),
    "json on one line": lambda jobs: json.dumps(ads(jobs), separators=(",", ":")),
    "json after a warning": lambda jobs: "-- Schedd: ap1\n" + json.dumps(ads(jobs), indent=2),
    "long, padded": lambda jobs: as_long(ads(jobs)).replace("\n", "  \n"),
    "hold, from a page": lambda jobs: FORMS["hold"](jobs).replace("  ", "\u00a0 "),
    "hold, in colour": lambda jobs: FORMS["hold"](jobs).replace("ada", "\x1b[01;31m\x1b[Kada\x1b[m\x1b[K"),
    "json lines": lambda jobs: "".join(json.dumps(ad) + "\n" for ad in ads(jobs)),
    "af:jl": lambda jobs: lines("ID = {c}.{p} Owner = {user} HoldReason = {reason}", jobs),
    "long:new": lambda jobs: lines(
        '[ ClusterId = {c}; HoldReason = "{reason}"; Owner = "{user}"; ProcId = {p} ]', jobs
    ),
    "xml": lambda jobs: as_xml(ads(jobs)),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_groups(site, form):
    text = FORMS[form](JOBS)
    report = site.scan(text)
    assert (counts(report), report["held"], report["skipped"]) == (EXPECTED, 10, [])
    gone, locked, unexplained = report["groups"]
    assert gone["constraint"] == "JobStatus == 5 && (ClusterId == 70 && ProcId >= 0 && ProcId <= 4)"
    assert gone["note"] == "Confined to one user: ada."
    assert (locked["note"], locked["users"]) == (None, {"bo": 2, "ada": 1})
    assert locked["hosts"] == {"wn7.example.org": 3}
    assert (unexplained["jobs"], unexplained["note"]) == (["1200.3", "1200.9"], None)
    assert unexplained["title"].startswith(CALM_REASON)
    assert CALM_REASON in text.split("\n")[unexplained["example"]["line"] - 1]


@pytest.mark.parametrize("form", FORMS)
def test_counts_add_up_across_chunks(site, form, monkeypatch):
    monkeypatch.setattr(chunks, "CHUNK_BYTES", 1000)
    monkeypatch.setattr(chunks, "_SLACK", 1000)
    report = site.scan(FORMS[form]([(100, proc, "ada", GONE) for proc in range(150)]))
    assert (counts(report), report["skipped"]) == ([("gizmo-gone", 150)], [])
    assert report["groups"][0]["jobs"] == [f"100.{proc}" for proc in range(150)]


@pytest.mark.parametrize("form", ["{reason}", "77 0 {reason}", "{user} {reason}"])
def test_reasons_without_ids_add_up_and_get_no_constraint(site, form):
    report = site.scan(lines(form))
    assert (counts(report), report["held"]) == (EXPECTED, 10)
    assert [group["constraint"] for group in report["groups"]] == [None] * 3


def test_a_row_without_a_reason_and_a_wrapped_one_both_count(site):
    rows = f"   1.0   ada  3/14 09:00\n   2.0   ada  3/14 09:00 {GONE.replace(' on the', chr(10) + 'on the')}\n"
    assert site.counts(HEADING + rows + TOTALS) == [("gizmo-gone", 1), ("job-held", 1)]


def test_one_queue_listed_twice_counts_once(site):
    assert site.counts(FORMS["hold"](JOBS), FORMS["json"](JOBS)) == EXPECTED


def test_equal_ids_on_two_schedds_are_two_jobs(site):
    ours, theirs = (FORMS["hold"]([(1, 0, user, GONE)]) for user in ("ada", "bo"))
    assert site.counts(ours + ours) == site.counts(ours, theirs) == [("gizmo-gone", 2)]


@pytest.mark.parametrize(
    "text",
    [
        " ID  OWNER  SUBMITTED  RUN_TIME ST PRI SIZE CMD\n   7.0   ada   3/14 09:00   0+00:00:04 R  0  0.0 run.sh\n",
        "1.5 2.25 3.5\n2.5 6.25 4.5\n",
        HEADING,
        "",
    ],
)
def test_other_tables_hold_no_jobs(site, text):
    assert site.counts(text) == []


def test_a_damaged_ad_is_read_as_far_as_it_goes(site):
    report = site.scan(FORMS["json lines"](JOBS).replace('"ProcId": 1}', '"ProcId": ', 1))
    assert counts(report) == EXPECTED


@pytest.mark.parametrize("form", [as_xml, lambda given: "".join(json.dumps(ad, indent=2) + "\n" for ad in given)])
def test_event_logs_of_ads(site, form):
    def happened(number, proc, **more):
        return {**more, "Proc": proc, "Cluster": 4, "EventTime": "2026-03-14T09:00:00.5", "EventTypeNumber": number}

    log = [happened(1, proc, SlotName="slot1@wn7.example.org") for proc in range(3)]
    log += [happened(4, proc, Reason=GONE) for proc in range(3)]
    log += [happened(12, proc, HoldReason=GONE) for proc in range(3)]
    (group,) = site.scan(form([*log, happened(13, 1), happened(5, 1, ReturnValue=0)]))["groups"]
    assert (group["case"], group["count"], group["jobs"]) == ("gizmo-gone", 2, ["4.0", "4.2"])
    assert group["hosts"] == {"wn7.example.org": 2}


def test_a_constraint_joins_runs_and_clusters():
    jobs = [(1, 0), (2, 0), (5, 1), (5, 2), (5, 3), (5, 4), (5, 9)]
    assert constraint_for(jobs) == (
        "member(ClusterId, {1,2}) && ProcId == 0 || ClusterId == 5 && (ProcId >= 1 && ProcId <= 4 || ProcId == 9)"
    )


def test_a_job_with_an_impossible_id_counts_without_it(site):
    report = site.merge(site.scan(as_long(ads([(10**40, 0, "ada", GONE)]))))
    assert (counts(report), report["groups"][0]["jobs"]) == ([("gizmo-gone", 1)], [])


def test_a_sites_reason_that_addresses_each_owner_is_one_fault(site):
    rows = [
        f"{job}.0 {user} Dear {user} your sprocket audit is overdue\n" for job, user in enumerate(("ada", "lena"), 1)
    ]
    assert site.counts("".join(rows)) == [(None, 2)]


def test_a_row_of_hold_codes_counts_all_its_jobs(site):
    rows = "".join(f"ada   77  /0    {count} {count}.0   3/14 09:00 {GONE}\n" for count in (40, 25, 1))
    report = site.scan("OWNER CODE/SUB COUNT OLDEST_JOB_ID HELD_SINCE HOLD_REASON\n" + rows)
    assert (counts(report), report["held"]) == ([("gizmo-gone", 66)], 66)


def test_a_table_without_reasons_is_named_and_its_jobs_count_once(site):
    table = (
        "OWNER BATCH_NAME SUBMITTED DONE RUN IDLE HOLD TOTAL JOB_IDS\n"
        "ada   ID: 70   3/14 08:51   _   _   _    5     5 70.0-4\n"
    )
    report = site.scan(table)
    assert counts(report) == [("job-held", 5)]
    assert "condor_q -hold" in report["skipped"][0]["reason"]
    assert site.counts(table, FORMS["hold"](JOBS)) == EXPECTED


HISTORY = [
    {"ClusterId": cluster, "ExitCode": code, "JobStatus": 4, "Owner": "ada", "ProcId": 0, "RemoteUserCpu": cluster}
    for cluster, code in enumerate([1, 0, 127, 1, 3, 0], 10)
]


@pytest.mark.parametrize(
    "text",
    [
        as_long(HISTORY),
        as_xml(HISTORY),
        json.dumps(HISTORY, indent=2),
        "".join("{ClusterId}.0 {Owner} {ExitCode}\n".format(**ad) for ad in HISTORY),
        " ID ExitCode\n" + "".join("{ClusterId}.0 {ExitCode}\n".format(**ad) for ad in HISTORY),
    ],
    ids=["long", "xml", "json", "af:j", "af:jh"],
)
def test_the_history_gives_failed_jobs_by_cause(site, text):
    report = site.scan(text)
    assert [(group["case"], group["jobs"]) for group in report["groups"]] == [
        ("job-exit-nonzero", ["10.0", "13.0", "14.0"]),
        ("job-command-not-found", ["12.0"]),
    ]
    assert (report["held"], report["skipped"]) == (0, [])


def test_a_job_in_two_histories_counts_once_by_the_fuller_one(site):
    reason = "via condor_rm (by user ada)"
    ad = {"ClusterId": 7, "ExitCode": 85, "JobStatus": 3, "Owner": "ada", "ProcId": 0, "RemoveReason": reason}
    full = as_long([ad | {"EnteredCurrentStatus": 1773478800, "SuccessCheckpointExitCode": 85}])
    columns = f"ID Owner ExitCode RemoveReason\n7.0 ada 85 {reason}\n"
    assert site.counts(columns) == [("job-exit-nonzero", 1)]
    assert site.counts(columns, full) == site.counts(full, columns) == [("removed-by-user", 1)]
    assert counts(site.merge(site.scan(a=columns), site.scan(b=full))) == [("removed-by-user", 1)]


def test_the_totals_of_a_table_without_reasons_are_no_fault(site):
    report = site.scan(
        "OWNER BATCH_NAME    SUBMITTED   DONE   RUN    IDLE  TOTAL JOB_IDS\n"
        "ada   ID: 20       3/14 09:51      _      _      1      1 20.0\n\n"
        "Total for all users: 13 jobs; 0 completed, 0 removed, 9 idle, 2 running, 2 held, 0 suspended\n"
    )
    assert (report["groups"], len(report["skipped"])) == ([], 1)
