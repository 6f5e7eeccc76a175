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
    db: Db = None,
) -> None:
    """Find the known case and fix for a log. Exits 0 for match and possible, 1 for unknown and clean."""
    if as_json and reply:
        raise BadInput("choose one of --json and --reply")
    logs = read_logs(files)
    diagnosis = KnowledgeBase(db).diagnose(logs, top=top)
    if as_json:
        print_json(diagnosis.to_dict())
    elif reply:
        print(answer.reply(diagnosis), end="")
    else:
        show(answer.describe(diagnosis))
    raise typer.Exit(0 if diagnosis.verdict in ("match", "possible") else 1)
