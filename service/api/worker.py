"""A process that reads pastes for the server: pickled calls on standard input, their outcomes on standard output.

It ends when its input does, so it does not outlive a server that was killed.
"""

import os
import pickle
import signal
import struct
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from kb import KbError
from kb.index.catalog import Catalog
from kb.layers import CaseLayers
from kb.store.author import acting_as
from service.api.faults import reading_site_cases, trace_of

LENGTH = struct.Struct("!Q")
_PATIENCE_SECONDS = 1.0


class WorkerContext:
    """Keeps the catalog current on a thread of its own. During a long rebuild, pastes get the catalog as it was."""

    def __init__(self, db: Path) -> None:
        with reading_site_cases():
            self.layers = CaseLayers(db)
        self._catalog = self.layers.current()
        self._thread = ThreadPoolExecutor(1)
        self._refresh: Future[None] | None = None

    def catalog(self) -> Catalog:
        if self._refresh is None or self._refresh.done():
            self._refresh = self._thread.submit(self._catch_up)
            with reading_site_cases(), suppress(TimeoutError):
                self._refresh.result(_PATIENCE_SECONDS)
        return self._catalog

    def _catch_up(self) -> None:
        self._catalog = self.layers.current(wait=True)


def frame(value: object) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data


def _work(db: Path, calls: BinaryIO, outcomes: BinaryIO) -> None:
    context = None
    while header := calls.read(LENGTH.size):
        job, arguments, options, author = pickle.loads(calls.read(*LENGTH.unpack(header)))
        try:
            context = context or WorkerContext(db)
            with acting_as(author):
                outcome = job(context, *arguments, **options)
        except KbError as error:
            outcome = error
        outcomes.write(frame(outcome))
        outcomes.flush()


def main() -> None:
    # A service manager may signal every process, but requests in flight still need their answers.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    outcomes, sys.stdout = sys.stdout.buffer, sys.stderr
    try:
        _work(Path(sys.argv[1]), sys.stdin.buffer, outcomes)
    except (BrokenPipeError, EOFError, pickle.UnpicklingError):
        pass  # the server is gone
    except Exception as error:
        print(trace_of(error), file=sys.stderr, flush=True)
    os._exit(0)  # without waiting for a rebuild
