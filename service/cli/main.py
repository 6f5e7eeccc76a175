"""The entry point. Whatever goes wrong ends with status 2, since 1 is an answer: "unknown"."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress

from service.cli.terminal import warn

_OBJECTS_BETWEEN_COLLECTIONS = 200_000
_FAILED = 2
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def main(words: list[str] | None = None) -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # it was closed, as some daemons leave it
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if words is None:  # the process is ours
        _collect_garbage_seldom()
    try:
        status = _run(sys.argv[1:] if words is None else words)
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except MemoryError:
        status = _fail("out of memory; give a shorter excerpt, or use `condor-kb scan` for whole logs")
    except Exception:
        sys.excepthook(*sys.exc_info())
        status = _FAILED
    sys.exit(status)


def _collect_garbage_seldom() -> None:
    """Imports and scans make very many objects and next to no cycles, so Python's usual search for them is wasted."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def _run(words: list[str]) -> int:
    # Imported here, as a tight limit on memory may already stop numpy from loading.
    from kb.errors import KbError
    from service.cli.app import run_app

    try:
        status = run_app(words)
        _flush()
        return status
    except BrokenPipeError:
        _drop_output()
        return _PIPE_CLOSED
    except KbError as error:
        return _fail(str(error))
    except OSError as error:
        cause = error.strerror or str(error)
        return _fail(f"{error.filename}: {cause}" if error.filename else cause)


def _fail(cause: str) -> int:
    warn(f"condor-kb: {cause}")
    with suppress(OSError):
        _flush()
    return _FAILED


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        _drop_output()
        raise


def _drop_output() -> None:
    """Or Python would report the failed write again on the way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
