"""Case files on their way over HTTP. Workers run this, and nothing is unpacked onto a disk."""

import io
import zipfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from kb.curation import Curator, import_problems
from kb.errors import BadInput, InputTooLarge, InvalidCase
from kb.model.case import Entry, parse_entry, refuse_repeated_ids
from kb.parsing.case_files import dump_yaml, load_yaml
from kb.parsing.decode import MAX_EXCERPT_BYTES, decode
from kb.privacy import ANSWERS
from service.api.worker import WorkerContext

_MOST_UNPACKED_BYTES = 8 * MAX_EXCERPT_BYTES


@dataclass(frozen=True, slots=True)
class Imported:
    """How many `cases` were given, and how many of them `changed` anything."""

    cases: int
    changed: int


@dataclass(frozen=True, slots=True)
class ImportedWithoutSecrets(Imported):
    """`removed` says where the files held secrets."""

    removed: list[str]


def export_zip(context: WorkerContext) -> bytes:
    """The files that `condor-kb export` writes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for entry in Curator(context.layers).stored_entries():
            archive.writestr(f"{entry.id}.yaml", dump_yaml(entry.to_dict()))
    return packed.getvalue()


def entries_in_zip(export: bytes) -> list[Entry]:
    return [_parsed(name, data) for name, data in unpacked(export, _is_case_file).items()]


def import_body(context: WorkerContext, body: bytes, *, replace: bool, force: bool) -> Imported:
    """A zip of case files, or one of them."""
    if body.startswith(b"SQLite format 3"):
        raise BadInput("this is a backup, not a case file; to restore it, put it in place of the database file")
    files = unpacked(body, _is_case_file) if body.startswith(b"PK") else {"the file": body}
    if not files:
        raise BadInput("there is no .yaml case file in the zip file")
    return import_files(context, files, replace=replace, force=force)


def import_files(context: WorkerContext, files: Mapping[str, str | bytes], *, replace: bool, force: bool) -> Imported:
    by_file = {name: _parsed(name, data) for name, data in files.items()}
    refuse_repeated_ids(by_file)
    curator, entries = Curator(context.layers), list(by_file.values())
    if not force and (problems := import_problems(entries, context.layers.current())):
        listed = "; ".join(f"{case_id}: {problem}" for case_id, problem in problems)
        raise InvalidCase(f"{listed}; ?force=true imports the files as they are")
    removed = [f"{entry.id}: {removal}" for entry in entries for removal in ANSWERS.removals(entry.to_dict())]
    changed = curator.import_entries(entries, overwrite=replace)
    return ImportedWithoutSecrets(len(entries), changed, removed) if removed else Imported(len(entries), changed)


def _parsed(name: str, data: str | bytes) -> Entry:
    try:
        text = decode(data, name)
    except InputTooLarge:
        raise
    except BadInput:
        raise BadInput(f"{name} is not a case file: it holds no YAML text") from None
    return parse_entry(load_yaml(text, name), name)


def unpacked(body: bytes, is_wanted: Callable[[zipfile.ZipInfo], bool]) -> dict[str, bytes]:
    files, room = {}, _MOST_UNPACKED_BYTES
    try:
        with zipfile.ZipFile(io.BytesIO(body)) as archive:
            for member in filter(is_wanted, archive.infolist()):
                with archive.open(member) as file:
                    files[member.filename] = data = file.read(room + 1)
                if (room := room - len(data)) < 0:
                    break
    except Exception as error:  # zipfile and its decompressors raise a dozen kinds
        raise BadInput(f"the zip file cannot be read: {error}") from None
    if room < 0:
        raise InputTooLarge(f"the zip file unpacks to over {_MOST_UNPACKED_BYTES >> 20} MB")
    return files


def _is_case_file(member: zipfile.ZipInfo) -> bool:
    is_hidden = any(part.startswith(".") and part != "." for part in member.filename.split("/"))
    return member.filename.lower().endswith((".yaml", ".yml")) and not is_hidden
