"""Listening, and stopping cleanly."""

import errno
import logging
import signal
import socket

import uvicorn
from fastapi import FastAPI

from kb import KbError
from service.api.connections import LimitedConnection, raise_file_limit
from service.api.errors import log

_GRACE_SECONDS = 20
_BACKLOG = 2048
_ACCEPTED_AT_ONCE = 16
_HINTS = {
    errno.EADDRINUSE: "the port is in use; choose another with --port",
    errno.EACCES: "permission denied; choose a port above 1023 with --port",
    errno.EADDRNOTAVAIL: "this machine has no such address; check --host",
}


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """asyncio has one number for the kernel's queue and for how many connections it accepts at once.

        The second must be small, or a burst would use up the files before any connection could make room.
        """
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(_BACKLOG)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=_BACKLOG
        )
    except (OSError, TypeError) as error:  # TypeError is what a name that cannot be encoded gives
        cause = _HINTS.get(getattr(error, "errno", 0), "no such address; check --host")
        raise KbError(f"cannot listen on {host} port {port}: {cause}") from None
    # Connections inherit this. asyncio sets it only on sockets of its own, and without it each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run(app: FastAPI, listener: socket.socket) -> None:
    """Serve until SIGINT or SIGTERM, then finish the requests in flight."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    log.setLevel(logging.INFO)
    raise_file_limit()
    config = uvicorn.Config(
        app,
        lifespan="on",
        http=LimitedConnection,
        ws="none",
        backlog=_ACCEPTED_AT_ONCE,
        log_config=None,
        access_log=False,  # it would hold what people search for
        server_header=False,
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    server = _Server(config)
    # uvicorn raises the signal again once it has stopped, which would make a clean stop look like a crash.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, server.handle_exit)
    server.run([listener])
