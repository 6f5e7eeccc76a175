import os
import re
from pathlib import Path

import click

from kb import Diagnosis, KnowledgeBase
from kb.analyze import DEFAULT_TOP
from kb.errors import BadInput
from service import answer
from service.cli.catalog import refuse_both
from service.cli.logs import read_incident
from service.cli.options import db_option, json_option, logs_argument
from service.cli.progress import progress_if_slow
from service.cli.terminal import print_json, show


@click.command("match")
@logs_argument
@click.option("--top", default=DEFAULT_TOP, metavar="N", help="How many cases to give at most.")
@json_option
@click.option("--reply", is_flag=True, help="Print plain text to paste into a ticket.")
@click.option("--server", metavar="URL", help="Send the log to this `condor-kb serve`. Default: CONDOR_KB_SERVER.")
@db_option
def match_command(
    files: tuple[str, ...], top: int, as_json: bool, reply: bool, server: str | None, db: Path | None
) -> int:
    """Find the known case and fix for a log.

    The files are the logs of one incident; without one, or with -, standard input is read.
    Exits 0 for match and possible, 1 for unknown and clean.
    """
    if as_json and reply:
        raise BadInput("choose one of --json and --reply")
    refuse_both(server, db)
    if top < 1:
        raise BadInput(f"--top must be at least 1, not {top}")
    if server is None and db is None:
        server = os.environ.get("CONDOR_KB_SERVER", "").strip()
    for name in files:
        if re.fullmatch(r"\d+(?:\.\d+)?", name) and not os.path.lexists(name):
            raise BadInput(f"{name} is not a file; to ask about that job, run `condor-kb why {name}`")
        if name.endswith(".zip"):
            raise BadInput(f"{name} is a zip file; to ask about a bundle, give it to `condor-kb why`")
    logs, skipped = read_incident(files)
    with progress_if_slow("Matching"):
        if server:
            from service.cli.remote import Server

            diagnosis = Server(server).diagnose(logs, top)
        else:
            diagnosis = KnowledgeBase(db).diagnose(logs, top=top)
    diagnosis.skipped.extend(skipped)
    return print_diagnosis(diagnosis, as_json, reply)


def print_diagnosis(diagnosis: Diagnosis, as_json: bool, reply: bool) -> int:
    """Gives the exit status."""
    if as_json:
        print_json(diagnosis.to_dict())
    elif reply:
        print(answer.reply(diagnosis), end="")
    else:
        show(answer.describe(diagnosis))
    return 0 if diagnosis.verdict in ("match", "possible") else 1
