"""The logs among a message's attachments, packed or not."""

import gzip
import io
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO

from ingest.formats.mail import MB, MOST_MESSAGE_BYTES, MOST_PARTS
from kb.errors import BadInput, InputTooLarge
from kb.parsing.decode import GZIP_MAGIC, decode

_ZIP_MAGIC = b"PK\x03\x04"
# Scripts and submit files print or name errors without being one. HyperKitty attaches a body's HTML twin.
_NO_LOG = re.compile(
    r"\.(?:asc|sig|p7s|vcf|ics|html?|sh|py|pl|bat|c|cpp|h|sub|submit|dag|patch|diff|pem|key|docx|xlsx|pptx|od[tsp]|pdf)$",
    re.IGNORECASE,
)
_DAMAGE = (OSError, EOFError, ValueError, RuntimeError, zlib.error, zipfile.BadZipFile, tarfile.TarError)


class Attachments:
    """One message's attachments, which share one allowance."""

    def __init__(self) -> None:
        self.texts: list[str] = []
        self.unread: list[str] = []
        self._room = MOST_MESSAGE_BYTES

    def add(self, name: str, data: bytes) -> None:
        try:
            for content in self._contents(name, data):
                self._add_text(content)
        except BadInput as error:
            self.unread.append(f"the attachment {name[:100]!r} {error}")
        except _DAMAGE:
            self.unread.append(f"the attachment {name[:100]!r} is a damaged or encrypted archive")

    def _contents(self, name: str, data: bytes) -> Iterator[bytes]:
        if _NO_LOG.search(name):
            return
        if data.startswith(GZIP_MAGIC):
            data = self._take(gzip.GzipFile(fileobj=io.BytesIO(data)))
        members = _members(data) if _is_archive(data) else [(name, io.BytesIO(data))]
        for number, (member_name, stream) in enumerate(members, 1):
            if number > MOST_PARTS:
                raise InputTooLarge(f"holds over {MOST_PARTS} files")
            if not _NO_LOG.search(member_name):
                yield self._take(stream) if _is_archive(data) else data

    def _add_text(self, data: bytes) -> None:
        if data.startswith(GZIP_MAGIC) or _is_archive(data):
            raise BadInput("holds another archive, which is not unpacked")
        try:
            text = decode(data)
        except BadInput:  # a picture, or an empty file
            return
        if not text.startswith("#!"):
            self.texts.append(text)

    def _take(self, stream: IO[bytes] | gzip.GzipFile) -> bytes:
        data = stream.read(self._room + 1)
        self._room -= len(data)
        if self._room < 0:
            raise InputTooLarge(f"unpacks to over {MOST_MESSAGE_BYTES // MB} MB, with the others of its message")
        return data


def _is_archive(data: bytes) -> bool:
    return data.startswith(_ZIP_MAGIC) or data[257:262] == b"ustar"


def _members(data: bytes) -> Iterator[tuple[str, IO[bytes]]]:
    if data.startswith(_ZIP_MAGIC):
        with zipfile.ZipFile(io.BytesIO(data)) as packed:
            for entry in packed.infolist():
                # zipfile would unpack the other methods without regard to how much is asked for.
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise BadInput("is packed with another method than deflate")
                yield entry.filename, packed.open(entry)
    else:
        with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as tar:
            for member in tar:
                if member.isfile() and (stream := tar.extractfile(member)):
                    yield member.name, stream
