from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from kb.cases.compose import is_distinctive
from kb.curation import Curator
from kb.errors import BadInput, CaseExists
from kb.index.catalog import Catalog
from kb.layers import CaseLayers, default_database
from kb.model.case import Entry
from kb.store.backup import backup
from kb.store.database import Database
from kb.store.exchange import read_entries, write_entries
from service.cli.options import Db, Json
from service.cli.terminal import print_json, show, warn
from service.layout import Paragraph


def export_command(
    folder: Annotated[Path, typer.Argument(help="Where to write the case files.")],
    replace: Annotated[bool, typer.Option("--replace", help="Replace files that differ from the database.")] = False,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Write the database's cases, advice and retirements as case files."""
    entries = Curator(CaseLayers(db, case_folders=[])).stored_entries()
    with _hinting_at_replace():
        changed = write_entries(entries, folder, overwrite=replace)
    _report(f"Exported to {folder}", len(entries), changed, as_json)


def import_command(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH", help="Case files, or folders of them.")],
    replace: Annotated[bool, typer.Option("--replace", help="Replace cases that differ from the files.")] = False,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Store case files in the database: all of them, or none."""
    entries = read_entries(paths)
    if not entries:
        raise BadInput(f"there is no .yaml case file in {', '.join(map(str, paths))}")
    layers = CaseLayers(db)
    with _hinting_at_replace():
        changed = Curator(layers).import_entries(list(entries.values()), overwrite=replace)
    catalog = layers.current()
    for path, entry in entries.items():
        for doubt in _doubts(entry, catalog):
            warn(f"Warning: {path}: {doubt}")
    _report("Imported", len(entries), changed, as_json)


def backup_command(
    file: Annotated[Path, typer.Argument(help="The file to write. An earlier backup there is replaced.")],
    db: Db = None,
) -> None:
    """Copy the whole database, with its history and drafts, while it is in use."""
    database = Database(db or default_database())
    backup(database, file)
    show([Paragraph(f"Backed up {database.path} to {file}.", "good", wrap=False)])


@contextmanager
def _hinting_at_replace() -> Iterator[None]:
    try:
        yield
    except CaseExists as error:
        raise CaseExists(f"{error}; --replace replaces it") from None


def _doubts(entry: Entry, catalog: Catalog) -> Iterator[str]:
    """These do not stop an import, or an upgrade of the stock cases could make an old export unusable."""
    if catalog.case(entry.id) is None:
        yield f"no case has the id {entry.id}; this is kept, and applies once one does"
    for signature in entry.case.signatures if entry.case else ():
        if not is_distinctive(signature, catalog):
            yield f"the signature {signature[:80]!r} has little that is distinctive, and may match other faults"


def _report(done: str, cases: int, changed: int, as_json: bool) -> None:
    if as_json:
        print_json({"cases": cases, "changed": changed})
    else:
        show([Paragraph(f"{done}: {changed} new or changed, {cases - changed} already the same.", "good", wrap=False)])
