"""Each failure counts once, under its cause, and only while its job is held."""

import pytest

from kb.scan import tally
from tests.kb.scan.site import (
    CALM_REASON,
    GONE,
    HEALTHY,
    LOCKED,
    STALLED,
    UNKNOWN,
    counts,
    event,
    held,
    record,
    released,
)

REMOVED = event(9, "1.0", "Job was aborted.", "via condor_rm (by user ada)")
FINISHED = event(5, "1.0", "Job terminated.", "(1) Normal termination (return value 0)")


def story(job, reason=GONE):
    """One hold, as an event log tells it."""
    told = event(21, job, "Error from starter on slot1@wn7.example.org:", reason)
    return told + event(4, job, "Job was evicted. Code 77 Subcode 0", f"Reason: {reason}") + held(job, reason)


def shadow_log(job):
    return record(f"Error from slot1@wn7: {GONE}", job) + record(
        f"Job {job} going into Hold state (code 77,0): {GONE}", job
    )


def test_a_hold_counts_once_however_often_it_is_told(site):
    events, shadow = story("1.0") + story("1.1"), shadow_log("1.0") + shadow_log("1.1")
    schedd = record("Shadow pid 4242 for job 1.0 exited with status 112")
    assert site.counts(events) == site.counts(shadow) == [("gizmo-gone", 2)]
    (group,) = site.scan(events, events, shadow, schedd, record(GONE))["groups"]
    assert (group["count"], group["held"]) == (2, 2)
    assert [(symptom["case"], symptom["count"]) for symptom in group["symptoms"]] == [("job-held", 1)]


def test_a_failure_that_repeats_counts_each_time(site):
    assert site.counts(shadow_log("1.0") * 3) == [("gizmo-gone", 3)]


def test_a_job_that_went_on_to_succeed_is_left_out(site):
    report = site.scan(story("1.0") + story("1.1") + released("1.0") + FINISHED, shadow_log("1.0"))
    assert (counts(report), report["groups"][0]["jobs"]) == ([("gizmo-gone", 1)], ["1.1"])
    assert (report["earlier"], report["no_longer_held"]) == (1, 1)


@pytest.mark.parametrize("end", [released("1.0"), REMOVED])
def test_a_hold_that_was_not_put_right_counts_but_not_as_held(site, end):
    report = site.scan(story("1.0") + story("1.1") + end, shadow_log("1.0"))
    assert (counts(report), report["held"], report["no_longer_held"]) == ([("gizmo-gone", 2)], 1, 1)


def test_a_job_held_again_counts_under_its_last_reason(site):
    assert site.counts(story("1.0") + released("1.0") + story("1.0", LOCKED)) == [("gizmo-locked", 1)]


def test_the_order_of_rotated_logs_does_not_matter(site):
    older, newer = held("1.0", GONE) + held("1.1", GONE), FINISHED.replace("09:00", "10:00")
    assert site.counts(older, newer) == site.counts(newer, older) == [("gizmo-gone", 1)]


def test_a_removal_does_not_hide_the_failure_of_a_job_that_was_never_held(site):
    assert ("gizmo-gone", 1) in site.counts(REMOVED, record(GONE, "1.0", at="08:00:00"))


def test_holds_that_no_case_explains_are_grouped_by_their_reason(site):
    report = site.scan(story("1.0", CALM_REASON) + story("1.1", CALM_REASON) + story("1.2", UNKNOWN))
    assert (counts(report), report["held"]) == ([(None, 2), (None, 1)], 3)
    assert report["groups"][0]["example"]["text"].startswith(CALM_REASON)


@pytest.mark.parametrize("reason", [STALLED, CALM_REASON])
def test_a_hold_goes_under_the_cause_that_another_log_gives(site, reason):
    (group,) = site.scan(held("1.0", reason), ShadowLog=record(GONE, "1.0"))["groups"]
    assert (group["case"], group["count"], group["held"], group["example"]["file"]) == ("gizmo-gone", 1, 1, "ShadowLog")


def test_a_symptom_folds_under_the_cause_of_its_own_job_only(site):
    symptoms = record(STALLED, "1.0", at="11:00:00") + record(STALLED, "2.0")
    report = site.scan(symptoms, record(GONE, "1.0"))
    assert [(group["case"], group["jobs"]) for group in report["groups"]] == [
        ("conveyor-stalled", ["2.0"]),
        ("gizmo-gone", ["1.0"]),
    ]


def test_a_starters_lines_belong_to_its_job_until_it_exits(site):
    starter = record("Starting a VANILLA universe job with ID: 8.1") + record(GONE)
    starter += record("**** condor_starter (condor_STARTER) pid 77 EXITING WITH STATUS 0") + record(LOCKED)
    report = site.scan(starter, record(STALLED, "8.1", at="12:00:00"))
    assert [(group["case"], group["jobs"]) for group in report["groups"]] == [
        ("gizmo-gone", ["8.1"]),
        ("gizmo-locked", []),
    ]


def test_without_a_job_a_symptom_folds_only_under_a_cause_of_its_time(site):
    symptoms = record(STALLED, at="09:00:20") + record(STALLED, at="09:30:00")
    report = site.scan(symptoms, record(GONE))
    assert counts(report) == [("conveyor-stalled", 1), ("gizmo-gone", 1)]
    assert report["groups"][0]["example"]["line"] == 2


