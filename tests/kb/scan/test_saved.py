import base64
import gzip
import json
from pathlib import Path

import pytest

from kb.errors import BadInput
from tests.kb.scan.site import GONE, LOCKED, STALLED, UNKNOWN, counts, event, held, record

LOGS = {
    "a": held("1.0", GONE) + held("1.1", GONE) + held("2.0", STALLED),
    "b": event(5, "1.0", "Job terminated.", "(1) Normal termination (return value 0)", at="10:00:00"),
    "c": record(GONE, "2.0") + record(GONE, "1.1") + record(UNKNOWN),
    "d": record(UNKNOWN, at="11:00:00") + record(LOCKED, at="12:00:00"),
    "e": b"\x00\x01\x02\x03" * 100,
}


def with_rows(*rows):
    return {"ledger": base64.b64encode(gzip.compress("\n".join(map(json.dumps, rows)).encode())).decode()}


def test_merged_reports_equal_a_single_scan(site):
    single = site.scan(**LOGS)
    assert counts(single) == [("gizmo-gone", 2), (None, 2), ("gizmo-locked", 1)]
    parts = [site.scan_paths([name]) for name in LOGS]
    for merged in (site.merge(*parts), site.merge(*parts[::-1]), site.merge(site.merge(*parts[:2]), *parts[2:])):
        assert merged | {"ledger": ""} == single | {"ledger": ""}


def test_a_report_holds_no_secret_even_in_its_ledger(site):
    report = site.scan(record(f"{UNKNOWN} with password=hunter22") + record(f"{GONE} password=hunter22"))
    unpacked = gzip.decompress(base64.b64decode(report["ledger"])).decode()
    assert "quibble" in unpacked
    assert "hunter" not in unpacked + json.dumps(report["groups"])


@pytest.mark.parametrize(
    ("report", "complaint"),
    [
        ({"groups": []}, "not a whole report"),
        ([], "not a whole report"),
        ({"ledger": "AAAA"}, "damaged"),
        (with_rows(["scan", 3, "more"]), "later release"),
        (with_rows(["scan", 1, 1, False], ["entry", "short"]), "damaged"),
        (with_rows(["scan", 1, 1, False], ["release", "1.0", "a", "line", 0, False]), "damaged"),
    ],
)
def test_what_is_not_a_report_is_refused(site, report, complaint):
    with pytest.raises(BadInput, match=f"part.json.*{complaint}"):
        site.merge(report)


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_report_of_each_release_still_merges(site, release):
    saved = json.loads((Path(__file__).parents[2] / "fixtures" / release / "scan-report.json").read_text())
    merged = site.merge(saved, site.scan(record(UNKNOWN)))
    assert counts(saved)
    assert sorted(counts(merged), key=str) == sorted([*counts(saved), (None, 1)], key=str)
    assert merged["held"] == saved["held"]
    assert {(group["case"], *group["jobs"]) for group in saved["groups"]} < {
        (group["case"], *group["jobs"]) for group in merged["groups"]
    }


def test_a_hold_that_had_ended_in_a_report_of_the_first_release_stays_ended(site):
    hold = ["entry", "gizmo-gone", "held", "w", True, "", "a", 1, "1.0", "", "", 1, 60, 60, 1, 1, GONE]
    rows = [["scan", 1, 1, False], ["title", "gizmo-gone", "Gone"], hold]
    assert counts(site.merge(with_rows(*rows))) == [("gizmo-gone", 1)]
    assert counts(site.merge(with_rows(*rows, ["release", "1.0", "a", 9, 120, False]))) == []
