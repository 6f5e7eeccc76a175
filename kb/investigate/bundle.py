"""A bundle: what `why` gathered, as a zip file without secrets. It gets the same answer on any machine."""

import io
import json
import os
import re
import tempfile
import zipfile
import zlib
from pathlib import Path
from typing import Any, get_args

from kb.errors import BadInput, InputTooLarge, reason_of
from kb.investigate.gathered import Gathered
from kb.model.document import DocumentKind
from kb.privacy import ANSWERS, BUNDLES

FORMAT = 1
MANIFEST = "condor-kb-bundle.json"
MOST_BYTES = 64 * 1024 * 1024  # packed or unpacked
_MOST_DOCUMENTS = 50_000
_QUOTED_KINDS = ("stderr", "event_log", "dagman_out")  # the answer quotes them, and must stay the same
_JOB_ID = re.compile(r"\d{1,18}\.\d{1,18}")


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def pack(gathered: Gathered) -> bytes:
    buffer = io.BytesIO()
    entries = []
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, document in enumerate(gathered.documents, 1):
            name = ANSWERS.clean(document.name)
            member = f"{number:03}-" + re.sub(r"[^\w.-]+", "_", name.rpartition("/")[2], flags=re.ASCII)[:80]
            policy = ANSWERS if document.kind in _QUOTED_KINDS else BUNDLES
            archive.writestr(member, policy.clean(document.text).encode(errors="replace"))
            entries.append({"member": member, "name": name, "kind": document.kind, "jobs": document.jobs})
        manifest = {
            "format": FORMAT,
            "documents": entries,
            "asked": None if gathered.asked is None else list(gathered.asked),
            "read": ANSWERS.clean_data(gathered.read),
            "skipped": ANSWERS.clean_data([{"file": each.file, "reason": each.reason} for each in gathered.skipped]),
        }
        archive.writestr(MANIFEST, json.dumps(manifest, indent=1))
    return buffer.getvalue()


def save(gathered: Gathered, path: Path) -> None:
    """Only its owner may read the file. It replaces an earlier bundle, and nothing else."""
    try:
        if path.exists() and not (path.is_file() and (path.stat().st_size == 0 or _holds_manifest(path))):
            raise BadInput(f"{path} exists and is not a bundle; choose another name")
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:  # so that a full disk leaves no half a bundle
            whole = Path(folder, "bundle")
            whole.touch(0o600)
            whole.write_bytes(pack(gathered))
            os.replace(whole, path)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {reason_of(error)}") from None


def unpack(data: bytes, name: str = "the bundle", limit: int = MOST_BYTES) -> Gathered:
    """Anyone may have made these bytes. Nothing is written, and at most `limit` bytes are unpacked."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if MANIFEST not in archive.namelist():
                raise BadInput(f"{name} is a zip file, but not one from `condor-kb why --bundle`; unpack it first")
            return _unpack(_Members(archive, name, limit))
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, TypeError, KeyError) as error:
        reason = f"it lacks {error}" if isinstance(error, KeyError) else str(error)
        raise BadInput(f"{name} is damaged: {reason[:200]}") from None


class _Members:
    def __init__(self, archive: zipfile.ZipFile, name: str, limit: int) -> None:
        self.name = name
        self._archive = archive
        self._limit = self._room = limit

    def text(self, member: str) -> str:
        # Python unpacks the other methods without a bound on their size.
        if self._archive.getinfo(member).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError(f"{member} is packed in an unknown way")
        with self._archive.open(member) as stream:
            data = stream.read(self._room + 1)
        self._room -= len(data)
        if self._room < 0:
            raise InputTooLarge(f"{self.name} holds over {self._limit >> 20} MB")
        return data.decode(errors="replace")


def _unpack(members: _Members) -> Gathered:
    gathered = Gathered()
    manifest = json.loads(members.text(MANIFEST))
    if manifest["format"] != FORMAT:
        raise BadInput(f"{members.name} is from a later release of condor-kb; upgrade to read it")
    if len(manifest["documents"]) > _MOST_DOCUMENTS:
        raise InputTooLarge(f"{members.name} holds over {_MOST_DOCUMENTS:,} files")
    for entry in manifest["documents"]:
        if entry["kind"] not in (None, *get_args(DocumentKind)):
            raise ValueError(f"{entry['kind']!r} is no kind of document")
        gathered.add(_text(entry["name"]), members.text(entry["member"]), entry["kind"], _job_ids(entry["jobs"]))
    if manifest["asked"] is not None:
        gathered.asked = dict.fromkeys(_job_ids(manifest["asked"]))
    for entry in manifest["read"]:
        gathered.note_read(_text(entry))
    for entry in manifest["skipped"]:
        gathered.note_skipped(_text(entry["file"]), _text(entry["reason"]))
    return gathered


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{value!r} is not text")
    return value[:4096].encode(errors="replace").decode()


def _job_ids(values: Any) -> list[str]:
    if wrong := [value for value in values if not _JOB_ID.fullmatch(_text(value))]:
        raise ValueError(f"{wrong[0]!r} is no job id")
    return list(values)


def _holds_manifest(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return MANIFEST in archive.namelist()
    except zipfile.BadZipFile:
        return False
