"""The entry point."""

import io
import os
import sys

from kb.errors import KbError
from service.cli.matching import plain_arguments, run_match
from service.cli.terminal import warn

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def main(words: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        _run(sys.argv[1:] if words is None else words)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python reports it again on the way out
        sys.exit(_PIPE_CLOSED)
    except (KbError, OSError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else error
        warn(f"condor-kb: {cause}")
        sys.exit(2)


def _run(words: list[str]) -> None:
    if words[:1] == ["match"] and (arguments := plain_arguments(words[1:])):
        status = run_match(**arguments)
        sys.stdout.flush()
        sys.exit(status)
    from service.cli.app import build_app

    build_app(*words[:1])(words, prog_name="condor-kb")
