"""Scenarios: a fault, what a user sees of it, its case's fix, and the sign that the fix worked."""

from dataclasses import dataclass, field
from pathlib import Path

import yaml

FOLDER = Path(__file__).parent / "scenarios"
TERMINAL = "terminal"  # The view that holds what the fault's own commands printed.


@dataclass(frozen=True, kw_only=True)
class SetUp:
    """How a fault is caused and mended. docs/lab.md describes the fields."""

    name: str
    fix: dict[str, str | None] = field(default_factory=dict)
    config: str = ""
    job: str = ""
    files: dict[str, str] = field(default_factory=dict)
    prepare: str = ""
    start: bool = True
    fault: str = "submit"
    works: str = "job_succeeded"
    smoke: bool = False
    absent: dict[str, str] = field(default_factory=dict)

    def fix_commands(self) -> list[str]:
        """A step with no command of its own runs the case's words as they stand."""
        return [(command or words).replace("{job}", "1.0") for words, command in self.fix.items()]


@dataclass(frozen=True, kw_only=True)
class Scenario(SetUp):
    """The defaults are those of a job that goes on hold."""

    case: str
    shows: list[str]
    until: str = "held"
    views: list[str] = field(default_factory=lambda: ["job.log", "condor_q -hold"])

    def is_shown_by(self, text: str) -> bool:
        return any(phrase in text for phrase in self.shows)


def is_command(view: str) -> bool:
    return view.startswith("condor_")


def is_log(view: str) -> bool:
    return view != TERMINAL and not is_command(view)


def load_scenarios() -> dict[str, Scenario]:
    scenarios = {}
    for path in sorted(FOLDER.glob("*.yaml")):
        entries = yaml.safe_load(path.read_text())
        defaults = entries.pop("defaults", {})
        for name, fields in entries.items():
            if name in scenarios:
                raise ValueError(f"{path.name}: there is already a scenario named {name}")
            try:
                scenarios[name] = Scenario(name=name, **({"case": name} | defaults | fields))
            except TypeError as error:
                raise ValueError(f"{path.name}: {name}: {error}") from None
    return scenarios
