"""Case files on their way over HTTP. Workers run this, and nothing is unpacked onto a disk."""

import io
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass

from kb.cases.files import dump_yaml, load_yaml
from kb.curation import Curator
from kb.errors import BadInput, InputTooLarge
from kb.model.case import parse_entry, refuse_repeated_ids
from kb.parsing.decode import MAX_EXCERPT_BYTES, decode
from service.api.worker import WorkerContext

_MOST_UNPACKED_BYTES = 8 * MAX_EXCERPT_BYTES


@dataclass(frozen=True, slots=True)
class Imported:
    """How many `cases` were given, and how many of them `changed` anything."""

    cases: int
    changed: int


def export_zip(context: WorkerContext) -> bytes:
    """The files that `condor-kb export` writes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for entry in Curator(context.layers).stored_entries():
            archive.writestr(f"{entry.id}.yaml", dump_yaml(entry.to_dict()))
    return packed.getvalue()


def import_body(context: WorkerContext, body: bytes, *, replace: bool) -> Imported:
    """A zip of case files, or one of them."""
    return import_files(context, _unpacked(body) if body.startswith(b"PK") else {"the body": body}, replace=replace)


def import_files(context: WorkerContext, files: Mapping[str, str | bytes], *, replace: bool) -> Imported:
    entries = {name: parse_entry(load_yaml(decode(data, name), name), name) for name, data in files.items()}
    refuse_repeated_ids(entries)
    return Imported(len(entries), Curator(context.layers).import_entries(list(entries.values()), overwrite=replace))


def _unpacked(body: bytes) -> dict[str, bytes]:
    files, room = {}, _MOST_UNPACKED_BYTES
    try:
        with zipfile.ZipFile(io.BytesIO(body)) as archive:
            for member in filter(_is_case_file, archive.infolist()):
                with archive.open(member) as file:
                    files[member.filename] = data = file.read(room + 1)
                if (room := room - len(data)) < 0:
                    break
    except Exception as error:  # zipfile and its decompressors raise a dozen kinds
        raise BadInput(f"the zip file cannot be read: {error}") from None
    if room < 0:
        raise InputTooLarge(f"the zip file unpacks to over {_MOST_UNPACKED_BYTES >> 20} MB")
    if not files:
        raise BadInput("there is no .yaml case file in the zip file")
    return files


def _is_case_file(member: zipfile.ZipInfo) -> bool:
    is_hidden = any(part.startswith(".") and part != "." for part in member.filename.split("/"))
    return member.filename.endswith((".yaml", ".yml")) and not is_hidden
