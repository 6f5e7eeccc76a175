"""Scenarios and cases must tell the same story."""

import re

import pytest

from tests.lab.asking import load_incidents
from tests.lab.debian import SUITES
from tests.lab.scenario import load_scenarios

SCENARIOS = load_scenarios()
INCIDENTS = load_incidents()


@pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=SCENARIOS)
def test_the_fix_applied_is_the_cases_own(stock, scenario):
    advice = " ".join(stock.case(scenario.case).fix).lower()
    assert scenario.fix
    assert [words for words in scenario.fix if words.lower() not in advice] == []


def test_only_the_proven_cases_say_reproduced(stock):
    reproduced = {case.id for case in stock.cases() if case.basis == "reproduced"}
    proven = {scenario.case for scenario in SCENARIOS.values()}
    assert proven <= reproduced <= proven | {incident.case for incident in INCIDENTS.values()}
    assert len(reproduced) >= 60


def test_every_scenario_has_a_view_and_runs_somewhere():
    for scenario in SCENARIOS.values():
        assert scenario.views, scenario.name
        assert set(scenario.absent) < set(SUITES), scenario.name


@pytest.mark.parametrize("incident", INCIDENTS.values(), ids=INCIDENTS)
def test_an_incident_with_a_fault_names_the_specific_thing_and_has_a_fix(stock, incident):
    assert bool(incident.case) == bool(incident.says) == bool(incident.fix)
    assert incident.case is None or stock.case(incident.case).id == incident.case


@pytest.mark.parametrize("incident", [one for one in INCIDENTS.values() if one.case], ids=lambda one: one.name)
def test_an_incidents_fix_is_still_worded_as_its_case_has_it(stock, incident):
    """Only the plain words: the rest holds the job's own values, which the live run checks."""
    case = stock.case(incident.case)
    contexts = [one.fix[-1] for one in stock.cases() if one.probe_values]
    advice = " ".join([case.cause, *case.details, *case.fix, *case.exact_fix, *contexts]).lower()
    pieces = [piece.strip() for words in incident.fix for piece in words.lower().split("`")[::2]]
    assert [piece for piece in pieces if re.fullmatch("[a-z ,']+", piece) and piece not in advice] == []
