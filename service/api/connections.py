"""Keeping idle and stalled connections from using up the server's files, which uvicorn alone does not."""

import asyncio
import resource
from collections import OrderedDict
from contextlib import suppress
from typing import Any, ClassVar

from uvicorn.protocols.http.h11_impl import H11Protocol

HEADER_SECONDS = 20
_WANTED_FILES = 8192
_SPARE_FILES = 256  # for the database, the workers' pipes, and connections on their way in or out


def raise_file_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _WANTED_FILES if hard == resource.RLIM_INFINITY else min(hard, _WANTED_FILES)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


class LimitedConnection(H11Protocol):
    """Closes itself unless a request's headers come in time, and makes room when files run short."""

    _open: ClassVar[OrderedDict["LimitedConnection", None]] = OrderedDict()  # the longest silent first
    _header_timer: asyncio.TimerHandle

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._await_headers()
        self._open[self] = None
        if len(self._open) > _most_connections():
            next(one for one in self._open if not one._is_being_answered())._drop()

    def data_received(self, data: bytes) -> None:
        if self in self._open:
            self._open.move_to_end(self)
        super().data_received(data)

    def on_response_complete(self) -> None:
        self._header_timer.cancel()
        self._await_headers()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._header_timer.cancel()
        self._open.pop(self, None)
        super().connection_lost(exc)

    def _await_headers(self) -> None:
        self._header_timer = self.loop.call_later(HEADER_SECONDS, self._close_unless_asked)

    def _close_unless_asked(self) -> None:
        if not self._has_request():
            self.transport.close()

    def _has_request(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _is_being_answered(self) -> bool:
        return self._has_request() and not self.cycle.more_body

    def _drop(self) -> None:
        del self._open[self]
        self.transport.abort()


def _most_connections() -> int:
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return max(files - _SPARE_FILES, files // 4)
