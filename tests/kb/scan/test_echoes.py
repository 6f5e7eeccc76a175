"""An error without a case goes under the cause that it accompanies, and only then."""

import pytest

from tests.kb.scan.site import GONE, UNKNOWN, counts, record

ECHO = "ERROR: failed to write the remote job's spool header"


def failures(jobs, *lines, at="09:00:00"):
    return "".join(record(line, f"1.{job}", at) for job in jobs for line in lines)


def echoes(report):
    return [(echo["example"]["text"].endswith(ECHO), echo["count"]) for echo in report["groups"][0]["echoes"]]


def test_an_echo_is_listed_under_its_cause(site):
    assert site.counts(record(ECHO)) == [(None, 1)]
    report = site.scan(failures(range(3), GONE, ECHO))
    assert (counts(report), echoes(report)) == ([("gizmo-gone", 3)], [(True, 3)])


def test_echoes_fold_across_reports(site):
    report = site.merge(site.scan(failures(range(3), GONE)), site.scan(other=failures(range(3), ECHO)))
    assert (counts(report), echoes(report)) == ([("gizmo-gone", 3)], [(True, 3)])


@pytest.mark.parametrize(
    "other",
    [
        failures(range(12), UNKNOWN),
        failures(range(20, 32), ECHO),
        failures(range(12), ECHO, at="09:30:00"),
        failures([0], ECHO),
        failures([0, 1, 2, 20, 21, 22], ECHO),
    ],
    ids=["new words", "other jobs", "much later", "rare", "happens anyway"],
)
def test_an_error_of_its_own_stays_a_group(site, other):
    report = site.scan(failures(range(12), GONE) + other)
    assert dict(counts(report)) == {"gizmo-gone": 12, None: other.count("\n")}


def test_a_starter_that_names_its_job_only_as_it_gives_up(site):
    started = record("** condor_starter (CONDOR_STARTER) STARTING UP")
    log = "".join(started + record(GONE) + record(f"Skipping execution of Job 7.{job}") for job in range(2))
    assert [group["jobs"] for group in site.scan(log)["groups"] if group["case"] == "gizmo-gone"] == [["7.0", "7.1"]]
