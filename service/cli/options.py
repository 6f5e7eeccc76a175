"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Db = Annotated[
    Path | None,
    typer.Option("--db", metavar="FILE", help="The database file. Default: CONDOR_KB_DB, or your data folder."),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
LogFiles = Annotated[
    list[str] | None,
    typer.Argument(metavar="FILE", help="The logs of one incident. Standard input without a file, or with -."),
]
CaseId = Annotated[str, typer.Argument(metavar="ID", help="The id of a case.")]
