"""Bytes to text."""

import codecs
import io
import re
from importlib import import_module
from pathlib import Path
from typing import BinaryIO

from kb.errors import BadInput, EmptyInput, InputTooLarge
from kb.patterns import regex

Log = str | bytes

MAX_EXCERPT_BYTES = 32 * 1024 * 1024
GZIP_MAGIC = b"\x1f\x8b"
_COMPRESSIONS = {"gzip": GZIP_MAGIC, "bzip2": rb"BZh[1-9]1AY", "xz": b"\xfd7zXZ\x00"}

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = regex(r"[\x00-\x07\x0e-\x1a\x1c-\x1f]")
_SAMPLE = 8192


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


# Byte by byte, because one log often mixes UTF-8 with a Windows machine's messages.
CP1252_FALLBACK = "condor-kb-cp1252"
codecs.register_error(CP1252_FALLBACK, _as_cp1252)


def wide_encoding(head: bytes) -> str | None:
    """The UTF-16 or UTF-32 encoding that a file's first bytes show, if any."""
    for bom, encoding in _BOMS:
        if head.startswith(bom):
            return encoding
    head = head[:_SAMPLE]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) * 0.35 and min(even, odd) < len(head) * 0.05:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def looks_binary(text: str) -> bool:
    # A crash or a full disk leaves runs of NULs in an otherwise good log.
    sample = re.sub(r"\x00\x00{15,}", "\x00", text[: _SAMPLE * 16])[:_SAMPLE]
    return len(_CONTROL.findall(sample)) > len(sample) * 0.03


def decode(data: bytes | str, name: str = "the log") -> str:
    """The text of a log, however it was saved."""
    _check_size(len(data), name)
    if isinstance(data, str):
        text = data if data.isascii() else data.encode("utf-8", "replace").decode()  # JSON can carry lone surrogates
    else:
        data = decompressed(data, name)
        wide = wide_encoding(data)
        text = data.decode(wide, "replace") if wide else data.decode("utf-8", CP1252_FALLBACK)
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise EmptyInput(f"{name} is empty")
    if looks_binary(text):
        raise BadInput(f"{name} is binary data, not a text log")
    return text


def read_stream(stream: BinaryIO, name: str) -> str:
    return decode(stream.read(MAX_EXCERPT_BYTES + 1), name)


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path))
    except IsADirectoryError:
        raise BadInput(f"{path} is a directory; use `condor-kb why` for a job's folder, or `condor-kb scan`") from None
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None


def decompressing(stream: BinaryIO, head: bytes) -> tuple[str, BinaryIO] | None:
    """The compression that a file's first bytes show, if any, and a stream of its plain bytes."""
    name = next((name for name, magic in _COMPRESSIONS.items() if re.match(magic, head)), None)
    return (
        (name, import_module("lzma" if name == "xz" else name.replace("bzip2", "bz2")).open(stream)) if name else None
    )


def decompressed(data: bytes, name: str) -> bytes:
    found = decompressing(io.BytesIO(data), data)
    if not found:
        return data
    import lzma
    import zlib

    try:
        plain = found[1].read(MAX_EXCERPT_BYTES + 1)
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        raise BadInput(f"{name} is a damaged {found[0]} file: {error}") from None
    _check_size(len(plain), name)
    return plain


def _check_size(size: int, name: str) -> None:
    if size > MAX_EXCERPT_BYTES:
        raise InputTooLarge(f"{name} is over 32 MB; use `condor-kb scan` for whole logs")
