"""A scan from start to end."""

import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from typing import TYPE_CHECKING, BinaryIO

from kb.errors import BadInput
from kb.index.catalog import Catalog
from kb.scan.chunks import Chunk, cut
from kb.scan.kinship import Kinship
from kb.scan.ledger import Clerk, Ledger
from kb.scan.reader import Reader
from kb.scan.sightings import Sighting
from kb.scan.sources import STANDARD_INPUT, Skipped, Source, read_pieces, reason_of

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

SECONDS_ALONE = 1.0  # a scan that is over by then gains nothing from other cores
_MOST_CORES = 4  # unasked: access points are shared

_Work = tuple[Clerk, Chunk]
_inherited: Reader  # in a worker


def default_cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 1
    return min(allowed, _MOST_CORES)


def scan(
    sources: Iterable[Source | Skipped],
    catalog: Catalog,
    ledger: Ledger,
    cores: int = 1,
    on_read: Callable[[int], None] = lambda size: None,
) -> None:
    """Enter all that the sources show in the ledger. The result does not depend on `cores`."""
    reader = Reader(catalog)
    work = _chunks(sources, reader, ledger, Kinship(catalog), on_read)
    deadline = time.monotonic() + SECONDS_ALONE
    for clerk, chunk in work:
        clerk.enter(reader.read(chunk))
        if cores > 1 and time.monotonic() >= deadline:
            _share_out(work, reader, cores)
            cores = 1  # anything that is left, the workers could not take


def open_source(name: str) -> AbstractContextManager[BinaryIO]:
    return nullcontext(sys.stdin.buffer) if name == STANDARD_INPUT else open(name, "rb")


def _chunks(
    sources: Iterable[Source | Skipped],
    reader: Reader,
    ledger: Ledger,
    kinship: Kinship,
    on_read: Callable[[int], None],
) -> Iterator[_Work]:
    for source in sources:
        if isinstance(source, Skipped):
            ledger.skipped.append(source)
            continue
        clerk = Clerk(ledger, kinship, source.name)
        try:
            with open_source(source.name) as stream:
                pieces = read_pieces(stream, on_read)
                head = next(pieces)
                ledger.files += 1
                for chunk in cut(chain([head], pieces), reader.layout_of(head, is_named=source.is_named)):
                    yield clerk, chunk
        except BadInput as error:
            ledger.skipped.append(Skipped(source.name, str(error)))
        except OSError as error:
            ledger.skipped.append(Skipped(source.name, reason_of(error)))


def _share_out(work: Iterator[_Work], reader: Reader, cores: int) -> None:
    """Returns early, with nothing lost, where processes cannot be had or one is killed."""
    from concurrent.futures import BrokenExecutor

    waiting: deque[_Work] = deque()
    results: deque[Future[list[Sighting]]] = deque()

    def enter_first() -> None:
        sightings = results.popleft().result()
        waiting.popleft()[0].enter(sightings)

    try:
        with _workers(reader, cores) as pool:
            for item in work:
                waiting.append(item)
                results.append(pool.submit(_read, item[1]))
                if len(results) > 2 * cores:
                    enter_first()
            while results:
                enter_first()
    except (BrokenExecutor, OSError, RuntimeError, ValueError):
        for clerk, chunk in waiting:
            clerk.enter(reader.read(chunk))


def _workers(reader: Reader, cores: int) -> "ProcessPoolExecutor":
    """Forked, so that they start with the index and with every shape learnt so far."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    return ProcessPoolExecutor(cores, get_context("fork"), _inherit, (reader,))


def _inherit(reader: Reader) -> None:
    global _inherited
    _inherited = reader
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer


def _read(chunk: Chunk) -> list[Sighting]:
    return _inherited.read(chunk)
