"""Text without what differs between two messages of one kind, as the key of a cache. It all works on whole chunks."""

import re
from collections.abc import Iterator

from kb.parsing import masks
from kb.parsing.decode import CP1252_FALLBACK
from kb.parsing.tokens import ZERO_DIGITS, is_code, tokenize
from kb.patterns import regex
from kb.privacy import ANSWERS

_KEPT_END = 4096  # bytes
_WINDOWS_STATUS = regex(rb"[Cc]0000\w{3}|10737\d{5}|32212\d{5}")
_NUMBER = regex(rb"0(?:0*+_[0a-f]{4}(?:_0++)?\b|[0a-f]{7,}+\b|0*+)")  # or a socket's name, or a short hash

# Each pattern starts with a fixed character or set, which lets `re` skip ahead. Each takes no more than the tokenizer
# would take as one value.
_PATH = regex(
    rb"""(/(?:(?<![\w)\]>]/)(?=[\w.~$*-])(?!-?\d+\s)|(?:(?<=[A-Za-z]/)|(?<=\w/)(?=[A-Za-z]))(?=[\w.+-]++/|[\w+-]++\.[a-z]))"""
    rb"""[^\s'"`,;:|()<>\[\]{}\\&#\0]++)"""
)
_ANY_PATH = b"/p.p"
_HINTS = [hint.encode() for hint in masks.TELLING_HINTS]
_HEXADECIMAL = regex(rb"[0-9a-f][0-9a-f]{7}[0-9a-f-]{4,}+")  # a UUID or a hash
_AS_HEXADECIMAL = bytes.maketrans(b"123456789abcdef-", b"0" * 16)
_OTHER_VALUES = (
    (re.compile(rb"\?addrs=[\w.+\[\]-]++"), b"?addrs="),
    (re.compile(rb"slot\d++_\d++@"), b"slot1@"),
    (re.compile(rb"&sock=\w++"), b""),
    (re.compile(rb"\n\t(?:\tUsr |\d++  -  |   \w[\w ()]*+: )[^\n\0]*+"), b"\n"),  # an event's figures of usage
)

# An ad has some 150 attributes. These tell whose job it is and what became of it.
_NEEDED = (
    rb"\w*(?:Reason|Message|Error|ErrorMsg|ErrorString|Reason(?:Sub)?Code)|Info|MyType|Cluster(?:Id)?|Proc(?:Id)?|Owner"
    rb"|(?:Last)?JobStatus|EventT\w+|EnteredCurrentStatus|(?:Last)?RemoteHost|SlotName|Daemon|ExecuteHost|ReturnValue"
    rb"|Terminated\w+|Exit(?:Code|Signal|BySignal)|SuccessCheckpointExitCode|NumHolds|NumJobCompletions|DAGNodeName"
    rb"|ID|LogNotes|Err|Iwd"
)
_OTHER_ATTRIBUTE = regex(
    rb'\n *+(?:<a n="|")?+(?!(?:%b)\b)\w++(?:">.*+(?<=</a>)(?<!</c></a>)|": .*+(?<![\[{])| = .*+)' % _NEEDED
)


def as_text(data: bytes) -> str:
    return data.decode("utf-8", CP1252_FALLBACK)


def abridged(line: bytes) -> bytes:
    """A message says what failed at its start and why at its end; a long argument list stands between."""
    if len(line) <= 2 * _KEPT_END:
        return line
    # A secret that lost its name or its start would no longer be known as one.
    line = ANSWERS.clean(line.decode("utf-8", "surrogateescape")).encode("utf-8", "surrogateescape")
    return line if len(line) <= 2 * _KEPT_END else line[:_KEPT_END] + b" " + line[-_KEPT_END:]


def needed_lines(ad: bytes) -> bytes:
    """The ad without the lines of attributes that a scan has no use for."""
    return _OTHER_ATTRIBUTE.sub(b"", b"\n" + ad)[1:]


def masked(data: bytes) -> bytes:
    """With a stand-in for each path, id and hash. The lines, and the words that the engine sees, stay the same."""
    parts = _PATH.split(data)
    paths = parts[1::2]
    together = b"\n".join(paths)
    hints = [hint for hint in _HINTS if hint in together]
    named = {path: _with_its_name(path) for hint in hints for path in paths if hint in path}
    parts[1::2] = [named.get(path, _ANY_PATH) for path in paths] if named else [_ANY_PATH] * len(paths)
    data = b"".join(parts)
    for pattern, stand_in in _OTHER_VALUES:
        data = pattern.sub(stand_in, data)
    return _HEXADECIMAL.sub(b"1a2b3c4d", data) if b"0" * 12 in data.translate(_AS_HEXADECIMAL) else data


def shape_of(data: bytes) -> bytes:
    """Each digit becomes 0, in its place."""
    return data.translate(ZERO_DIGITS)


def masked_with_shapes(texts: list[bytes]) -> Iterator[tuple[bytes, bytes]]:
    """Only its digits tell a Windows status from another number, so a shape with room for one also has those found."""
    together = masked(b"\0".join(texts))
    shape = shape_of(together)
    pairs = zip(together.split(b"\0"), shape.split(b"\0"), strict=True)
    if not _has_room_for_a_status(shape):
        return pairs
    return (
        (text, b"%b\0%b\0" % (own, b"".join(_WINDOWS_STATUS.findall(text))) if _has_room_for_a_status(own) else own)
        for text, own in pairs
    )


def _has_room_for_a_status(shape: bytes) -> bool:
    return b"0000000000" in shape or b"C0000" in shape or b"c0000" in shape


def outline_of(shape: bytes) -> bytes:
    """A shape without the lengths of its numbers. It has lost its places, so it can only say that a text is quiet."""
    return _NUMBER.sub(b"0", shape)


def has_codes(outline: bytes) -> bool:
    """`status 0` has a code, though `status 1f2e3d4c`, which has that outline, has none."""
    return any(is_code(token.text) for token in tokenize(outline.decode("latin-1")))


def _with_its_name(path: bytes) -> bytes:
    """A stand-in that keeps a name which decides a case, such as job_queue.log, with the folder before it."""
    name = masks.TELLING_NAME.search(path.decode("latin-1"))
    if not name:
        return _ANY_PATH
    start, end = path.rfind(b"/", 0, max(name.start() - 1, 1)), path.find(b"/", name.end())
    if path[start : name.start()].lstrip(b"/") not in (b"", b"bin/"):
        start = path.rfind(b"/", 0, name.start() + 1)
    return (b"/p" if start else b"") + (path[start:end] + _ANY_PATH if end >= 0 else path[start:])
