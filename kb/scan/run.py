"""A scan from start to end."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from typing import BinaryIO

from kb.errors import BadInput, reason_of
from kb.index.catalog import Catalog
from kb.scan.chunks import Chunk, cut
from kb.scan.kinship import Kinship
from kb.scan.ledger import Clerk, Ledger
from kb.scan.reader import Reader
from kb.scan.sources import STANDARD_INPUT, Skipped, Source, read_pieces

SECONDS_ALONE = 1.0  # a scan that is over by then gains nothing from other cores
_MOST_CORES = 4  # unasked: access points are shared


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
            from kb.scan.workers import share_out  # slow to import

            share_out(work, reader, cores)
            cores = 1  # anything that is left, the workers could not take


def open_source(name: str) -> AbstractContextManager[BinaryIO]:
    return nullcontext(sys.stdin.buffer) if name == STANDARD_INPUT else open(name, "rb")


def _chunks(
    sources: Iterable[Source | Skipped],
    reader: Reader,
    ledger: Ledger,
    kinship: Kinship,
    on_read: Callable[[int], None],
) -> Iterator[tuple[Clerk, Chunk]]:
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
