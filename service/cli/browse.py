from pathlib import Path

import click

from kb import Case
from kb.index.search import search
from kb.layers import find_case, list_cases
from service.answer import describe_case
from service.cli.catalog import catalog_for
from service.cli.options import case_argument, db_option, json_option, server_option
from service.cli.terminal import print_json, show, warn
from service.layout import Paragraph


@click.command("list")
@click.option("--area", help="Only this area, such as transfer.")
@click.option("--retired", is_flag=True, help="List the retired cases instead.")
@json_option
@server_option
@db_option
def list_command(area: str | None, retired: bool, as_json: bool, server: str | None, db: Path | None) -> None:
    """List the cases of every layer."""
    _print_cases(
        [case for case in list_cases(catalog_for(server, db), retired=retired) if area in (None, case.area)], as_json
    )


@click.command("show")
@case_argument
@json_option
@server_option
@db_option
def show_command(case_id: str, as_json: bool, server: str | None, db: Path | None) -> None:
    """Show one case."""
    case = find_case(catalog_for(server, db), case_id)
    if as_json:
        print_json(case.to_dict())
    else:
        show(describe_case(case))


@click.command("search")
@click.argument("words", nargs=-1, required=True)
@json_option
@server_option
@db_option
def search_command(words: tuple[str, ...], as_json: bool, server: str | None, db: Path | None) -> None:
    """Find the cases closest to some words, or to a question."""
    _print_cases(search(list_cases(catalog_for(server, db)), " ".join(words)), as_json)


def _print_cases(cases: list[Case], as_json: bool) -> None:
    if as_json:
        print_json([case.to_dict() for case in cases])
    elif cases:
        width = min(max(len(case.id) for case in cases), 40)
        show(Paragraph(case.title, lead=f"{case.id:{width}}  ", wrap=False) for case in cases)
    else:
        warn("No case found.")
