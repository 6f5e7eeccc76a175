import re
from pathlib import Path
from typing import Annotated

import typer

from kb import Case
from kb.cases.files import load_yaml
from kb.curation import Added, Curator
from kb.errors import BadInput, InvalidCase
from kb.layers import CaseLayers
from kb.model.case import parse_case
from service.cli.logs import read_log
from service.cli.options import Db, Json
from service.cli.terminal import print_json, show, warn
from service.layout import Paragraph


def add_command(
    case_file: Annotated[Path | None, typer.Argument(metavar="CASE.yaml", help="A whole case.")] = None,
    title: Annotated[str | None, typer.Option(help="What happened, in one line.")] = None,
    log: Annotated[
        str | None, typer.Option(metavar="FILE", help="A log that shows the fault, or - for standard input.")
    ] = None,
    cause: Annotated[str | None, typer.Option(help="Why it happened.")] = None,
    fix: Annotated[
        list[str] | None, typer.Option(metavar="STEP", help="One step of the fix. Repeat it for more.")
    ] = None,
    case_id: Annotated[str | None, typer.Option("--id", metavar="ID", help="Default: made from the title.")] = None,
    actor: Annotated[str | None, typer.Option(help="Who acts: submitter, admin or either.")] = None,
    basis: Annotated[str | None, typer.Option(help="reported (the default), reproduced or inferred.")] = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Add a case that you resolved: from a case file, or from a log and its fix."""
    fields = {"title": title, "cause": cause, "fix": fix or None, "id": case_id, "actor": actor, "basis": basis}
    given = {name: value for name, value in fields.items() if value is not None}
    if case_file and (given or log):
        raise BadInput("give either a case file or --title, --log, --cause and --fix, not both")
    if case_file:
        added = Curator(CaseLayers(db)).add(_read_case(case_file))
    elif log and given.keys() >= {"title", "cause", "fix"}:
        added = Curator(CaseLayers(db)).add_from_log(read_log(log), given)
    else:
        missing = [f"--{name}" for name in ("title", "log", "cause", "fix") if not (given | {"log": log}).get(name)]
        raise BadInput(f"add needs a case file, or else {', '.join(missing)}")
    report_added(added, as_json)


def _read_case(file: Path) -> Case:
    text = read_log(str(file))
    try:
        return parse_case(load_yaml(text, str(file)), str(file))
    except InvalidCase as error:
        if re.search(r"\b(?:id|title)\"? ?:", text):
            raise
        raise InvalidCase(f"{error}. For a log, use --log with --title, --cause and --fix") from None


def report_added(added: Added, as_json: bool) -> None:
    for other in added.near_duplicates:
        warn(f"Warning: this may be a duplicate of {other.id} ({other.title}), which answers the same lines.")
    if as_json:
        print_json(added.case.to_dict())
        return
    leads = [f"  line {line.line}: " for line in added.lines] or ["  - "] * len(added.case.signatures)
    show([Paragraph(f"Added {added.case.id}. It answers to:", "good")])
    show(Paragraph(text, "log", lead, wrap=False) for lead, text in zip(leads, added.case.signatures, strict=True))
