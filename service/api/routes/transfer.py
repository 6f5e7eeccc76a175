"""Export, import and backup."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, BinaryIO

from fastapi import Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import Field

from kb.errors import CaseExists, StorageError
from kb.store.backup import backup
from kb.store.database import Database
from service.api import case_files
from service.api.access import staff_router
from service.api.bodies import from_json, is_json, read_body
from service.api.errors import problems
from service.api.shapes import Strict
from service.api.state import AnyAppState, LoadedAppState

router = staff_router("Transfer", takes_json=False)
router.responses |= problems(422, 503)

_ZIP, _SQLITE = "application/zip", "application/vnd.sqlite3"
_BYTES = {"schema": {"type": "string", "format": "binary"}}


class CaseFiles(Strict):
    files: dict[str, str] = Field(min_length=1, description="The YAML text of each case file, by name.")


_IMPORT_BODY: dict[str, Any] = {
    "requestBody": {
        "required": True,
        "description": "A zip of case files, or one case file, under any other content type; or JSON.",
        "content": {_ZIP: _BYTES, "application/json": {"schema": CaseFiles.model_json_schema()}},
    }
}


@router.get("/v1/export", response_class=Response, responses={200: {"content": {_ZIP: _BYTES}}})
async def export_cases(state: LoadedAppState) -> Response:
    """The database's cases, advice and retirements, as a zip of case files."""
    return Response(await state.pool.staff.run(case_files.export_zip), 200, _saved_as("condor-kb-cases.zip"), _ZIP)


@router.post("/v1/import", openapi_extra=_IMPORT_BODY, responses=problems(409, 413, 415))
async def import_cases(
    request: Request,
    state: LoadedAppState,
    replace: Annotated[bool, Query(description="Replace cases that differ from the files.")] = False,
    force: Annotated[
        bool, Query(description="Store even what adding a case would refuse, such as a weak signature.")
    ] = False,
) -> case_files.ImportedWithoutSecrets | case_files.Imported:
    """Store case files in the database: all of them, or none."""
    body = await read_body(request)
    try:
        if is_json(request):
            given = await run_in_threadpool(from_json, CaseFiles, body, "a case file or a zip")
            return await state.pool.staff.run(case_files.import_files, given.files, replace=replace, force=force)
        return await state.pool.staff.run(case_files.import_body, body, replace=replace, force=force)
    except CaseExists as error:
        raise CaseExists(f"{error}; ?replace=true replaces it") from None


@router.get("/v1/backup", response_class=Response, responses={200: {"content": {_SQLITE: _BYTES}}})
def back_up(state: AnyAppState) -> Response:
    """A consistent copy of the whole database, with its history and drafts."""
    try:
        with tempfile.TemporaryDirectory(prefix="condor-kb-") as folder:
            backup(Database(state.settings.db), Path(folder, "backup.db"))
            # Open, but without a name from here on, so that a broken download leaves no copy behind.
            copy = Path(folder, "backup.db").open("rb")  # noqa: SIM115
    except OSError as error:
        raise StorageError(f"cannot make a backup in the temporary folder: {error.strerror}") from None
    headers = _saved_as("condor-kb-backup.db") | {"Content-Length": str(os.fstat(copy.fileno()).st_size)}
    return StreamingResponse(_chunks(copy), 200, headers, _SQLITE)


def _chunks(file: BinaryIO) -> Iterator[bytes]:
    with file:
        yield from iter(lambda: file.read(1 << 20), b"")


def _saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}
