"""Scenarios and cases must tell the same story."""

import pytest

from tests.lab.debian import SUITES
from tests.lab.scenario import load_scenarios

SCENARIOS = load_scenarios()


@pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=SCENARIOS)
def test_the_fix_applied_is_the_cases_own(stock, scenario):
    advice = " ".join(stock.case(scenario.case).fix)
    assert scenario.fix
    assert [words for words in scenario.fix if words not in advice] == []


def test_exactly_the_proven_cases_say_reproduced(stock):
    reproduced = {case.id for case in stock.cases() if case.basis == "reproduced"}
    assert reproduced == {scenario.case for scenario in SCENARIOS.values()}
    assert len(reproduced) >= 60


def test_every_scenario_has_a_view_and_runs_somewhere():
    for scenario in SCENARIOS.values():
        assert scenario.views, scenario.name
        assert set(scenario.absent) < set(SUITES), scenario.name
