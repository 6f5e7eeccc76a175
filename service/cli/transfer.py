from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from kb.curation import import_problems
from kb.errors import BadInput, CaseExists
from kb.privacy import ANSWERS
from kb.store.exchange import read_entries, write_entries
from service.cli.options import PATH, db_option, json_option, server_option
from service.cli.progress import progress_if_slow
from service.cli.target import target_for
from service.cli.terminal import print_json, show, warn
from service.layout import Paragraph


@click.command("export")
@click.argument("folder", type=PATH)
@click.option("--replace", is_flag=True, help="Replace files that differ from the database.")
@json_option
@server_option
@db_option
def export_command(folder: Path, replace: bool, as_json: bool, server: str | None, db: Path | None) -> None:
    """Write the database's cases, advice and retirements as case files."""
    with progress_if_slow("Exporting"), _hinting_at_replace():
        entries = target_for(server, db).stored_entries()
        changed = write_entries(entries, folder, overwrite=replace)
    _report(f"Exported to {folder}", len(entries), changed, as_json)


@click.command("import")
@click.argument("paths", nargs=-1, required=True, type=PATH, metavar="PATH...")
@click.option("--replace", is_flag=True, help="Replace cases that differ from the files.")
@json_option
@server_option
@db_option
def import_command(paths: tuple[Path, ...], replace: bool, as_json: bool, server: str | None, db: Path | None) -> None:
    """Store case files, or folders of them, in the database: all of them, or none."""
    with progress_if_slow("Reading"):
        entries = read_entries(paths)
    if not entries:
        raise BadInput(f"there is no .yaml case file in {', '.join(map(str, paths))}")
    target = target_for(server, db)
    with progress_if_slow("Importing"), _hinting_at_replace():
        # These do not stop an import, or an upgrade of the stock cases could make an old export unusable.
        problems = import_problems(list(entries.values()), target.catalog())
        changed = target.curator.import_entries(list(entries.values()), overwrite=replace)
    files = {entry.id: path for path, entry in entries.items()}
    for entry in entries.values():
        problems += [(entry.id, str(removal)) for removal in ANSWERS.removals(entry.to_dict())]
    for case_id, problem in problems:
        warn(f"Warning: {files[case_id]}: {problem}")
    _report("Imported", len(entries), changed, as_json)


@click.command("backup")
@click.argument("file", type=PATH)
@server_option
@db_option
def backup_command(file: Path, server: str | None, db: Path | None) -> None:
    """Copy the whole database, with its history and drafts, while it is in use.

    An earlier backup in FILE is replaced.
    """
    target = target_for(server, db)
    with progress_if_slow("Copying"):
        target.back_up(file)
    show([Paragraph(f"Backed up {target.name} to {file}.", "good", wrap=False)])


@contextmanager
def _hinting_at_replace() -> Iterator[None]:
    try:
        yield
    except CaseExists as error:
        raise CaseExists(f"{error}; --replace replaces it") from None


def _report(done: str, cases: int, changed: int, as_json: bool) -> None:
    if as_json:
        print_json({"cases": cases, "changed": changed})
    else:
        show([Paragraph(f"{done}: {changed} new or changed, {cases - changed} already the same.", "good", wrap=False)])
