"""Evaluates ClassAd expressions with HTCondor's own library.

An expression can overflow that library's stack, or run for years. So the library runs in a process of its own, which
starts on first use, can open no file, and has limits on memory and processor time.
"""

import atexit
import json
import os
import sys
import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kb.model.classad import ClassAd
from kb.parsing.expressions import LONGEST_EXPRESSION, at_time

if TYPE_CHECKING:
    import subprocess

Scope = tuple[tuple[str, str], ...]  # the names and expressions of an ad, as far as they are needed
Value = bool | int | float | str | None  # None: undefined, an error, a list or an ad

EXPRESSION_SECONDS = 2.0
ALL_SECONDS = 6.0


class CannotEvaluate(Exception):
    """Its text says why."""


class LibraryMissing(CannotEvaluate):
    def __init__(self) -> None:
        super().__init__("this needs the Python package `htcondor`, which is not installed")


def scope_of(ad: ClassAd, names: Iterable[str]) -> Scope:
    return tuple((attribute.name, attribute.expression) for name in names if (attribute := ad.get(name)))


def is_true(value: Value) -> bool:
    return not isinstance(value, str) and bool(value)


class Evaluator:
    """For one question, whose expressions share an allowance of processor time."""

    def __init__(self) -> None:
        self._seconds_left = ALL_SECONDS

    def values(self, expression: str, pairs: Sequence[tuple[Scope, Scope]], now: int | None = None) -> list[Value]:
        """One for each pair of ads, MY and TARGET. `now` is what `time()` gives."""

        def prepared(text: str) -> str:
            if len(text) > LONGEST_EXPRESSION:
                raise CannotEvaluate(f"an expression is over {LONGEST_EXPRESSION:,} characters")
            return at_time(text, now) if now and "time" in text.lower() else text

        if self._seconds_left <= 0:
            raise CannotEvaluate("other expressions had used up the time")
        distinct = list(dict.fromkeys(pairs))
        scopes = [[[(name, prepared(text)) for name, text in scope] for scope in pair] for pair in distinct]
        reply = _process.ask({"expression": prepared(expression), "pairs": scopes, "seconds": EXPRESSION_SECONDS})
        self._seconds_left -= reply.get("seconds", 0) if reply else EXPRESSION_SECONDS
        if not reply:
            raise CannotEvaluate("an expression is nested too deeply, or takes too much time or memory")
        if reply.get("problem") == "missing":
            raise LibraryMissing
        if "problem" in reply:
            raise CannotEvaluate(f"{reply['text']!r} is not a ClassAd expression")
        values = dict(zip(distinct, reply["values"], strict=True))
        return [values[pair] for pair in pairs]


class _Process:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._child: subprocess.Popen[str] | None = None

    def ask(self, request: dict[str, Any]) -> dict[str, Any]:
        """Empty if the request ended the process."""
        with self._lock:
            if self._child is None or self._child.poll() is not None:
                self.stop()
                self._child = _start()
            assert self._child.stdin and self._child.stdout
            reply = ""
            try:
                with suppress(BrokenPipeError):
                    print(json.dumps(request), file=self._child.stdin, flush=True)
                    reply = self._child.stdout.readline()
            finally:
                if not reply:  # also when interrupted, or the next request would get this one's reply
                    self.stop()
            return dict(json.loads(reply or "{}"))

    def stop(self) -> None:
        if child := self._child:
            self._child = None
            with suppress(BrokenPipeError), child:
                child.kill()


def _start() -> "subprocess.Popen[str]":
    import subprocess  # most pastes need none, and `match` must start fast

    # The current folder may be someone else's, so nothing is imported from it.
    folders = [folder for folder in sys.path if os.path.isabs(folder) and not _is_current(folder)]
    loader = {name: value for name, value in os.environ.items() if name in ("LD_LIBRARY_PATH", "PYTHONHOME")}
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-S", str(Path(__file__).with_name("evaluator_process.py")), *folders],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=loader | {"CONDOR_CONFIG": "ONLY_ENV"},  # a configuration can name programs to run
            text=True,
        )
    except OSError as error:
        raise CannotEvaluate(f"cannot start a process: {error.strerror}") from None


def _is_current(folder: str) -> bool:
    return os.path.exists(folder) and os.path.samefile(folder, os.curdir)


def _forget_process() -> None:
    global _process
    _process = _Process()


_process = _Process()
atexit.register(lambda: _process.stop())
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_process)
