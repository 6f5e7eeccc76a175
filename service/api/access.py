"""The tokens that writes need: the shared one, and the staff's named ones."""

import os
import secrets
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response, Security
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from starlette.datastructures import MutableHeaders

from kb import KbError
from kb.store.author import acting_as
from service.api.errors import log, problems
from service.api.state import state_of

Handler = Callable[[Request], Coroutine[Any, Any, Response]]

_BEARER = HTTPBearer(scheme_name="token", description="One from `condor-kb token add`, or the shared token of `serve`.")
_SHARED_TOKEN_NAME = "shared token"  # no named token has a space


def kept_token(path: Path) -> str:
    """The token in this file, which is made on the first start and is its owner's alone."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "a+", encoding="ascii", errors="replace", opener=_open_privately) as file:
            status = os.fstat(file.fileno())
            if os.name == "posix" and (status.st_mode & 0o077 or status.st_uid != os.geteuid()):
                raise KbError(f"others could read the token in {path}; delete the file to get a new token")
            file.seek(0)
            if not (token := file.read().strip()):
                print(token := secrets.token_urlsafe(32), file=file)
        return token
    except OSError as error:
        raise KbError(f"cannot keep a token in {path}: {error.strerror}; set CONDOR_KB_TOKEN instead") from None


def _open_privately(path: str, flags: int) -> int:
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0), 0o600)


class JsonRoute(APIRoute):
    """Takes its body as JSON whatever its content type, so that plain `curl -d` works."""

    def get_route_handler(self) -> Handler:
        handler = super().get_route_handler()

        async def as_json(request: Request) -> Response:
            MutableHeaders(scope=request.scope)["content-type"] = "application/json"
            return await handler(Request(request.scope, request.receive))

        return as_json


class _StaffRoute(APIRoute):
    """Checks the token before the body is read, which a dependency cannot."""

    def get_route_handler(self) -> Handler:
        handler = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            name = await _token_holder(request)
            with acting_as(name):
                response = await handler(request)
            if request.method != "GET":
                address = request.client and request.client.host
                log.info("%s %r by %s (%s)", request.method, request.scope["path"], address, name)
            return response

        return guarded


async def _token_holder(request: Request) -> str:
    """The database is asked each time, so a revoked token stops at once."""
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    state, token = await state_of(request), given.strip()
    if scheme.lower() == "bearer" and token:
        if secrets.compare_digest(token.encode("latin-1"), os.fsencode(state.settings.token)):
            return _SHARED_TOKEN_NAME
        if name := await run_in_threadpool(state.tokens.holder, token):
            return name
    cause = "the token is wrong" if given else "this needs the header `Authorization: Bearer TOKEN`"
    raise HTTPException(401, cause, {"WWW-Authenticate": "Bearer"})


class _StaffJsonRoute(_StaffRoute, JsonRoute):
    pass


def staff_router(tag: str, *, takes_json: bool = True) -> APIRouter:
    """For routes that need the token."""
    route_class = _StaffJsonRoute if takes_json else _StaffRoute
    return APIRouter(tags=[tag], route_class=route_class, dependencies=[Security(_BEARER)], responses=problems(401))
