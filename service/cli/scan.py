from typing import Annotated

import typer

from service.cli.options import Db, Json
from service.cli.scanning import run_scan


def scan_command(
    paths: Annotated[
        list[str] | None,
        typer.Argument(metavar="PATH", help="Logs, listings of held jobs, folders, or - for standard input."),
    ] = None,
    since: Annotated[
        str | None, typer.Option(metavar="WHEN", help="Leave out what is older: 30m, 12h, 7d, or 2026-03-14 09:30.")
    ] = None,
    merge: Annotated[bool, typer.Option("--merge", help="The paths are reports of scan --json: add them up.")] = False,
    cores: Annotated[int | None, typer.Option(metavar="N", help="How many processes read. Default: up to 4.")] = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Reduce whole logs, or thousands of held jobs, to one row per fault. It never acts on the queue."""
    run_scan(paths, since, merge, cores, as_json, db)
