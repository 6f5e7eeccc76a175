"""Text without what differs between two messages of one kind, as the key of a cache. It all works on whole chunks."""

import io
import re
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from kb.parsing import masks
from kb.parsing.decode import CP1252_FALLBACK
from kb.parsing.tokens import ZERO_DIGITS
from kb.patterns import regex
from kb.privacy import ANSWERS

Words = list[bytes]
Positions = NDArray[np.intp]

WORD = regex(rb"[\w\x80-\xff]++")
_ONLY_WORDS = bytes(
    byte if chr(byte).isalnum() or chr(byte) == "_" or byte > 0x7F else ord(" ") for byte in range(0x100)
)
_KEPT_END = 4096  # bytes
_LOWER, _KEPT = 0x20, 0x80  # the bit of a small letter, and that of a digit which a shape keeps
_STATUS = b"status"
_KEPT_STATUS = regex(rb"(?i)%b[ =][\xb0-\xb9]{1,3}\n" % _STATUS)
_WINDOWS_STATUS = regex(rb"[Cc]0000\w{3}|10737\d{5}|32212\d{5}")

# Each pattern starts with a fixed character, which lets `re` skip ahead. Each takes no more than the tokenizer
# would take as one value.
_PATH = regex(
    rb"""(/(?!(?<=\d/)\d)(?:(?<![\w)\]>]/)(?=[\w.~$*-])(?!-?\d+\s)|(?:(?<=[A-Za-z]/)|(?<=\w/)(?=[A-Za-z]))(?=[\w.+-]++/|[\w+-]++\.[a-z]))"""
    rb"""[^ \t-\r'"`,;:|()<>\[\]{}\\&#\0]++)"""
)
_ANY_PATH = b"/p.p"
_IN_IDS = b"0123456789abcdef-"  # much of most paths. Without these, the hints are sought in far less text.
_HINTS = {hint.encode(): hint.encode().translate(None, _IN_IDS) for hint in masks.TELLING_HINTS}
_OTHER_VALUES = (
    (regex(rb"\?addrs=[\w.+\[\]-]++"), b"?addrs="),
    (regex(rb"&sock=\w++"), b""),
    (regex(rb"\n\t(?:\tUsr |\d++  -  |   \w[\w ()]*+: )[^\n\0]*+"), b"\n"),  # an event's figures of usage
    (
        regex(
            rb":\\(?<=\b[A-Z]:\\)(?!\S{0,260}?(?:%b))(\\?)[\w.-]++(?:\\\1[\w.-]++)*+"
            % b"|".join(map(re.escape, _HINTS))
        ),
        rb":\\p",
    ),
)
# A UUID or a hash, sought in a copy of the text that has 0 for a hexadecimal digit and x for any other word character.
_ID = regex(rb"00000000(?:[0-]{4,}+|(?<![0x]00000000)0*+(?!x))")
_AS_HEXADECIMAL = bytes.maketrans(
    b"123456789abcdefABCDEF" + b"ghijklmnopqrstuvwxyzGHIJKLMNOPQRSTUVWXYZ_", b"0" * 21 + b"x" * 41
)
_IS_HEXADECIMAL = np.frombuffer(_AS_HEXADECIMAL, np.uint8) == ord("0")
_ANY_ID = b"1a2b3c4d"
_SHORTEST_HASH = 12  # a shorter run may be a number, a word or a Windows status

