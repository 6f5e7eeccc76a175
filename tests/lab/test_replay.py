"""The diagnosis, tested on what real pools printed. Nothing here needs HTCondor."""

import pytest

from tests.lab import judge, recording
from tests.lab.debian import SUITES
from tests.lab.healthy import HEALTHY_RUNS
from tests.lab.scenario import load_scenarios

SCENARIOS = load_scenarios()
RUNS = [(name, version) for name in SCENARIOS for version in SUITES if version not in SCENARIOS[name].absent]
HEALTHY = [(name, version) for name in HEALTHY_RUNS for version in SUITES]


def replay(name, version):
    return recording.load(recording.recording_path(version, name))


@pytest.fixture(scope="module")
def answers(stock):
    return {run: judge.answers(stock, SCENARIOS[run[0]], replay(*run)) for run in RUNS}


@pytest.mark.parametrize(("name", "version"), RUNS)
def test_each_view_of_a_fault_names_its_case(answers, name, version):
    scenario, excerpts = SCENARIOS[name], replay(name, version)
    assert set(scenario.views) <= set(excerpts), "the scenario has changed: record it again"
    assert all(map(scenario.is_shown_by, excerpts.values())), "the scenario has changed: record it again"
    assert judge.wrong_views(scenario, answers[name, version]) == []


@pytest.mark.parametrize("name", SCENARIOS)
def test_some_recording_shows_a_whole_signature_of_the_case_that_it_proves(stock, name):
    excerpts = (text for scenario, version in RUNS if scenario == name for text in replay(name, version).values())
    matches = (match for text in excerpts for match in stock.diagnose(text).matches)
    assert any(match.id == SCENARIOS[name].case and match.score >= 0.98 for match in matches)


@pytest.mark.parametrize("version", SUITES)
def test_single_logs_reach_the_target(answers, version):
    given = {(name, answer) for name, ran_on in RUNS if ran_on == version for answer in answers[name, version]}
    right, logs = judge.single_log_score([answer for _, answer in given])
    misses = sorted(f"{name}, {answer.excerpt}: {answer.said}" for name, answer in given if not answer.right)
    assert right / logs >= judge.SINGLE_LOG_TARGET, "\n".join(misses)


@pytest.mark.parametrize(("name", "version"), HEALTHY)
def test_healthy_logs_are_clean(stock, name, version):
    logs = replay(name, version)
    assert {"MasterLog", "SchedLog", "ShadowLog", "StartLog", "job.log", "work.dag.dagman.out"} <= set(logs)
    assert judge.false_alarms(stock, logs) == []


def test_every_recording_belongs_to_a_run():
    expected = {recording.recording_path(version, name) for name, version in RUNS + HEALTHY}
    assert set(recording.FOLDER.glob("*/*")) == expected


def test_recordings_are_small():
    assert sum(path.stat().st_size for path in recording.FOLDER.glob("*/*")) < 2_000_000


def test_recordings_hold_no_secret_and_no_path_of_the_host():
    for run in RUNS + HEALTHY:
        for text in replay(*run).values():
            assert recording.scrub(text) == text, run
            assert "/.lab/" not in text, run
            assert "/tests/lab/" not in text, run
