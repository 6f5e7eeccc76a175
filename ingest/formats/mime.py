"""One message in the Internet's mail format: an .eml file, or an item of an mbox or Maildir."""

import re
from collections.abc import Iterator
from email import message_from_bytes
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message

from ingest.formats.attachments import Attachments
from ingest.formats.mail import DEEPEST_PARTS, LONGEST_HEADER, MOST_PARTS, Mail, message_ids, timestamp, web_address
from ingest.formats.markup import html_to_text
from kb.errors import BadInput, InputTooLarge
from kb.parsing.decode import CP1252_FALLBACK, looks_binary

_ENCODED_WORDS = re.compile(r"(?:=\?[^?\s]+\?[bBqQ]\?[^?]*\?=(?:\s+(?==\?))?)+")
_PART_HEADER = re.compile(rb"^content-type:", re.IGNORECASE | re.MULTILINE)
_PADDED_BREAK = re.compile(r"=[ \t]{1,80}(?=\r?\n)")
_MESSAGE_HEADERS = ("From", "Subject", "Message-ID")


def read_message(data: bytes) -> Mail:
    if len(_PART_HEADER.findall(data)) > MOST_PARTS:
        raise InputTooLarge(f"it has over {MOST_PARTS} parts")
    try:
        return _read(message_from_bytes(data))
    except RecursionError:
        raise _too_deep() from None
    except (ValueError, TypeError, LookupError) as error:  # the email package has no error of its own for these
        raise BadInput(f"its MIME structure is broken ({type(error).__name__})") from None


def _read(message: Message) -> Mail:
    raw = {name.lower(): value for name, value in reversed(list(message.raw_items()))}
    if not any(name.lower() in raw for name in _MESSAGE_HEADERS):
        raise BadInput("it has no From, Subject or Message-ID header")

    def header(name: str) -> str:
        text = _text(str(raw.get(name, ""))[:LONGEST_HEADER].encode("utf-8", "surrogateescape"), None)
        return " ".join(_decoded_words(text).split())

    bodies, attachments = [], Attachments()
    for part in _leaves(message, 0):
        if part.get_content_type() in ("text/plain", "text/html") and not _is_attached(part):
            bodies.append(_body(part))
        elif part.get_content_maintype() in ("text", "application") and "signature" not in part.get_content_subtype():
            attachments.add(_decoded_words(part.get_filename() or ""), _payload(part))
    body = "\n\n".join(bodies)
    if looks_binary(body):
        raise BadInput("its text is binary data")
    return Mail(
        subject=header("subject"),
        sender=header("from"),
        body=body,
        message_id=next(iter(message_ids(header("message-id"))), None),
        references=message_ids(header("references")) + message_ids(header("in-reply-to")),
        sent=timestamp(header("date")),
        list_name=header("list-id"),
        url=web_address(header("archived-at")),
        attachments=attachments.texts,
        unread=attachments.unread,
    )


def _leaves(part: Message, depth: int) -> Iterator[Message]:
    if depth > DEEPEST_PARTS:
        raise _too_deep()
    if not part.is_multipart():
        if part.get_content_maintype() == "multipart":
            raise BadInput("its MIME structure is broken: the parts that it announces are missing")
        yield part
        return
    children = [child for child in part.get_payload() if isinstance(child, Message)]
    if part.get_content_subtype() == "alternative":
        plain = [child for child in children if child.get_content_type() == "text/plain" and _payload(child).strip()]
        for chosen in plain[:1] or children[-1:]:
            yield from _leaves(chosen, depth + 1)
            # The others repeat the text, but Apple Mail puts the attachments among them.
            others = (leaf for child in children if child is not chosen for leaf in _leaves(child, depth + 1))
            yield from filter(_is_attached, others)
        return
    for child in children:
        yield from _leaves(child, depth + 1)


def _is_attached(part: Message) -> bool:
    is_named = bool(part.get_filename()) or part.get_content_disposition() == "attachment"
    return is_named or part.get_content_maintype() != "text"


def _too_deep() -> InputTooLarge:
    return InputTooLarge(f"its parts are nested over {DEEPEST_PARTS} deep")


def _payload(part: Message) -> bytes:
    if str(part.get("content-transfer-encoding")).lower() == "quoted-printable":
        # RFC 2045 lets a relay pad lines, even after a soft break; the email package does not undo that.
        encoded = str(part.get_payload())
        if encoded.isascii():
            part.set_payload(_PADDED_BREAK.sub("=", encoded))
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _body(part: Message) -> str:
    text = _text(_payload(part), part.get_content_charset()).replace("\r\n", "\n")
    if part.get_content_subtype() == "html":
        return html_to_text(text)
    if str(part.get_param("format")).lower() == "flowed":
        return _unflowed(text, drop_space=str(part.get_param("delsp")).lower() == "yes")
    return text


def _text(data: bytes, charset: str | None) -> str:
    """By the declared charset, then UTF-8, then Windows' Western one. Guessing others corrupts more than it saves."""
    try:
        return data.decode(charset or "utf-8").encode("utf-8", "replace").decode()
    except (LookupError, ValueError):
        return data.decode("utf-8", CP1252_FALLBACK)


def _decoded_words(header: str) -> str:
    def decoded(found: re.Match[str]) -> str:
        try:
            pieces = decode_header(found[0])
        except (HeaderParseError, ValueError):
            return found[0]
        return "".join(piece if isinstance(piece, str) else _text(piece, charset) for piece, charset in pieces)

    return _ENCODED_WORDS.sub(decoded, header)


def _unflowed(text: str, *, drop_space: bool) -> str:
    """RFC 3676: a line that ends in a space goes on, at the same depth of quoting."""
    pieces: list[str] = []
    open_depth = None
    for line in text.split("\n"):
        depth = len(line) - len(line.lstrip(">"))
        content = line[depth:].removeprefix(" ")
        if depth != open_depth or content == "-- ":
            pieces.append("\n" + ">" * depth + " " * bool(depth))
        open_depth = depth if content.endswith(" ") and content != "-- " else None
        pieces.append(content[:-1] if drop_space and open_depth is not None else content)
    return "".join(pieces)[1:]
