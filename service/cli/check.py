from pathlib import Path
from typing import Annotated

import typer

from kb.cases.check import check_folders
from kb.index.stock import STOCK_CASES
from kb.layers import default_case_folders
from service.cli.options import Json
from service.cli.terminal import print_json, show
from service.layout import Paragraph


def check_command(
    folders: Annotated[
        list[Path] | None,
        typer.Argument(metavar="FOLDER", help="Default: the folders in CONDOR_KB_CASES, or else the stock cases."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Validate case folders, and check that each signature finds its own case. Exits 1 if any does not."""
    report = check_folders(folders or default_case_folders() or [STOCK_CASES])
    if as_json:
        print_json({"cases": report.cases, "problems": [problem._asdict() for problem in report.problems]})
    else:
        show(Paragraph(problem.message, wrap=False) for problem in report.problems)
        show(
            [
                Paragraph(
                    f"{report.cases} cases, {len(report.problems)} problems", "doubt" if report.problems else "good"
                )
            ]
        )
    raise typer.Exit(1 if report.problems else 0)