def test_a_general_case_folds_under_the_cause_just_before_it(site):
    general = record("Marmalade supervisor gave up on everything")
    assert site.counts(record(GONE) + general) == [("gizmo-gone", 1)]
    assert site.counts(record(GONE) + record(HEALTHY) * 20 + general) == [("gantry-trouble", 1), ("gizmo-gone", 1)]


def test_a_recovery_excuses_a_symptom_unless_it_comes_back(site):
    recovered = record(STALLED, "1.0") + record("Turntable conveyor resumed its lazy orbit", "1.0", at="09:05:00")
    assert site.counts(recovered) == []
    assert site.counts(recovered + record(HEALTHY) * 5 + record(STALLED, "1.0", at="09:30:00")) == [
        ("conveyor-stalled", 2)
    ]


def test_a_node_is_blamed_only_where_its_jobs_fail_more_than_others(site):
    def runs(cluster, node, ending):
        lines = "Job executing on host: <192.0.2.7:9618>", f"SlotName: slot1@{node}.example.org"
        return "".join(event(1, f"{cluster}.{n}", *lines) + ending(f"{cluster}.{n}") for n in range(6))

    def fails(job):
        return held(job, GONE)

    def succeeds(job):
        return event(5, job, "Job terminated.", "(1) Normal termination (return value 0)")

    def note(log):
        return site.scan(log)["groups"][0]["note"]

    assert note(runs(1, "wn7", fails)) is None
    assert note(runs(1, "wn7", fails) + runs(2, "wn8", fails)) is None
    assert note(runs(1, "wn7", fails) + runs(2, "wn8", succeeds)) == (
        "Confined to one node: wn7.example.org (6 of 6 jobs there, 0 of 6 elsewhere)."
    )


def test_a_sites_own_reason_is_a_row_in_every_log_and_no_other_jobs_symptom(site):
    schedd = "".join(record(f"Job 5.{proc} put on hold: {CALM_REASON}") for proc in range(4))
    listing = f"  6.0  ada  3/14 09:00  26/0  {CALM_REASON}\n"
    report = site.scan(schedd, listing, held("7.0", CALM_REASON), record(GONE) + record(GONE, "2.0"))
    own, gone = report["groups"]
    assert (own["case"], own["title"], own["count"], own["held"]) == (None, CALM_REASON, 6, 2)
    assert own["general_case"] and own["fix"]
    assert (gone["case"], gone["jobs"]) == ("gizmo-gone", ["2.0"])


def test_two_faults_never_absorb_each_other(site):
    log = record("slot1_1: State change: PREEMPT is TRUE.") + record("slot1_1: State change: WANT_HOLD is TRUE")
    assert len(site.counts(log)) == 1


def test_an_event_repeated_as_an_ad_counts_once(site):
    ad = f'Cluster = 1\nProc = 0\nEventTypeNumber = 28\nTriggerEventTypeNumber = 12\nHoldReason = "{GONE}"\n'
    repeated = event(28, "1.0", "Job ad information event triggered.").replace("...", f"{ad}...")
    report = site.scan(held("1.0", GONE) + repeated)
    assert (counts(report), report["held"]) == ([("gizmo-gone", 1)], 1)


def test_the_first_step_of_the_fix_has_one_jobs_values_and_gaps_for_many(site):
    def step(*jobs):
        return site.scan("".join(held(job, "via condor_hold (by user ada)") for job in jobs))["groups"][0]["fix"]

    assert "7.0" in step("7.0")
    assert "<job id>" in step("7.0", "7.1")


def test_since_and_the_timeline(site):
    log = "".join(record(GONE, at=at) for at in ("08:00:00", "09:00:00", "09:00:30", "10:00:00"))
    (group,) = site.scan(log, since="2026-03-14 08:30")["groups"]
    assert (group["count"], group["first"], group["example"]["line"]) == (3, "2026-03-14T09:00:00", 2)
    assert group["timeline"] == [2, *[0] * 14, 1]


def test_a_full_tally_still_counts_everything_and_says_so(site, monkeypatch):
    monkeypatch.setattr(tally, "MOST_OCCURRENCES", 10)
    report = site.scan("".join(record(GONE, f"{n}.0", f"09:{n:02}:00") for n in range(50)))
    assert (counts(report), len(report["groups"][0]["jobs"])) == ([("gizmo-gone", 50)], 10)
    assert "without job ids" in report["note"]


def test_a_full_tally_still_counts_a_hold_once(site, monkeypatch):
    monkeypatch.setattr(tally, "MOST_OCCURRENCES", 9)
    assert site.counts("".join(story(f"{n}.0") for n in range(20))) == [("gizmo-gone", 20)]


def test_signatures_beyond_the_limit_share_one_group(site, monkeypatch):
    monkeypatch.setattr(tally, "MOST_UNEXPLAINED", 2)
    report = site.scan("".join(record(f"ERROR: zorple {word}") for word in ("red", "blue", "teal", "pink", "red")))
    assert sorted((group["title"], group["count"]) for group in report["groups"]) == [
        ("ERROR: zorple blue", 1),
        ("ERROR: zorple red", 2),
        ("Other errors, too varied to list", 2),
    ]
