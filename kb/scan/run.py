"""A scan from start to end."""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain

from kb.errors import BadInput, reason_of
from kb.index.catalog import Catalog
from kb.model.diagnosis import Skipped
from kb.model.document import Document, DocumentKind
from kb.parsing.incident import kind_by_name
from kb.scan.chunks import Chunk, cut
from kb.scan.files import InputFile, open_file, read_pieces
from kb.scan.layouts import layout_of
from kb.scan.outputs import MOST_READ, OutputFile, add_outputs
from kb.scan.reader import Reader
from kb.scan.shapes import as_text
from kb.scan.tally import FileTracker, Tally

SECONDS_ALONE = 1.0  # a scan that is over by then gains nothing from other cores
_MOST_CORES = 4  # unasked: access points are shared
_REUSED_MEMORY = 16 * 1024 * 1024
_PROGRAMS = (".sh", ".py", ".pl", ".R", ".c", ".cc", ".cpp", ".h", ".java")


def default_cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 1
    return min(allowed, _MOST_CORES)


def scan(
    files: Sequence[InputFile | Skipped],
    catalog: Catalog,
    tally: Tally,
    cores: int = 1,
    on_read: Callable[[int], None] = lambda size: None,
) -> None:
    """Add all that the files show to the tally. The result does not depend on `cores`."""
    # Once malloc has freed so large a block, it keeps the buffers of one chunk for the next, and takes no new pages.
    bytes(_REUSED_MEMORY)
    tally.skipped += [file for file in files if isinstance(file, Skipped)]
    readable = [file for file in files if isinstance(file, InputFile)]
    run = _Scan(
        tally, Reader(catalog, wants_stderr_paths=any(_kind(file, b"") == "stderr" for file in readable)), on_read
    )
    run.read_logs(readable, cores)
    if run.outputs:
        others = add_outputs(run.outputs, tally, run.reader.examiner, run.read_end)
        tally.files -= len(others)
        run.read_logs(others, cores, are_logs=True)


def _kind(file: InputFile, head: bytes) -> DocumentKind | None:
    if not file.is_named and (head.startswith(b"#!") or file.name.endswith(_PROGRAMS)):
        return "script"
    return None if file.size is None else kind_by_name(Document(file.name, as_text(head[:20_000])))


class _Scan:
    def __init__(self, tally: Tally, reader: Reader, on_read: Callable[[int], None]) -> None:
        self.reader = reader
        self.outputs: list[OutputFile] = []  # which are read last, when their jobs are known
        self._tally = tally
        self._on_read = on_read

    def read_logs(self, files: Iterable[InputFile], cores: int, *, are_logs: bool = False) -> None:
        trackers: list[FileTracker] = []
        work = self._chunks(files, trackers, are_logs=are_logs)
        deadline = time.monotonic() + SECONDS_ALONE
        for tracker, chunk in work:
            tracker.add(self.reader.read(chunk))
            if cores > 1 and time.monotonic() >= deadline:
                from kb.scan.workers import share_out  # slow to import

                share_out(work, self.reader, cores)
                cores = 1  # anything that is left, the workers could not take
        for tracker in trackers:
            tracker.flush()

    def read_end(self, file: InputFile) -> tuple[str, int]:
        """The last part of a file, and the number of lines before it."""
        data, lines = b"", 0
        with self._noting_errors(file), open_file(file.name) as stream:
            for piece in read_pieces(stream, self._on_read):
                data += piece
                start = data.find(b"\n", len(data) - MOST_READ) + 1 if len(data) > MOST_READ else 0
                data, lines = data[start:][-2 * MOST_READ :], lines + data.count(b"\n", 0, start)
        return as_text(data), lines

    def _chunks(
        self, files: Iterable[InputFile], trackers: list[FileTracker], *, are_logs: bool
    ) -> Iterator[tuple[FileTracker, Chunk]]:
        for file in files:
            with self._noting_errors(file), open_file(file.name) as stream:
                pieces = read_pieces(stream, self._on_read)
                head = next(pieces)
                self._tally.files += 1
                kind = None if are_logs else _kind(file, head)
                if kind in ("submit", "dag", "script"):  # their words are not messages
                    continue
                layout = layout_of(head, self.reader.examiner)
                if layout.note:
                    self._tally.skipped.append(Skipped(file.name, layout.note))
                elif kind in ("stderr", "stdout") and not layout.lists_jobs:
                    self.outputs.append(OutputFile(file, kind))
                    continue
                trackers.append(FileTracker(self._tally))
                yield from ((trackers[-1], chunk) for chunk in cut(file.name, chain([head], pieces), layout))

    @contextmanager
    def _noting_errors(self, file: InputFile) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self._tally.skipped.append(Skipped(file.name, str(error)))
        except OSError as error:
            self._tally.skipped.append(Skipped(file.name, reason_of(error)))
