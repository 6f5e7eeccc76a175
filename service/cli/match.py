from typing import Annotated

import typer

from kb.analyze import DEFAULT_TOP
from service.cli.matching import run_match
from service.cli.options import Db, Json, LogFiles


def match_command(
    files: LogFiles = None,
    top: Annotated[int, typer.Option(metavar="N", help="How many cases to give at most.")] = DEFAULT_TOP,
    as_json: Json = False,
    reply: Annotated[bool, typer.Option("--reply", help="Print plain text to paste into a ticket.")] = False,
    server: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Send the log to this `condor-kb serve`. Default: CONDOR_KB_SERVER."),
    ] = None,
    db: Db = None,
) -> None:
    """Find the known case and fix for a log. Exits 0 for match and possible, 1 for unknown and clean."""
    raise typer.Exit(run_match(files, top, as_json, reply, server, db))
