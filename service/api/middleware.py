"""What holds for every request: a size limit, protective headers, a count, and no crash."""

import asyncio
import time
from contextlib import suppress
from http import HTTPMethod

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kb.parsing.decode import MAX_EXCERPT_BYTES
from service.api.errors import log, problem
from service.api.faults import trace_of
from service.api.metrics import Metrics
from service.api.pool import SMALL_PASTE

_CLIENT_LEFT = 499  # nginx's status for it; only the metrics see it
_SILENCE_SECONDS = 60
_DRAINING_SECONDS = 10
_MOST_HELD_BYTES = 16 * MAX_EXCERPT_BYTES  # of all bodies together; beyond it, only small ones are taken
_TOO_LARGE = f"the body is over {MAX_EXCERPT_BYTES >> 20} MB; send an excerpt, or use `condor-kb scan` for whole logs"
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Content-Security-Policy": CONTENT_POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class DrainRequestBody:
    """After an early refusal, discards the rest of the body for a while.

    Closing at once would reset the connection, and a client that reads only after it has written would never see why.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(raw=scope.get("headers", []))
        is_arriving = "transfer-encoding" in headers or int(headers.get("content-length", 0)) > 0

        async def watched() -> Message:
            nonlocal is_arriving
            message = await receive()
            is_arriving = message.get("more_body", False)
            return message

        async def send_after_draining(message: Message) -> None:
            if is_arriving and message["type"] == "http.response.body" and not message.get("more_body"):
                await send({**message, "more_body": True})
                with suppress(TimeoutError):
                    async with asyncio.timeout(_DRAINING_SECONDS):
                        while is_arriving:
                            await watched()
                message = {"type": "http.response.body"}
            await send(message)

        await self._app(scope, watched, send_after_draining)


class BodyLimit:
    """Refuses a body at once if it is declared too large, and otherwise as soon as it proves so, or stalls."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._held = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and int(Headers(scope=scope).get("content-length", 0)) > MAX_EXCERPT_BYTES:
            await problem(413, _TOO_LARGE)(scope, receive, send)
            return
        size, is_arriving = 0, scope["type"] == "http"

        async def limited() -> Message:
            nonlocal size, is_arriving
            try:
                async with asyncio.timeout(_SILENCE_SECONDS if is_arriving else None):
                    message = await receive()
            except TimeoutError:
                raise HTTPException(408, "the body stopped arriving", {"Connection": "close"}) from None
            chunk, is_arriving = len(message.get("body", b"")), message.get("more_body", False)
            size += chunk
            self._held += chunk
            if size > MAX_EXCERPT_BYTES:
                raise HTTPException(413, _TOO_LARGE)
            if chunk and size > SMALL_PASTE and self._held > _MOST_HELD_BYTES:
                raise HTTPException(503, "too many large bodies are arriving at once; try again shortly")
            return message

        try:
            await self._app(scope, limited, send)
        finally:
            self._held -= size


class BlankParameters:
    """`?q=&limit=&offset=`, as a form or a template sends it, means the defaults."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if query := scope.get("query_string"):
            scope["query_string"] = b"&".join(pair for pair in query.split(b"&") if pair.partition(b"=")[2])
        await self._app(scope, receive, send)


class HeadersAndMetrics:
    """Adds the headers and counts the answer. Neither a body nor a query string ever reaches the log."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        status, start = None, time.perf_counter()

        async def send_counted(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, headers = message["status"], MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                self._count(scope, status, time.perf_counter() - start)
            await send(message)

        try:
            await self._app(scope, receive, send_counted)
        except ClientDisconnect:
            self._count(scope, _CLIENT_LEFT, time.perf_counter() - start)
        except asyncio.CancelledError:  # the time for a clean shutdown ran out
            if status is None:
                await problem(503, "the server is stopping; try again shortly")(scope, receive, send_counted)
        except Exception as error:
            log.error("%s failed:\n%s", _route(scope), trace_of(error))
            if status is None:
                await problem(500, "the server failed; its log says where")(scope, receive, send_counted)

    def _count(self, scope: Scope, status: int, seconds: float) -> None:
        # Labels come from fixed sets, so a client cannot make the metrics grow.
        method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
        self._metrics.requests.labels(method, _route(scope), status).inc()
        self._metrics.seconds.labels(_route(scope)).observe(seconds)


def _route(scope: Scope) -> str:
    return str(getattr(scope.get("route"), "path", "other"))
