"""Logs named on the command line."""

import sys
from collections.abc import Sequence
from pathlib import Path

from kb.parsing.decode import read_file, read_stream
from service.cli.terminal import warn


def read_log(name: str) -> str:
    if name != "-":
        return read_file(Path(name))
    if sys.stdin.isatty():
        warn("Paste the log, then press Ctrl-D on a line of its own.")
    return read_stream(sys.stdin.buffer, "standard input")


def read_logs(names: Sequence[str]) -> dict[str, str]:
    return {name: read_log(name) for name in dict.fromkeys(names or ["-"])}
