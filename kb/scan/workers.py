"""Reading chunks on other cores. The results come back in order, so they are the same as on one."""

import mmap
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress

from kb.scan.chunks import LARGEST_CHUNK, Chunk
from kb.scan.occurrences import Occurrence
from kb.scan.reader import Reader
from kb.scan.tally import FileTracker

# No fork on this platform, a limit on processes, threads or semaphores, or a worker that was killed.
_NO_WORKERS = (ValueError, OSError, RuntimeError)

_inherited: tuple[Reader, mmap.mmap]  # in a worker


def share_out(work: Iterator[tuple[FileTracker, Chunk]], reader: Reader, cores: int) -> None:
    """Returns early, with all that it took from `work` added, if the workers fail."""
    others = multiprocessing.active_children()
    slots = 4 * cores
    try:
        # A pipe would cost as much as reading a quiet chunk does, so the bytes go through shared memory.
        shared = mmap.mmap(-1, slots * LARGEST_CHUNK)
        # Forked, so that they start with the index and with every shape learnt so far.
        pool = ProcessPoolExecutor(cores, multiprocessing.get_context("fork"), _inherit, (reader, shared))
    except _NO_WORKERS:
        return
    waiting: deque[tuple[FileTracker, Chunk, Future[list[Occurrence]] | None]] = deque()

    def add_first() -> None:
        tracker, chunk, result = waiting.popleft()
        occurrences = None
        with suppress(BrokenExecutor):
            occurrences = result.result() if result else None
        tracker.add(reader.read(chunk) if occurrences is None else occurrences)

    try:
        for number, (tracker, chunk) in enumerate(work):
            start = number % slots * LARGEST_CHUNK
            place = slice(start, start + len(chunk.data))
            shared[place] = chunk.data
            try:
                waiting.append((tracker, chunk, pool.submit(_read, chunk._replace(data=b""), place)))
            except _NO_WORKERS:
                waiting.append((tracker, chunk, None))
                break
            if len(waiting) == slots:
                add_first()
        while waiting:
            add_first()
    finally:
        # Shutting down alone would wait for busy workers, and would miss those of a pool that only half started.
        for worker in set(multiprocessing.active_children()).difference(others):
            worker.terminate()
        with suppress(RuntimeError):
            pool.shutdown()


def _inherit(reader: Reader, shared: mmap.mmap) -> None:
    global _inherited
    _inherited = reader, shared
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _read(chunk: Chunk, place: slice) -> list[Occurrence]:
    reader, shared = _inherited
    return reader.read(chunk._replace(data=shared[place]))
