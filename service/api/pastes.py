"""A paste, from the body of a request to the worker that reads it."""

import asyncio
import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Concatenate, ParamSpec, Self, TypeVar

from fastapi import Depends, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import Field, model_validator
from starlette.requests import ClientDisconnect

from kb.analyze import DEFAULT_TOP, MOST_CAUSES
from kb.investigate import bundle
from kb.investigate.gathered import Gathered
from kb.parsing.decode import MAX_EXCERPT_BYTES, Log
from kb.parsing.incident import decode_documents
from service.api.bodies import from_json, is_json, media_type, read_body
from service.api.jobs import Paste
from service.api.pool import SMALL_PASTE
from service.api.shapes import EXAMPLE_LOG, Strict
from service.api.state import state_of
from service.api.worker import WorkerContext

P = ParamSpec("P")
T = TypeVar("T")

MOST_FILES = 1000
_OPENS_AS_JSON = re.compile(rb'\s{0,99}\{\s{0,99}"(?:text|files|top)"\s{0,99}:')


class JsonPaste(Strict):
    """A log as JSON. Give `text` or `files`."""

    text: str | None = Field(None, description="One log.", examples=[EXAMPLE_LOG])
    files: dict[str, str] | None = Field(
        None, min_length=1, max_length=MOST_FILES, description="Several logs of one incident, by name."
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
        "description": "The log itself under any other content type, plain or gzipped; a bundle from `why`; or JSON.",
        "content": {
            "text/plain": {"schema": {"type": "string", "minLength": 1}},
            "application/json": {"schema": JsonPaste.model_json_schema()},
        },
    }
}


async def _paste_of(
    request: Request,
    top: Annotated[
        int | None, Query(ge=1, description="How many matches to give at most: 3, or all of a bundle's.")
    ] = None,
) -> Paste:
    body = await read_body(request)
    if is_json(request) or _is_unlabelled_json(request, body):
        return await run_in_threadpool(_from_json, body, top)
    if bundle.is_zip(body):
        return await run_in_threadpool(paste_of, {}, top, body)
    return await run_in_threadpool(paste_of, {"-": body}, top)


GivenPaste = Annotated[Paste, Depends(_paste_of)]


def _is_unlabelled_json(request: Request, body: bytes) -> bool:
    """As `curl -d '{"text": ...}'` sends it. No JSON of HTCondor's starts so."""
    return bool(_OPENS_AS_JSON.match(body)) and media_type(request) in ("", "application/x-www-form-urlencoded")


def _from_json(body: bytes, top: int | None) -> Paste:
    given = from_json(JsonPaste, body, "a log")
    return paste_of({"-": given.text or ""} if given.files is None else given.files, given.top or top)


def paste_of(files: Mapping[str, Log], top: int | None = None, zipped: bytes | None = None) -> Paste:
    """Files by name, on top of what a bundle holds if there is one."""
    gathered = bundle.unpack(zipped, "the file", limit=MAX_EXCERPT_BYTES) if zipped else Gathered()
    # JSON can carry lone surrogates, which no answer could.
    documents, skipped = decode_documents({name.encode(errors="replace").decode(): files[name] for name in files})
    for document in documents:
        gathered.add(document.name, document.text, document.kind)
    for unread in skipped:
        gathered.note_skipped(unread.file, unread.reason)
    return Paste(gathered, top or (MOST_CAUSES if zipped else DEFAULT_TOP))


async def in_worker(
    request: Request,
    size: int,
    job: Callable[Concatenate[WorkerContext, P], T],
    *arguments: P.args,
    **options: P.kwargs,
) -> T:
    """Run a job on a paste of this size. A larger one is given up when its client leaves, to free the worker."""
    work = (await state_of(request)).pool.lane(size).run(job, *arguments, **options)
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
