import sys
import threading

import pytest

from service.cli import progress
from tests.pastes import EXAMPLES


@pytest.fixture
def terminal(run, monkeypatch):
    def run_there(*words, **options):
        monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
        monkeypatch.setenv("TERM", "xterm")
        return run(*words, **options)

    return run_there


@pytest.mark.parametrize(
    ("words", "label"),
    [
        (("match", EXAMPLES / "held-job.log"), "Matching"),
        (("explain", EXAMPLES / "held-job.log"), "Matching"),
        (("why", EXAMPLES / "failed-job"), "Looking"),
        (("check", EXAMPLES / "site-cases"), "Checking"),
    ],
)
def test_slow_work_shows_a_bar_beside_the_same_answer(run, terminal, monkeypatch, words, label):
    plain = run(*words, "--json")
    monkeypatch.setattr(threading.Timer, "start", lambda timer: timer.function())  # as if the time were up
    monkeypatch.setattr(threading.Timer, "join", lambda timer: None)
    shown = terminal(*words, "--json")
    assert (shown.out, plain.err) == (plain.out, "")
    assert label in shown.err


def test_quick_work_shows_none(terminal, monkeypatch):
    monkeypatch.setattr(progress, "_SLOW_SECONDS", 600)
    assert terminal("match", EXAMPLES / "held-job.log").err == ""
