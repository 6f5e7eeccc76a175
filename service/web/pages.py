"""Serving the page. Its addresses are all relative, so it works under any path prefix."""

import hashlib
import html
import json
from dataclasses import dataclass
from importlib.resources import files
from pathlib import PurePath
from string import Template

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse

from kb import Diagnosis
from kb.parsing.decode import MAX_EXCERPT_BYTES
from service import answer
from service.api.pastes import GivenPaste
from service.api.routes.diagnose import match
from service.api.state import AnyDesk

router = APIRouter(include_in_schema=False)

_VIEWS = ("/", "/add", "/cases", "/cases/{id}", "/cases/{id}/edit", "/drafts", "/drafts/{id}", "/manage", "/docs")
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_PAGE = Template((files(__package__) / "index.html").read_text("utf-8"))
_STATIC = {file.name: file.read_bytes() for file in (files(__package__) / "static").iterdir() if file.is_file()}
_FACTS = html.escape(json.dumps({"actors": answer.ACTORS, "bases": answer.BASES, "limit": MAX_EXCERPT_BYTES}))


def _add_view(path: str) -> None:
    page = _PAGE.substitute(root="../" * (path.count("/") - 1), facts=_FACTS, hidden="" if path == "/" else "hidden")

    @router.api_route(path, methods=["GET", "HEAD"])
    async def view() -> HTMLResponse:
        return HTMLResponse(page)


for _path in _VIEWS:
    _add_view(_path)


@router.get("/static/{name}")
async def static_file(name: str, request: Request) -> Response:
    if name not in _STATIC:
        raise HTTPException(404)
    headers = {"ETag": f'"{hashlib.sha256(_STATIC[name]).hexdigest()[:16]}"', "Cache-Control": "no-cache"}
    if headers["ETag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(_STATIC[name], headers=headers, media_type=_MEDIA_TYPES.get(PurePath(name).suffix))


@dataclass(frozen=True, slots=True)
class Answer:
    diagnosis: Diagnosis
    reply: str


@router.post("/page/answer")
async def answer_paste(request: Request, paste: GivenPaste, state: AnyDesk) -> Answer:
    """Both at once: a browser copies only during the click, so the reply must already be there."""
    diagnosis = await match(request, paste, state)
    return Answer(diagnosis, answer.reply(diagnosis))


@router.post("/page/text", response_class=PlainTextResponse)
async def file_as_text(paste: GivenPaste) -> str:
    """A dropped file may be gzipped, UTF-16 or cp1252. The page shows the very lines that are diagnosed."""
    return paste.text
