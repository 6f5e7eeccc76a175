"""Plays one scenario on a fresh pool: cause the fault, collect what shows it, apply the fix, see it work."""

import re
import shlex
import time
from dataclasses import dataclass, field

from tests.lab.pool import PATIENCE, CommandFailed, Pool
from tests.lab.recording import scrub
from tests.lab.scenario import TERMINAL, Scenario, SetUp, is_command

TAIL_LINES = 80
AS_USER = re.compile(r"as (root|bob): (.*)", re.DOTALL)
JOB_SCRIPT = "script job.sh 'echo done'"
JOB = """\
executable = job.sh
should_transfer_files = yes
output = job.out
error = job.err
log = job.log
{extra}
queue
"""


class NotProven(Exception):
    """The pool did not behave as the scenario says."""


@dataclass
class Trial:
    excerpts: dict[str, str] = field(default_factory=dict)
    """The scenario's views, and the last lines of every other log that shows the fault."""
    fixed: bool = False
    problem: str = ""
    logs: dict[str, str] = field(default_factory=dict)
    """After a problem, everything there is to debug it with."""


def play(scenario: Scenario, version: str) -> Trial:
    trial = Trial()
    with Pool(version) as pool:
        terminal = ""
        try:
            set_up(pool, scenario)
            terminal = step(pool, scenario.fault, check=False)
            pool.wait_until(scenario.until)
            trial.excerpts = _collect(pool, scenario, terminal)
            mend(pool, scenario)
            trial.fixed = True
        except (CommandFailed, NotProven) as problem:
            trial.problem = str(problem)
            trial.logs = pool.logs() | {TERMINAL: terminal}
    return trial


def set_up(pool: Pool, scenario: SetUp) -> None:
    pool.run(f"{JOB_SCRIPT}; knob {shlex.quote(scenario.config)}")
    for path, text in ({"job.sub": JOB.format(extra=scenario.job.strip())} | scenario.files).items():
        pool.write(path, text)
    step(pool, scenario.prepare)
    if scenario.start:
        pool.start()


def _collect(pool: Pool, scenario: Scenario, terminal: str) -> dict[str, str]:
    deadline = time.monotonic() + PATIENCE
    while True:
        # The other daemons get a moment to log their side of it.
        time.sleep(2)
        texts = {name: _tail(log) for name, log in pool.logs().items()} | {TERMINAL: terminal}
        texts |= {view: pool.run(view, check=False) for view in scenario.views if is_command(view)}
        excerpts = {name: scrub(text) for name, text in texts.items() if scenario.is_shown_by(text)}
        missing = [view for view in scenario.views if view not in excerpts]
        if not missing:
            return excerpts
        if TERMINAL in missing or time.monotonic() > deadline:
            raise NotProven(f"none of {scenario.shows} appeared in {missing}")


def mend(pool: Pool, scenario: SetUp) -> None:
    user, condition = _split_user(scenario.works)
    if pool.holds(condition, user=user):
        raise NotProven(f"`{scenario.works}` holds before the fix, so it proves nothing")
    for command in scenario.fix_commands():
        step(pool, command)
    pool.wait_until(condition, user=user)


def step(pool: Pool, command: str, check: bool = True) -> str:
    user, script = _split_user(command)
    return pool.run(script, user=user, check=check)


def _split_user(command: str) -> tuple[str, str]:
    other = AS_USER.match(command)
    return (other[1], other[2]) if other else ("alice", command)


def _tail(log: str) -> str:
    return "".join(line + "\n" for line in log.removesuffix("\n").split("\n")[-TAIL_LINES:])
