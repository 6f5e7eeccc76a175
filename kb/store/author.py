"""Who is making the present change. The store asks here, so that no write can forget to name its author."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_AUTHOR: ContextVar[str | None] = ContextVar("author", default=None)


@contextmanager
def acting_as(name: str) -> Iterator[None]:
    """Changes made inside are by `name`, as the service's are by the holder of a token."""
    earlier = _AUTHOR.set(name)
    try:
        yield
    finally:
        _AUTHOR.reset(earlier)


def current_author() -> str:
    return _AUTHOR.get() or _login_name()


def _login_name() -> str:
    import getpass

    try:
        return getpass.getuser().encode(errors="replace").decode()
    except (KeyError, OSError):  # a container's user may have no name
        return f"uid {os.getuid()}"
