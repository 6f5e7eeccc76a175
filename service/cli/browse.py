from typing import Annotated

import typer

from kb import Case
from kb.cases.search import search
from kb.layers import CaseLayers
from service.answer import describe_case
from service.cli.options import CaseId, Db, Json
from service.cli.terminal import print_json, show, warn
from service.layout import Paragraph


def list_command(
    area: Annotated[str | None, typer.Option(help="Only this area, such as transfer.")] = None,
    retired: Annotated[bool, typer.Option("--retired", help="List the retired cases instead.")] = False,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """List the cases of every layer."""
    _print_cases([case for case in CaseLayers(db).cases(retired=retired) if area in (None, case.area)], as_json)


def show_command(case_id: CaseId, as_json: Json = False, db: Db = None) -> None:
    """Show one case."""
    case = CaseLayers(db).case(case_id)
    if as_json:
        print_json(case.to_dict())
    else:
        show(describe_case(case))


def search_command(
    words: Annotated[list[str], typer.Argument(help="Words that the case must hold.")],
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Find cases by words."""
    _print_cases(search(CaseLayers(db).cases(), " ".join(words)), as_json)


def _print_cases(cases: list[Case], as_json: bool) -> None:
    if as_json:
        print_json([case.to_dict() for case in cases])
    elif cases:
        width = min(max(len(case.id) for case in cases), 40)
        show(Paragraph(case.title, lead=f"{case.id:{width}}  ", wrap=False) for case in cases)
    else:
        warn("No case found.")
