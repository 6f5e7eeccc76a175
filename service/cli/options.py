"""Options and inputs that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from kb.reading.decode import read_file, read_stream
from service.cli.terminal import warn

Db = Annotated[
    Path | None,
    typer.Option("--db", help="The database file. Default: CONDOR_KB_DB, or your data folder.", show_default=False),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
LogFiles = Annotated[
    list[str] | None,
    typer.Argument(metavar="[FILE]...", help="The logs of one incident. Standard input without a file, or with -."),
]
CaseId = Annotated[str, typer.Argument(metavar="ID", help="The id of a case.")]


def read_log(name: str) -> str:
    if name != "-":
        return read_file(Path(name))
    if sys.stdin.isatty():
        warn("Paste the log, then press Ctrl-D on a line of its own.")
    return read_stream(sys.stdin.buffer, "standard input")


def read_logs(names: list[str] | None) -> dict[str, str]:
    return {name: read_log(name) for name in dict.fromkeys(names or ["-"])}
