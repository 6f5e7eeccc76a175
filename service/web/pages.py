"""Serving the page. Its addresses are all relative, so it works under any path prefix."""

import base64
import hashlib
import html
import json
from importlib.resources import files
from pathlib import PurePath
from string import Template

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from starlette.exceptions import HTTPException

from kb.parsing.decode import MAX_EXCERPT_BYTES
from kb.review.feedback import LONGEST_COMMENT
from kb.store.usage import KEPT_DAYS
from service import answer
from service.api.errors import problem
from service.api.middleware import CONTENT_POLICY
from service.api.routes.feedback import LONGEST_LOG
from service.api.state import state_of

router = APIRouter(include_in_schema=False)

_VIEWS = (
    "/",
    "/add",
    "/cases",
    "/cases/{id}",
    "/cases/{id}/edit",
    "/docs",
    "/drafts",
    "/drafts/{id}",
    "/gaps/{id}",
    "/manage",
    "/overview",
    "/review",
)
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_PAGE = Template((files(__package__) / "index.html").read_text("utf-8"))
_STATIC = {file.name: file.read_bytes() for file in (files(__package__) / "static").iterdir() if file.is_file()}
_FACTS = {
    "actors": answer.ACTORS,
    "bases": answer.BASES,
    "limit": MAX_EXCERPT_BYTES,
    "longestComment": LONGEST_COMMENT,
    "longestFeedbackLog": LONGEST_LOG,
    "keptDays": KEPT_DAYS,
}
_NOTHING_KEPT = "Your paste is not stored or logged."
_MISSES_KEPT = (
    "If no case explains your paste, its lines about the fault are kept, redacted, so that staff can write one."
    f" They are deleted once the fault has not been seen for {KEPT_DAYS} days."
)

# A proxy that strips its prefix hands on `/kb` and `/kb/` alike, so only the browser can tell that the slash is
# missing. Without it no relative address works, which is why this one script is inline.
_ADD_SLASH = 'location.pathname.endsWith("/") || location.replace(`${location.pathname}/${location.search}`)'
_ADD_SLASH_DIGEST = base64.b64encode(hashlib.sha256(_ADD_SLASH.encode()).digest()).decode()
_POLICY = CONTENT_POLICY.replace("script-src 'self'", f"script-src 'self' 'sha256-{_ADD_SLASH_DIGEST}'")


async def _page(request: Request, path: str, status: int = 200) -> HTMLResponse:
    keeps_misses = (await state_of(request)).settings.keep_misses
    text = _PAGE.substitute(
        root="../" * (path.count("/") - 1),
        facts=html.escape(json.dumps(_FACTS | {"keepsMisses": keeps_misses})),
        kept=_MISSES_KEPT if keeps_misses else _NOTHING_KEPT,
        hidden="" if path == "/" else "hidden",
        slash=f"<script>{_ADD_SLASH}</script>" if path == "/" else "",
    )
    return HTMLResponse(text, status, {"Content-Security-Policy": _POLICY})


def _add_view(path: str) -> None:
    @router.api_route(path, methods=["GET", "HEAD"])
    async def view(request: Request) -> HTMLResponse:
        return await _page(request, path)


for _path in _VIEWS:
    _add_view(_path)


async def not_found(request: Request, error: Exception) -> Response:
    """A browser at a mistyped address gets the page, which says so. Programs get JSON."""
    assert isinstance(error, HTTPException)
    path = request.scope["path"].removeprefix(request.scope["root_path"])
    if request.method == "GET" and "text/html" in request.headers.get("accept", "") and not path.startswith("/v1/"):
        return await _page(request, path, 404)
    return problem(404, error.detail, error.headers)


@router.get("/static/{name}")
async def static_file(name: str, request: Request) -> Response:
    if name not in _STATIC:
        raise HTTPException(404)
    headers = {"ETag": f'"{hashlib.sha256(_STATIC[name]).hexdigest()[:16]}"', "Cache-Control": "no-cache"}
    if headers["ETag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(_STATIC[name], headers=headers, media_type=_MEDIA_TYPES.get(PurePath(name).suffix))
