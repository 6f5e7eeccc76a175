"""A paste, from the body of a request to the worker that reads it."""

import asyncio
import json
from collections.abc import Awaitable, Mapping
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from fastapi import Depends, HTTPException, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from starlette.requests import ClientDisconnect

from kb.errors import BadInput
from kb.knowledge import DEFAULT_TOP
from kb.reading.decode import decode
from service.api.errors import first_fault
from service.api.pool import SMALL_PASTE

T = TypeVar("T")

_MOST_FILES = 1000
_HINT = """send {"text": "..."} as JSON, or the log itself as text/plain"""


class JsonPaste(BaseModel):
    """A log as JSON. Give `text` or `files`."""

    model_config = ConfigDict(extra="forbid", strict=True)

    text: str | None = Field(None, description="One log.")
    files: dict[str, str] | None = Field(
        None, min_length=1, max_length=_MOST_FILES, description="Several logs of one incident, by name."
    )
    top: int | None = Field(None, ge=1, description="How many matches to give at most.")

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if (self.text is None) == (self.files is None):
            raise ValueError("give either `text` or `files`")
        return self


# FastAPI cannot describe a body that has several forms.
PASTE_BODY: dict[str, Any] = {
    "requestBody": {
        "required": True,
        "description": "The log itself under any other content type, plain or gzipped; or JSON.",
        "content": {
            "text/plain": {"schema": {"type": "string", "minLength": 1}},
            "application/json": {"schema": JsonPaste.model_json_schema()},
        },
    }
}


class Paste(NamedTuple):
    logs: Mapping[str, str]
    top: int

    @property
    def size(self) -> int:
        return sum(map(len, self.logs.values()))


async def _paste_of(
    request: Request, top: Annotated[int, Query(ge=1, description="How many matches to give at most.")] = DEFAULT_TOP
) -> Paste:
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if media_type == "multipart/form-data":
        raise HTTPException(415, "send the log itself as the body, as `curl --data-binary @FILE` does, not a form")
    body = b"".join([chunk async for chunk in request.stream()])
    if media_type == "application/json":
        return await run_in_threadpool(_from_json, body, top)
    return Paste({"-": await run_in_threadpool(decode, body)}, top)


GivenPaste = Annotated[Paste, Depends(_paste_of)]


def _from_json(body: bytes, top: int) -> Paste:
    try:
        given = JsonPaste.model_validate(json.loads(body))
    except ValidationError as error:
        raise BadInput(f"{first_fault(error.errors())}; {_HINT}") from None
    except (ValueError, RecursionError) as error:
        raise BadInput(f"the body is not valid JSON: {error}; {_HINT}") from None
    if given.files is None:
        return Paste({"-": decode(given.text or "")}, given.top or top)
    names = {name: name.encode("utf-8", "replace").decode() for name in given.files}
    return Paste({names[name]: decode(text, names[name]) for name, text in given.files.items()}, given.top or top)


async def while_wanted(request: Request, size: int, work: Awaitable[T]) -> T:
    """Gives up on a larger paste when its client does, so that the next one gets the worker."""
    if size <= SMALL_PASTE:
        return await work
    working, leaving = asyncio.ensure_future(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()
