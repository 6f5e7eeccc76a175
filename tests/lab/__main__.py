"""Runs scenarios on real pools and prints what was diagnosed and what was fixed."""

import argparse
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from kb import KnowledgeBase
from tests.lab import asking, judge, recording
from tests.lab.debian import LAB_FOLDER, SUITES, LabError
from tests.lab.healthy import HEALTHY_RUNS, healthy_logs
from tests.lab.pool import CommandFailed, Pool
from tests.lab.scenario import Scenario, load_scenarios
from tests.lab.trial import play

FAILURES = LAB_FOLDER / "failures"
SMOKE_VERSION = "23.9"  # From Debian stable, which does not change from one day to the next.
ROW = "{:40}{:36}{:9}{:11}{}"


@dataclass
class Outcome:
    name: str
    version: str
    case: str
    diagnosed: bool
    fixed: bool | None
    problems: list[str]
    excerpts: dict[str, str]
    answers: list[judge.Answer] = field(default_factory=list)


def main() -> int:
    scenarios = load_scenarios() | asking.load_incidents()
    options = _parse_options([*scenarios, *HEALTHY_RUNS])
    smoke = [name for name, scenario in scenarios.items() if scenario.smoke]
    names = options.names or (smoke if options.smoke else [*HEALTHY_RUNS, *scenarios])
    names = [name for name in names if name.startswith("why-") or not options.why]
    versions = options.version or ([SMOKE_VERSION] if options.smoke else list(SUITES))
    knowledge = KnowledgeBase(LAB_FOLDER / "unused.db", [])

    def run(name: str, version: str) -> Outcome:
        if name in HEALTHY_RUNS:
            return _run_healthy(knowledge, name, version)
        if name.startswith("why-"):
            return _run_incident(scenarios[name], version)
        return _run_scenario(knowledge, scenarios[name], version)

    for version in versions:
        _announce(version)
    absent = [(name, version) for name in names if name in scenarios for version in scenarios[name].absent]
    runs = [(name, version) for name in names for version in versions if (name, version) not in absent]
    shutil.rmtree(FAILURES, ignore_errors=True)
    print(ROW.format("scenario", "case", "version", "diagnosed", "fixed"))
    outcomes = []
    with ThreadPoolExecutor(options.jobs) as workers:
        for outcome in workers.map(lambda pair: run(*pair), runs):
            _report(outcome)
            outcomes.append(outcome)
            if (
                options.record
                and outcome.excerpts
                and outcome.fixed is not False
                and not outcome.name.startswith("why-")
            ):
                recording.save(recording.recording_path(outcome.version, outcome.name), outcome.excerpts)
    for name, version in absent:
        if version in versions:
            print(f"{name} does not occur on {version}: {scenarios[name].absent[version]}")
    return 0 if _summarize(outcomes, is_whole=not (options.names or options.smoke)) else 1


def _parse_options(known_names: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tests.lab", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="scenarios to run (default: all)")
    parser.add_argument("--version", action="append", choices=SUITES, help="an HTCondor version (default: both)")
    parser.add_argument("--smoke", action="store_true", help=f"run a few quick scenarios on {SMOKE_VERSION}")
    parser.add_argument("--why", action="store_true", help="run only the incidents that `why` is asked about")
    parser.add_argument("--record", action="store_true", help="rewrite the recordings that pytest replays")
    parser.add_argument("--jobs", type=int, default=6, metavar="N", help="pools at a time (default: 6)")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in known_names]:
        parser.error(f"no scenario is named {', '.join(unknown)}")
    if options.jobs < 1:
        parser.error("--jobs must be at least 1")
    return options


def _announce(version: str) -> None:
    with Pool(version) as pool:
        actual = pool.run("condor_version").split()[1]
    moved_on = "" if actual.startswith(f"{version}.") else f", though the scenarios were written for {version}"
    print(f"HTCondor {actual} from Debian {SUITES[version]}{moved_on}", flush=True)


def _run_scenario(knowledge: KnowledgeBase, scenario: Scenario, version: str) -> Outcome:
    trial = play(scenario, version)
    answers = judge.answers(knowledge, scenario, trial.excerpts)
    wrong = judge.wrong_views(scenario, answers)
    problems = [*wrong, trial.problem] if trial.problem else wrong
    diagnosed = bool(answers) and not wrong
    excerpts = trial.logs or trial.excerpts
    return Outcome(scenario.name, version, scenario.case, diagnosed, trial.fixed, problems, excerpts, answers)


def _run_incident(incident: asking.Incident, version: str) -> Outcome:
    trial, is_right = asking.play(incident, version)
    fixed = trial.fixed if incident.case else None
    problems = [trial.problem] if trial.problem else []
    return Outcome(incident.name, version, incident.case or "(none)", is_right, fixed, problems, trial.logs)


def _run_healthy(knowledge: KnowledgeBase, name: str, version: str) -> Outcome:
    try:
        logs = healthy_logs(version, HEALTHY_RUNS[name])
        problems = judge.false_alarms(knowledge, logs)
    except CommandFailed as failure:
        logs, problems = {}, [str(failure)]
    return Outcome(name, version, "(none)", not problems, None, problems, logs)


def _report(outcome: Outcome) -> None:
    word = {True: "yes", False: "NO", None: "-"}
    print(ROW.format(outcome.name, outcome.case, outcome.version, word[outcome.diagnosed], word[outcome.fixed]))
    if outcome.problems:
        kept = FAILURES / f"{outcome.name}-{outcome.version}.txt.gz"
        recording.save(kept, outcome.excerpts)
        print(*(f"    {line}" for line in [*outcome.problems, f"logs: zless {kept}"]), sep="\n")
    sys.stdout.flush()


def _summarize(outcomes: list[Outcome], is_whole: bool) -> bool:
    failed = [outcome for outcome in outcomes if outcome.problems]
    proven = {outcome.case for outcome in outcomes if outcome.fixed} - {outcome.case for outcome in failed}
    right, logs = judge.single_log_score([answer for outcome in outcomes for answer in outcome.answers])
    # A handful of logs says little about the rate.
    on_target = not is_whole or right >= judge.SINGLE_LOG_TARGET * logs
    print(f"\nCases proven: {len(proven)}")
    print(f"Single logs with the right case first: {right} of {logs}{'' if on_target else ', which is too few'}")
    print(f"lab: {len(outcomes) - len(failed)} passed, {len(failed)} failed")
    return on_target and not failed


if __name__ == "__main__":
    try:
        sys.exit(main())
    except LabError as error:
        sys.exit(f"lab: {error}")
