from pathlib import Path

import click

from kb.cases.check import check_folders
from kb.index.stock import STOCK_CASES
from kb.layers import default_case_folders
from service.cli.options import PATH, json_option
from service.cli.progress import progress_if_slow
from service.cli.terminal import print_json, show
from service.layout import Paragraph


@click.command("check")
@click.argument("folders", nargs=-1, type=PATH, metavar="[FOLDER...]")
@json_option
def check_command(folders: tuple[Path, ...], as_json: bool) -> int:
    """Validate case folders, and check that each signature finds its own case.

    Without a FOLDER, it checks those in CONDOR_KB_CASES, or else the stock cases. Exits 1 if there is a problem.
    """
    with progress_if_slow("Checking"):
        report = check_folders(list(folders) or default_case_folders() or [STOCK_CASES])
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
    return 1 if report.problems else 0
