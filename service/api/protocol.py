"""Parts of HTTP that FastAPI leaves out, for all routes: HEAD, a whole `Allow`, gzipped bodies and a path prefix."""

from collections.abc import Sequence

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.routing import BaseRoute, Match, Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kb.errors import BadInput, InputTooLarge
from kb.parsing.decode import GZIP_MAGIC, decompressed
from service.api.errors import problem


class PathPrefix:
    """Routes are found with or without the prefix, so a proxy may pass it on or strip it."""

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app = app
        self._prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app({**scope, "root_path": self._prefix}, receive, send)


class AllMethods:
    """Answers HEAD wherever there is GET, and names every method of an address when it refuses one."""

    def __init__(self, app: ASGIApp, routes: Sequence[BaseRoute]) -> None:
        self._app = app
        self._routes = [route for route in routes if isinstance(route, Route)]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_allow(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] == 405:
                headers = MutableHeaders(scope=message)
                headers["Allow"] = self._allowed(scope) or headers.get("Allow", "")
            await send(message)

        # The server still knows that it was HEAD, and sends no body.
        await self._app({**scope, "method": "GET"} if scope.get("method") == "HEAD" else scope, receive, with_allow)

    def _allowed(self, scope: Scope) -> str:
        fitting = (route for route in self._routes if route.matches(scope)[0] != Match.NONE)
        methods = {method for route in fitting for method in route.methods or ()}
        return ", ".join(sorted(methods | {"HEAD"} if "GET" in methods else methods))


class GzippedBodies:
    """Unpacks a body under `Content-Encoding: gzip`, when a route asks for it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        coding = Headers(raw=scope.get("headers", [])).get("content-encoding", "").strip().lower()
        if coding in ("gzip", "x-gzip"):
            await self._app(scope, _unpacking(receive), send)
        elif coding in ("br", "compress", "deflate", "zstd"):
            refusal = problem(415, f"the body is packed with {coding}; use gzip, or none", {"Accept-Encoding": "gzip"})
            await refusal(scope, receive, send)
        else:
            await self._app(scope, receive, send)


def _unpacking(receive: Receive) -> Receive:
    async def unpacked() -> Message:
        chunks, message = [], await receive()
        while message.get("more_body"):
            chunks.append(message.get("body", b""))
            message = await receive()
        if message["type"] != "http.request":
            return message
        body = b"".join([*chunks, message.get("body", b"")])
        try:
            if body.startswith(GZIP_MAGIC):  # or a proxy has unpacked it, and left the header
                body = await run_in_threadpool(decompressed, body, "the body")
        except BadInput as error:
            raise HTTPException(413 if isinstance(error, InputTooLarge) else 422, str(error)) from None
        return {**message, "body": body}

    return unpacked
