"""Holds condor-kb's answers against what was really done to the pool. Live runs and replays share it."""

from dataclasses import dataclass

from kb import KnowledgeBase
from tests.lab.scenario import Scenario, is_log

SINGLE_LOG_TARGET = 0.9


@dataclass(frozen=True)
class Answer:
    """The diagnosis of one excerpt, taken alone."""

    excerpt: str
    said: str
    right: bool


def answers(knowledge: KnowledgeBase, scenario: Scenario, excerpts: dict[str, str]) -> list[Answer]:
    """The scenario's case must come first, and with confidence unless it is one that admits to knowing little."""
    case = knowledge.case(scenario.case)
    verdicts = ["match", "possible"] if case.general or case.kind == "symptom" else ["match"]
    accepted = [f"{verdict} {case.id}" for verdict in verdicts]
    said = {name: _said(knowledge, text) for name, text in excerpts.items()}
    return [Answer(name, words, words in accepted) for name, words in said.items()]


def wrong_views(scenario: Scenario, given: list[Answer]) -> list[str]:
    """Every view must be diagnosed. The other logs count towards SINGLE_LOG_TARGET alone."""
    return [f"{one.excerpt}: {one.said}" for one in given if one.excerpt in scenario.views and not one.right]


def single_log_score(given: list[Answer]) -> tuple[int, int]:
    """How many log tails were diagnosed, of how many."""
    logs = [answer for answer in given if is_log(answer.excerpt)]
    return sum(answer.right for answer in logs), len(logs)


def false_alarms(knowledge: KnowledgeBase, healthy_logs: dict[str, str]) -> list[str]:
    said = {name: _said(knowledge, text) for name, text in healthy_logs.items()}
    return [f"{name}: {words}" for name, words in said.items() if words != "clean"]


def _said(knowledge: KnowledgeBase, text: str) -> str:
    diagnosis = knowledge.diagnose(text)
    return " ".join([diagnosis.verdict, *(match.id for match in diagnosis.matches[:1])])