# An ad has some 150 attributes. These tell whose job it is and what became of it.
_NEEDED = (
    rb"\w*(?:Reason|Message|Error|ErrorMsg|ErrorString|Reason(?:Sub)?Code)|Info|MyType|Cluster(?:Id)?|Proc(?:Id)?|Owner"
    rb"|(?:Last)?JobStatus|EventT\w+|EnteredCurrentStatus|(?:Last)?RemoteHost|SlotName|Daemon|ExecuteHost|ReturnValue"
    rb"|Terminated\w+|Exit(?:Code|Signal|BySignal)|(?:JobSuccess|SuccessCheckpoint)ExitCode|NumHolds|NumJobCompletions"
    rb"|DAGNodeName|ID|LogNotes|Err|Iwd"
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


def words_of(text: bytes) -> Words:
    """Each match of WORD, numbers too. Texts of one shape have as many, with the same punctuation between."""
    return text.translate(_ONLY_WORDS).split()


def positions_of(byte: bytes, data: bytes) -> Positions:
    return np.flatnonzero(np.frombuffer(data, np.uint8) == ord(byte))


def shapes_of(data: bytes, newlines: Positions, ends: Positions, *, with_sockets: bool = True) -> Iterator[bytes]:
    """The shape of each text in `data`. The byte at each of `ends` closes one.

    A shape has one 0 for a number, and more only if that has ten digits or more. A Windows status is kept, since
    nothing but its digits tells it from another number; and so is the exit status that ends a text, since a log has
    some for every job. The four random characters of a socket's name, as in startd_4242_06d0, may be left out.
    """
    text = np.frombuffer(data, np.uint8)
    digits = text - ord("0") < 10
    two = digits[1:] & digits[:-1]  # in a row, from here on
    four = two[2:] & two[:-2]
    ten = np.flatnonzero(four[:-6] & four[4:-2] & two[8:])
    shape = np.empty_like(text)
    shape[:1] = text[:1]
    np.multiply(text[1:], (~two).view(np.uint8), shape[1:])  # what becomes NUL is dropped at the end
    shape[ten + 9] = ord("0")
    for at in [*ten.tolist(), *np.flatnonzero(four[1:] & (text[:-4] | _LOWER == ord("c"))).tolist()]:
        if status := _WINDOWS_STATUS.match(data, at):
            shape[at : status.end()] = text[at : status.end()] | _KEPT
    kept = _digits_of_statuses(text, digits, ends)
    shape[kept] = text[kept] | _KEPT
    if not with_sockets:
        names = np.flatnonzero(digits[:-5] & (text[1:-4] == ord("_")))[:, None] + np.arange(2, 6)
        shape[names[_IS_HEXADECIMAL[text[names]].all(axis=1)]] = ord("\a")
    shape[newlines], shape[ends] = ord("\v"), ord("\n")
    return io.BytesIO(shape.tobytes().translate(ZERO_DIGITS, b"\0"))  # which gives lines faster than `split`


def _digits_of_statuses(text: NDArray[np.uint8], digits: NDArray[np.bool_], ends: Positions) -> Positions:
    """Of a number of up to three digits that follows `status` at the end of a text."""
    last = ends[digits[ends - 1] & (ends > len(_STATUS))] - 1
    middle = last - digits[last - 1]
    first = middle - digits[middle - 1]
    is_status = (text[first - 1] == ord(" ")) | (text[first - 1] == ord("="))
    for back, letter in enumerate(reversed(_STATUS), 2):
        is_status &= text.take(first - back, mode="clip") | _LOWER == letter
    return np.concatenate([first[is_status], middle[is_status], last[is_status]])


def keeps_last_word(shape: bytes) -> bool:
    return bool(_KEPT_STATUS.search(shape))


def masked_with_shapes(texts: list[bytes]) -> Iterator[tuple[bytes, bytes]]:
    together = masked(b"\0".join([*texts, b""]))
    shapes = shapes_of(together, positions_of(b"\n", together), positions_of(b"\0", together))
    return zip(together.split(b"\0")[:-1], shapes, strict=True)


def masked(data: bytes) -> bytes:
    """With a stand-in for each path, id and hash. The lines, and the words that the engine sees, stay the same."""
    if b"\\" in data:
        data = data.replace(b"\\/", b"/")  # as HTCondor writes JSON
    parts = _PATH.split(data)
    if paths := parts[1::2]:
        parts[1::2] = _stand_ins(paths)
        data = b"".join(parts)
    for pattern, stand_in in _OTHER_VALUES:
        data = pattern.sub(stand_in, data)
    return _ANY_ID.join(_between_ids(data))


def _stand_ins(paths: list[bytes]) -> list[bytes]:
    together = b"\n".join(paths)
    without_ids = together.translate(None, _IN_IDS)
    hints = tuple(
        hint
        for hint, shortened in _HINTS.items()
        # A search for one byte is far quicker than one for several.
        if all(map(without_ids.__contains__, shortened)) and shortened in without_ids and hint in together
    )
    named = {
        path: _with_its_name(path.translate(ZERO_DIGITS), hints)
        for hint in hints
        for path in paths
        if path.find(hint) >= 0
    }
    return [named.get(path, _ANY_PATH) for path in paths] if named else [_ANY_PATH] * len(paths)


def _between_ids(data: bytes) -> Iterator[bytes]:
    done = 0
    for found in _ID.finditer(data.translate(_AS_HEXADECIMAL)):
        start, end = found.span()
        run = data[start:end]
        if len(run) >= _SHORTEST_HASH or not (run.isdigit() or run.isalpha() or _WINDOWS_STATUS.match(run)):
            yield data[done:start]
            done = end
    yield data[done:]


@lru_cache(maxsize=1024)
def _with_its_name(path: bytes, hints: tuple[bytes, ...]) -> bytes:
    """A stand-in that keeps a name which decides a case, such as job_queue.log, with the folder before it."""
    first = min(at for at in map(path.find, hints) if at >= 0)
    name = masks.TELLING_NAME.search(path.decode("latin-1"), max(first - 1, 0))
    if not name:
        return _ANY_PATH
    start, end = path.rfind(b"/", 0, max(name.start() - 1, 1)), path.find(b"/", name.end())
    if path[start : name.start()].lstrip(b"/") not in (b"", b"bin/"):
        start = path.rfind(b"/", 0, name.start() + 1)
    return (b"/p" if start else b"") + (path[start:end] + _ANY_PATH if end >= 0 else path[start:])
