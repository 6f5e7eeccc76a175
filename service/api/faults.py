"""Failures on the server's side. Workers use this too, so it imports nothing of HTTP."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from kb.errors import InvalidCase, KbError


class Unavailable(KbError):
    """The server cannot answer for now, and the request is not at fault."""


@contextmanager
def reading_site_cases() -> Iterator[None]:
    """A broken site case file must not pass for a fault in the request."""
    try:
        yield
    except InvalidCase as error:
        raise Unavailable(f"the site's cases cannot be read: {error}") from None


def trace_of(error: BaseException) -> str:
    """Where it was raised, without its message, which may quote a paste."""
    return "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__
