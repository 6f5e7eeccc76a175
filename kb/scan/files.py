"""Paths to streams of UTF-8: folders are walked, and compressed or wide files are opened."""

import codecs
import io
import lzma
import os
import stat
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from typing import TYPE_CHECKING, BinaryIO, NamedTuple, cast

from kb.errors import BadInput, reason_of
from kb.model.diagnosis import Skipped
from kb.parsing.decode import decompressing, looks_binary, wide_encoding
from kb.patterns import regex

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

STANDARD_INPUT = "-"
_PIECE = 256 * 1024
_NO_BREAK_SPACE = "\u00a0".encode()
_COLOUR = regex(rb"\x1b\[[0-9;]{0,30}[mK]")
_REFUSED = {
    (0, b"\x28\xb5\x2f\xfd"): "compressed with zstd; pipe it through zstdcat",
    (0, b"PK\x03\x04"): "a zip archive; unpack it first",
    (257, b"ustar"): "a tar archive; unpack it first",
}


class InputFile(NamedTuple):
    name: str
    size: int | None  # on disk; None for a pipe
    is_named: bool  # by the user, and not just found in a folder


def find_files(paths: Iterable[str]) -> Iterator[InputFile | Skipped]:
    """Each file once, however many names it has."""
    seen: set[tuple[int, int]] = set()
    waiting = [(path, True) for path in reversed(dict.fromkeys(paths))]
    while waiting:
        path, is_named = waiting.pop()
        if is_named and path == STANDARD_INPUT:
            yield InputFile(path, None, is_named)
            continue
        try:
            status = os.stat(path)
            if status.st_ino and (status.st_dev, status.st_ino) in seen:
                continue
            seen.add((status.st_dev, status.st_ino))
            if stat.S_ISDIR(status.st_mode):
                waiting += [(os.path.join(path, name), False) for name in sorted(os.listdir(path), reverse=True)]
            elif stat.S_ISREG(status.st_mode):
                yield InputFile(path, status.st_size, is_named)
            else:  # a log folder may hold the ProcD's pipe, and reading that would hang
                yield InputFile(path, None, is_named) if is_named else Skipped(path, "not a regular file")
        except OSError as error:
            yield Skipped(path, reason_of(error))


def open_file(name: str) -> AbstractContextManager[BinaryIO]:
    return nullcontext(sys.stdin.buffer) if name == STANDARD_INPUT else open(name, "rb")


def read_pieces(stream: BinaryIO, on_read: Callable[[int], None]) -> Iterator[bytes]:
    """The text in pieces of any length, with plain newlines. What precedes any damage is given before BadInput."""
    pieces = _decompressed(io.BufferedReader(_Metered(stream, on_read), _PIECE))
    head = next(pieces, b"")
    if wide := wide_encoding(head):
        pieces = (text.encode() for text in codecs.iterdecode(chain([head], pieces), wide, "replace"))
        head = next(pieces, b"")
    for (offset, magic), reason in _REFUSED.items():
        if head.startswith(magic, offset):
            raise BadInput(reason)
    if looks_binary(head.decode("latin-1")):
        raise BadInput("binary data, not a text log")
    pieces = chain([head.removeprefix(codecs.BOM_UTF8)], pieces)
    if b"\r" in head:
        newline = b"" if b"\n" in head.rstrip(b"\n") or head.endswith(b"\r\n") else b"\n"
        pieces = (piece.replace(b"\r", newline) for piece in pieces)
    if _NO_BREAK_SPACE in head or b"\x1b[" in head:  # copied from a page or a terminal, which hides the format
        pieces = (_COLOUR.sub(b"", piece).replace(_NO_BREAK_SPACE, b" ") for piece in pieces)
    yield from (piece.replace(b"\0", b" ") for piece in pieces)  # as a crash or a full disk leaves them


def _decompressed(stream: io.BufferedReader) -> Iterator[bytes]:
    compressed = decompressing(stream, stream.peek(8))
    plain = cast(io.BufferedIOBase, compressed[1] if compressed else stream)
    piece = b""
    try:
        while more := plain.read1(_PIECE):  # `read` would drop what it had gathered when it meets damage
            piece += more
            if len(piece) >= _PIECE:
                yield piece
                piece = b""
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        if piece:
            yield piece
        raise BadInput(f"damaged, and read only up to there: {error}") from None
    yield piece


class _Metered(io.RawIOBase):
    def __init__(self, stream: BinaryIO, on_read: Callable[[int], None]) -> None:
        self._stream = stream
        self._on_read = on_read

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        size = cast(io.BufferedIOBase, self._stream).readinto(buffer)
        self._on_read(size)
        return size
