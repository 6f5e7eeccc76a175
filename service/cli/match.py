import os
from typing import Annotated

import typer

from kb import KnowledgeBase
from kb.errors import BadInput
from kb.knowledge import DEFAULT_TOP
from service import answer
from service.cli.options import Db, Json, LogFiles, read_logs
from service.cli.terminal import print_json, show


def match_command(
    files: LogFiles = None,
    top: Annotated[int, typer.Option(help="How many cases to give at most.")] = DEFAULT_TOP,
    as_json: Json = False,
    reply: Annotated[bool, typer.Option("--reply", help="Print plain text to paste into a ticket.")] = False,
    server: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Send the log to this `condor-kb serve`. Default: CONDOR_KB_SERVER."),
    ] = None,
    db: Db = None,
) -> None:
    """Find the known case and fix for a log. Exits 0 for match and possible, 1 for unknown and clean."""
    if as_json and reply:
        raise BadInput("choose one of --json and --reply")
    if server and db:
        raise BadInput("choose one of --server and --db")
    if top < 1:
        raise BadInput(f"--top must be at least 1, not {top}")
    if server is None and db is None:
        server = os.environ.get("CONDOR_KB_SERVER", "").strip()
    if server:
        from service.cli.remote import Server

        diagnosis = Server(server).diagnose(read_logs(files), top)
    else:
        logs = read_logs(files)
        diagnosis = KnowledgeBase(db).diagnose(logs, top=top)
    if as_json:
        print_json(diagnosis.to_dict())
    elif reply:
        print(answer.reply(diagnosis), end="")
    else:
        show(answer.describe(diagnosis))
    raise typer.Exit(0 if diagnosis.verdict in ("match", "possible") else 1)
