import difflib
import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from kb import Case
from kb.errors import BadInput, InvalidCase, StaleRevision
from kb.model.case import Entry, parse_case
from kb.parsing.case_files import dump_yaml, load_yaml
from kb.store.entries import Revision
from service.cli.editor import edit_until_valid
from service.cli.logs import read_log
from service.cli.options import PATH, case_argument, db_option, json_option, server_option
from service.cli.target import Target, target_for
from service.cli.terminal import print_json, show, warn, warn_of_removals
from service.layout import Paragraph

_revision_option = click.option(
    "--revision", type=click.IntRange(0), metavar="N", help="Change the case only if it is still at this revision."
)


@click.command("revise")
@case_argument
@click.argument("case_file", type=PATH, required=False, metavar="[CASE.yaml]")
@click.option(
    "--revert", type=click.IntRange(0), metavar="N", help="Bring back revision N; 0 is the stock or site case."
)
@_revision_option
@json_option
@server_option
@db_option
def revise_command(
    case_id: str,
    case_file: Path | None,
    revert: int | None,
    revision: int | None,
    as_json: bool,
    server: str | None,
    db: Path | None,
) -> None:
    """Change a case.

    CASE.yaml is the new case, or - for standard input; without it, your editor opens.
    If someone else changed the case after you read it, nothing is overwritten.
    """
    if case_file and revert is not None:
        raise BadInput("give either a case file or --revert, not both")
    target = target_for(server, db)
    before = target.case(case_id)
    if revert is not None:
        after = target.curator.revert(case_id, revert, revision)
    elif case_file:
        after = _revise(target, before, read_log(str(case_file)), str(case_file), revision)
    else:
        seen = before.revision if revision is None else revision
        after = edit_until_valid(_for_editing(before), lambda text: _revise(target, before, text, case_id, seen))
    _report("Revised", before, after, as_json)
    if before.layer != after.layer == "database":
        warn(
            f"Your copy now hides the {before.layer} case, and upgrades will not change it."
            f" `condor-kb revise {case_id} --revert 0` undoes that; `condor-kb advise` adds to a case without a copy."
        )


@click.command("advise")
@case_argument
@click.argument("text", required=False)
@click.option("--remove", is_flag=True, help="Remove the advice.")
@_revision_option
@json_option
@server_option
@db_option
def advise_command(
    case_id: str,
    text: str | None,
    remove: bool,
    revision: int | None,
    as_json: bool,
    server: str | None,
    db: Path | None,
) -> None:
    """Put your site's own advice above a case's fix.

    TEXT is the advice, or - for standard input; without it, your editor opens. It survives upgrades of the case.
    """
    if text is not None and (remove or not text.strip()):
        raise BadInput("give either the advice or --remove")
    target = target_for(server, db)
    curator, before = target.curator, target.case(case_id)

    def advise(advice: str | None, seen: int | None) -> Case:
        warn_of_removals({"advice": advice})
        return curator.advise(case_id, advice, seen)

    if text is None and not remove:
        seen = before.revision if revision is None else revision
        after = edit_until_valid(before.advice or "", lambda edited: advise(edited, seen), suffix=".txt")
    else:
        after = advise(read_log(text) if text == "-" else text, revision)
    _report("Removed the advice on" if remove else "Set the advice on", before, after, as_json)
    if remove and after.advice:
        warn("The advice that is left comes from a site case file; remove it there.")


@click.command("retire")
@case_argument
@_revision_option
@json_option
@server_option
@db_option
def retire_command(case_id: str, revision: int | None, as_json: bool, server: str | None, db: Path | None) -> None:
    """Stop a case from answering. It keeps its id and its history."""
    target = target_for(server, db)
    _report("Retired", target.case(case_id), target.curator.retire(case_id, revision), as_json)


@click.command("restore")
@case_argument
@_revision_option
@json_option
@server_option
@db_option
def restore_command(case_id: str, revision: int | None, as_json: bool, server: str | None, db: Path | None) -> None:
    """Let a retired case answer again."""
    target = target_for(server, db)
    _report("Restored", target.case(case_id), target.curator.restore(case_id, revision), as_json)


@click.command("history")
@case_argument
@json_option
@server_option
@db_option
def history_command(case_id: str, as_json: bool, server: str | None, db: Path | None) -> None:
    """Show each change to a case, oldest first."""
    target = target_for(server, db)
    history = target.curator.history(case_id)
    if as_json:
        print_json([asdict(revision) for revision in history])
    elif history:
        show(_changes(history, target.curator.original(case_id)))
    else:
        show([Paragraph(f"{case_id} is a {target.case(case_id).layer} case, and was never changed here.")])


def _for_editing(case: Case) -> str:
    return dump_yaml(Entry(case.id, case.content(), case.advice).to_dict() | {"revision": case.revision})


def _revise(target: Target, before: Case, text: str, origin: str, revision: int | None) -> Case:
    data = _load(text, origin)
    case = parse_case(data, origin)
    if case.id != before.id:
        raise InvalidCase(f"{origin}: id: must stay {before.id}; an id is permanent")
    if revision is None and isinstance(data, dict) and type(data.get("revision")) is int:
        revision = data["revision"]
    if revision is None:
        raise BadInput(
            f"{origin} does not say which revision it was made from; {case.id} is now at {before.revision},"
            f" which `--revision {before.revision}` replaces"
        )
    warn_of_removals(case.to_dict())
    try:
        return target.curator.revise(case, revision)
    except StaleRevision:
        now = target.case(case.id).revision
        raise StaleRevision(
            f"{case.id} is now at revision {now}, not {revision}, so nothing was changed. Take in what"
            f" `condor-kb history {case.id}` shows, then run `condor-kb revise {case.id} FILE --revision {now}`"
        ) from None


def _load(text: str, origin: str) -> object:
    """What `show --json` prints is not always YAML: it writes an emoji as two escapes."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return load_yaml(text, origin)


def _report(done: str, before: Case, after: Case, as_json: bool) -> None:
    if as_json:
        print_json(after.to_dict())
    elif after.revision == before.revision:
        show([Paragraph(f"Nothing changed: {after.id} was already so.")])
    else:
        show([Paragraph(f"{done} {after.id}. It is now at revision {after.revision}.", "good")])


def _changes(history: list[Revision], below: Case | None) -> Iterator[Paragraph]:
    base = Entry(below.id, below.content()).to_dict() if below else {}
    earlier = dump_yaml(base).splitlines() if base else []
    for revision in history:
        by = f" by {revision.by}" if revision.by else ""
        yield Paragraph(f"Revision {revision.revision}: {revision.action} at {revision.at}{by}", "heading")
        lines = dump_yaml(revision.entry if "title" in revision.entry else base | revision.entry).splitlines()
        for tag, start, end, first, last in difflib.SequenceMatcher(None, earlier, lines).get_opcodes():
            if tag != "equal":
                yield from (Paragraph(line, "log", "  - ", wrap=False) for line in earlier[start:end])
                yield from (Paragraph(line, "good", "  + ", wrap=False) for line in lines[first:last])
        earlier = lines
