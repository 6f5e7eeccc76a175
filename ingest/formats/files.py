"""Finding the files of an import, and telling each one's format by its content. An mbox is read as a stream."""

import codecs
import gzip
import io
import os
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from ingest.formats.mail import MB, MOST_EXPANSION, MOST_MESSAGE_BYTES, Mail, Skipped
from ingest.formats.mime import read_message
from ingest.formats.pages import is_copied_thread, read_copied_thread, read_page
from kb.errors import BadInput, InputTooLarge, reason_of
from kb.parsing.decode import GZIP_MAGIC, decode, wide_encoding

_HEAD = 16 * 1024
_TOO_LARGE = f"it is over {MOST_MESSAGE_BYTES // MB} MB"
# Pipermail does not escape body lines that start with "From ", so the date must be there too.
_TIME, _ZONE = rb" +\d\d?:\d\d(?::\d\d)?", rb"(?: (?:[A-Z]{1,5}(?:[+-]\d{4})?|[+-]\d\d(?::?\d\d)?))?"
_DATE = rb"(?:[A-Z][a-z]{2} +\d\d?|\d\d? [A-Z][a-z]{2})(?:%b%b \d{4}| \d{4}%b)%b" % (_TIME, _ZONE, _TIME, _ZONE)
_SEPARATOR = re.compile(rb"From (?:[^\n]{0,300} %b(?: \([^()\n]{1,60}\))?|\S+@\S+|-)\s*$" % _DATE)
_ESCAPED_FROM = re.compile(rb">+From ")
_HEADERS = re.compile(rb"(?:[A-Za-z][\w.-]{0,80}:[^\n]*\n(?:[ \t][^\n]*\n)*)+")
_MAIL_HEADER = re.compile(rb"(?im)^(?:from|subject|message-id|received|return-path|delivered-to|mime-version):")
_PAGE = re.compile(rb"(?i)<(?:!doctype html|html|!--)")
_OTHER_ARCHIVES = (GZIP_MAGIC, b"PK\x03\x04", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf", b"!BDN")

_Stream = io.BufferedReader | gzip.GzipFile


def find_files(paths: Sequence[Path]) -> tuple[list[Path], list[Skipped]]:
    """The files to read, and the folders that cannot be listed."""
    files: list[Path] = []
    skipped: list[Skipped] = []
    for path in paths:
        if not path.exists():
            raise BadInput(f"cannot read {path}: no such file or folder")
        if path.is_dir():
            files += _files_under(path, lambda error: skipped.append(Skipped(error.filename, reason_of(error))))
        else:
            files.append(path)
    return list(dict.fromkeys(files)), skipped


def read_mail(path: Path, advance: Callable[[int], None]) -> Iterator[Mail | Skipped]:
    """`advance` is told how many more bytes of the file were read."""
    position = 0
    try:
        with path.open("rb") as file:
            for item in _read(file, str(path)):
                if file.seekable():
                    advance(file.tell() - position)
                    position = file.tell()
                yield item
                if isinstance(item, Mail):
                    yield from (Skipped(str(path), reason) for reason in item.unread)
    except BadInput as error:
        yield Skipped(str(path), str(error))
    except (gzip.BadGzipFile, EOFError, zlib.error):
        yield Skipped(str(path), "the gzip file is damaged or cut short; the messages before that point were read")
    except OSError as error:
        yield Skipped(str(path), reason_of(error))


def _files_under(top: Path, on_error: Callable[[OSError], None]) -> Iterator[Path]:
    for folder, folders, names in os.walk(top, onerror=on_error):
        if "cur" in folders and "new" in folders:
            # A Maildir: tmp holds half-written mail, loose files are a server's indexes, and sub-folders are hidden.
            folders[:], names = sorted(set(folders) - {"tmp"}), []
        else:
            folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        yield from (path for path in paths if os.path.isfile(path) or not os.path.exists(path))


def _read(file: io.BufferedReader, name: str) -> Iterator[Mail | Skipped]:
    stream = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(GZIP_MAGIC) else file
    head = stream.read(_HEAD)
    if head.startswith(_OTHER_ARCHIVES) or head[257:262] == b"ustar":
        raise BadInput("it is an archive, or packed twice; unpack it first (only one layer of gzip is read)")
    if wide_encoding(head) or (b"\r" in head and b"\n" not in head):
        text = decode(_whole(head, stream), "it").replace("\r\n", "\n").replace("\r", "\n")
        stream = io.BufferedReader(io.BytesIO(text.encode()))
        head = stream.read(_HEAD)
    head = head.removeprefix(codecs.BOM_UTF8)
    start = head.lstrip()
    if _SEPARATOR.match(start.partition(b"\n")[0]):
        yield from _read_mbox(_lines(head, stream, file), name)
    elif _PAGE.match(start) or b"<!--X-Body-of-Message-->" in head:
        yield from read_page(decode(_whole(head, stream), "it"))
    elif is_copied_thread(decode(head, "it").replace("\r", "")):
        yield from read_copied_thread(decode(_whole(head, stream), "it").replace("\r\n", "\n"))
    elif (headers := _HEADERS.match(start)) and _MAIL_HEADER.search(headers[0]):
        yield read_message(_whole(start, stream))
    else:
        raise BadInput("it is not mail: no mbox, .eml, MHonArc page or copied thread")


def _whole(head: bytes, stream: _Stream) -> bytes:
    data = head + stream.read(MOST_MESSAGE_BYTES + 1 - len(head))
    if len(data) > MOST_MESSAGE_BYTES:
        raise InputTooLarge(f"{_TOO_LARGE}; only an mbox may be larger")
    return data


def _lines(head: bytes, stream: _Stream, file: io.BufferedReader) -> Iterator[bytes]:
    """An endless line comes in pieces."""
    yield from io.BytesIO(head + stream.readline(MB))
    size, is_packed = 0, stream is not file and file.seekable()
    while line := stream.readline(MB):
        size += len(line)
        if is_packed and size > MOST_MESSAGE_BYTES and size > MOST_EXPANSION * file.tell():
            raise InputTooLarge(f"it unpacks to over {MOST_EXPANSION} times its size; the rest was not read")
        yield line


def _read_mbox(lines: Iterator[bytes], name: str) -> Iterator[Mail | Skipped]:
    for number, (line, data) in enumerate(_split_mbox(lines), 1):
        try:
            if len(data) > MOST_MESSAGE_BYTES:
                raise InputTooLarge(_TOO_LARGE)
            mail = read_message(bytes(data))
        except BadInput as error:
            yield Skipped(name, f"message {number}, at line {line}: {error}")
        else:
            mail.unread = [f"message {number}, at line {line}: {reason}" for reason in mail.unread]
            yield mail


def _split_mbox(lines: Iterator[bytes]) -> Iterator[tuple[int, bytearray]]:
    """Each message with the line that it starts on. One that is too large is cut just above the limit."""
    start, data = 0, bytearray()
    for number, line in enumerate(lines, 1):
        if line.startswith(b"From ") and _SEPARATOR.match(line):
            if start:
                yield start, data
            start, data = number, bytearray()
        elif len(data) <= MOST_MESSAGE_BYTES:
            data += line[1:] if _ESCAPED_FROM.match(line) else line
    yield start, data
