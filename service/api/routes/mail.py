"""Importing mail that a command sends, as `condor-kb ingest --server` does."""

from typing import Any

from fastapi import Request

from service.api import jobs
from service.api.access import staff_router
from service.api.bodies import read_body
from service.api.errors import problems
from service.api.state import LoadedAppState

router = staff_router("Drafts", takes_json=False)
_BODY: dict[str, Any] = {
    "requestBody": {
        "required": True,
        "description": "A zip of mail files, in any form that `condor-kb ingest` reads.",
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


@router.post("/v1/mail", openapi_extra=_BODY, responses=problems(413, 415, 422, 503))
async def import_mail(request: Request, state: LoadedAppState) -> dict[str, Any]:
    """Turn mail threads into drafts. The answer is that of `condor-kb ingest --json`."""
    return await state.pool.staff.run(jobs.import_zipped_mail, await read_body(request))
