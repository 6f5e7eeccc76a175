import re
from collections.abc import Sequence
from pathlib import Path

import click

from kb import Case
from kb.cases.overlap import warnings_about
from kb.curation import Added
from kb.errors import BadInput, InvalidCase
from kb.model.case import parse_case
from kb.parsing.case_files import load_yaml
from service.cli.logs import read_log
from service.cli.options import FILE_OR_STDIN, PATH, case_argument, db_option, json_option, server_option
from service.cli.progress import progress_if_slow
from service.cli.target import target_for
from service.cli.terminal import print_json, show, warn, warn_of_removals
from service.layout import Paragraph

_vary_option = click.option(
    "--vary", multiple=True, metavar="WORD", help="A word of the log that will differ next time. Repeat it for more."
)


@click.command("add")
@click.argument("case_file", type=PATH, required=False, metavar="[CASE.yaml]")
@click.option("--title", help="What happened, in one line.")
@click.option("--log", type=FILE_OR_STDIN, metavar="FILE", help="A log that shows the fault, or - for standard input.")
@click.option("--cause", help="Why it happened.")
@click.option("--fix", multiple=True, metavar="STEP", help="One step of the fix. Repeat it for more.")
@_vary_option
@click.option("--id", metavar="ID", help="Default: made from the title.")
@click.option("--actor", help="Who acts: submitter, admin or either.")
@click.option("--basis", help="reported (the default), reproduced, documented or inferred.")
@json_option
@server_option
@db_option
def add_command(
    case_file: Path | None,
    log: str | None,
    fix: tuple[str, ...],
    vary: tuple[str, ...],
    as_json: bool,
    server: str | None,
    db: Path | None,
    **fields: object,
) -> None:
    """Add a case that you resolved: from a case file, or from a log and its fix."""
    fields["fix"] = list(fix) or None
    given = {name: value for name, value in fields.items() if value is not None}
    if case_file and (given or log or vary):
        raise BadInput("give either a case file or --title, --log, --cause and --fix, not both")
    if case_file:
        case = _read_case(case_file)
        added, given = target_for(server, db).curator.add(case), case.to_dict()
    elif log and given.keys() >= {"title", "cause", "fix"}:
        text = read_log(log)
        with progress_if_slow("Reading the log"):
            added = target_for(server, db).curator.add_from_log(text, given, vary)
    else:
        missing = [f"--{name}" for name in ("title", "log", "cause", "fix") if not (given | {"log": log}).get(name)]
        raise BadInput(f"add needs a case file, or else {', '.join(missing)}")
    warn_of_removals(given)
    report_added(added, as_json)


@click.command("teach")
@case_argument
@click.option("--log", type=FILE_OR_STDIN, metavar="FILE", required=True, help="The log, or - for standard input.")
@_vary_option
@json_option
@server_option
@db_option
def teach_command(
    case_id: str, log: str, vary: tuple[str, ...], as_json: bool, server: str | None, db: Path | None
) -> None:
    """Add a log's wording to a case that should have matched it."""
    target = target_for(server, db)
    before = target.case(case_id).signatures
    text = read_log(log)
    with progress_if_slow("Reading the log"):
        added = target.curator.teach(case_id, text, vary=vary)
    gained = [text for text in added.case.signatures if text not in before]
    _warn_of_overlap(added, gained)
    if as_json:
        print_json(added.case.to_dict())
    elif gained:
        show([Paragraph(f"{added.case.id} now also answers to:", "good")])
        show(Paragraph(text, "log", "  - ", wrap=False) for text in gained)
    else:
        show([Paragraph(f"{added.case.id} already knows this wording.")])


def _read_case(file: Path) -> Case:
    text = read_log(str(file))
    try:
        return parse_case(load_yaml(text, str(file)), str(file))
    except InvalidCase as error:
        if re.search(r"\b(?:id|title)\"? ?:", text):
            raise
        raise InvalidCase(f"{error}. For a log, use --log with --title, --cause and --fix") from None


def _warn_of_overlap(added: Added, signatures: Sequence[str]) -> None:
    for warning in warnings_about(added.case, signatures):
        warn(f"Warning: {warning}")
    for other in added.near_duplicates:
        warn(f"Warning: this may be a duplicate of {other.id} ({other.title}), which answers the same lines.")


def report_added(added: Added, as_json: bool) -> None:
    _warn_of_overlap(added, added.case.signatures)
    if as_json:
        print_json(added.case.to_dict())
        return
    leads = [f"  line {line.line}: " for line in added.lines] or ["  - "] * len(added.case.signatures)
    how = "It answers to:" if leads or not added.case.questions else "It has no signature, so only questions find it."
    show([Paragraph(f"Added {added.case.id}. {how}", "good")])
    show(Paragraph(text, "log", lead, wrap=False) for lead, text in zip(leads, added.case.signatures, strict=True))
