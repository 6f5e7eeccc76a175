"""Every failure as a status and one line: {"detail": "..."}."""

import json
import logging
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from kb import errors
from service.api.faults import Unavailable

log = logging.getLogger("condor-kb")


class Problem(BaseModel):
    """One line that names the cause."""

    detail: str


_STATUSES: dict[type, int] = {
    errors.InputTooLarge: 413,
    errors.CaseNotFound: 404,
    errors.CaseExists: 409,
    errors.StaleRevision: 412,
    errors.StorageError: 503,
    Unavailable: 503,
    errors.KbError: 422,
}
_MEANINGS = {
    400: "The body is not JSON.",
    401: "The token is missing or wrong.",
    404: "Nothing has this id.",
    409: "The id is taken.",
    412: "The case changed after you read it.",
    413: "The body is over 32 MB.",
    415: "The body is a form, or packed with something other than gzip.",
    422: "The input is not valid.",
    428: "`If-Match` is missing.",
    429: "Too many requests came within a minute. `Retry-After` says how long to wait.",
    503: "A site case file is broken, the database is full or damaged, or too many pastes are waiting.",
}


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """These failures, for OpenAPI."""
    # Not as a "model", which FastAPI would file under the media type of the route's good answer.
    content = {"application/json": {"schema": Problem.model_json_schema()}}
    return {status: {"content": content, "description": _MEANINGS[status]} for status in statuses}


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    # As ASCII, because the detail may quote input that UTF-8 cannot encode.
    return Response(json.dumps({"detail": detail}) + "\n", status, headers, "application/json")


def first_fault(faults: Sequence[Any]) -> str:
    """Pydantic's first complaint, without the input, which may be a whole log."""
    fault = faults[0]
    if fault["type"] == "json_invalid":
        return f"the body is not valid JSON: {fault['ctx']['error']}"
    place = [str(part)[:80] for part in fault["loc"]]
    if len(place) > 1 and place[0] in ("body", "query", "path", "header"):
        del place[0]
    return f"{', '.join(place) or 'body'}: {fault['msg'].removeprefix('Value error, ')}"


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(errors.KbError)
    async def on_purpose(_: Request, error: errors.KbError) -> Response:
        status = next(_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES)
        if status == 503:
            log.error("%s", error)
        return problem(status, str(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        return problem(422, first_fault(error.errors()))

    @app.exception_handler(HTTPException)
    async def refused(_: Request, error: HTTPException) -> Response:
        return problem(error.status_code, error.detail, error.headers)
