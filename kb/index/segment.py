"""An immutable inverted index over some entries, and its file.

The file is a checksum, a JSON header and raw arrays: quick to open, and nothing in it can run.
"""

import json
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import pairwise, repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kb.index.signature import Phrase, Signature, compile_case, compile_signature
from kb.index.vocabulary import Vocabulary
from kb.index.weights import Weights
from kb.model.case import Case, Entry, Source

# One word's part in one phrase.
_POSTING = np.dtype(
    [
        ("phrase", "<i4"),
        ("norm", "<f4"),  # its share of the phrase's squared TF-IDF norm
        ("weight", "<f4"),  # its share of the phrase's weight
        ("after", "<f4"),  # the share of that weight that follows it, if a message may be cut short there
    ]
)
# The blob is pieces of JSON: each record's entry, and then each of its signatures. Only those in use are read.
_ARRAYS: dict[str, Any] = {
    "starts": "<i8",  # of each word's postings
    "postings": _POSTING,
    "ends": "<i8",  # of the pieces
    "firsts": "<i4",  # each record's first piece
    "pieces": "<i4",  # each phrase's
    "masses": "<f4",  # the summed weight of each phrase
}
FORMAT = 5  # of the file
FEWEST_IF_CUT_OFF = 4  # words of a phrase that a message must have, if it ends before the others
_ROUNDING = 1e-4
_DECODER = json.JSONDecoder()


class Query(NamedTuple):
    """Asks for the phrases that some words cover best, and of which enough may be in the message."""

    words: Collection[str]  # distinct
    least_coverage: float
    most: int
    least_presence: float = 0.0
    spellings: Collection[str] = ()  # further words that the message may stand for
    last_words: Collection[str] = ()  # at which it may have been cut short
    cut_off_credit: float = 0.0  # how much of the weight after one of those counts as present


class Record(NamedTuple):
    """An entry with its compiled signatures. A routine line is a record without an entry."""

    key: str  # where the layer keeps it: a file or a row
    stamp: str  # changes when the entry does
    entry: Entry | None
    signatures: Sequence[Signature]

    @classmethod
    def compile(cls, key: str, stamp: str, entry: Entry) -> "Record":
        signatures = compile_case(entry.case) if entry.case else list(map(compile_signature, entry.signatures))
        return cls(key, stamp, entry, signatures)


class Segment:
    """Each phrase is one TF-IDF document."""

    def __init__(self, header: dict[str, Any], arrays: dict[str, NDArray[Any]], blob: bytes | memoryview) -> None:
        self.header = header
        self.keys: list[str] = header["keys"]
        self.stamps: list[str] = header["stamps"]
        self.ids: list[str] = header["ids"]  # empty for a routine line
        self._arrays = arrays
        self._blob = blob
        postings, starts = arrays["postings"].tobytes(), (arrays["starts"] * _POSTING.itemsize).tolist()
        self._postings = {
            word: postings[start:end] for word, (start, end) in zip(header["words"], pairwise(starts), strict=True)
        }
        self._ends, self._firsts, self._pieces = (arrays[name].tolist() for name in ("ends", "firsts", "pieces"))
        self._entries: dict[int, Entry | None] = {}  # by position
        self._signatures: dict[int, Signature] = {}  # by piece

    @classmethod
    def build(cls, records: Iterable[Record], weights: Weights, **header: Any) -> "Segment":
        records = list(records)
        postings: dict[str, list[tuple[int, float, float, float]]] = {}
        packed: list[bytes] = []
        firsts: list[int] = []
        pieces: list[int] = []
        masses: list[float] = []
        for record in records:
            firsts.append(len(packed))
            packed.append(_pack([record.entry.to_dict(), record.entry.revision] if record.entry else None))
            own = enumerate(record.signatures, len(packed))
            packed += map(_pack, record.signatures)
            for piece, phrase in ((piece, phrase) for piece, signature in own for phrase in signature.phrases):
                words = {word: weights[word] for word in phrase.words}
                squared_norm = sum(weight**2 for weight in words.values())
                each = [weights[word] for word in phrase.words]
                total = sum(each)
                cuts = reversed(range(FEWEST_IF_CUT_OFF - 1, len(each)))
                after_cut = {phrase.words[at]: sum(each[at + 1 :]) for at in cuts}
                for word, weight in words.items():
                    together, after = weight * phrase.words.count(word), after_cut.get(word, 0.0)
                    shares = weight**2 / squared_norm, together / total, after / total
                    postings.setdefault(word, []).append((len(pieces), *shares))
                pieces.append(piece)
                masses.append(sum(words.values()))
        cases = [record.entry.case for record in records if record.entry and record.entry.case]
        lists = {
            "starts": np.cumsum([0, *map(len, postings.values())]),
            "ends": np.cumsum([0, *map(len, packed)]),
            "postings": [posting for column in postings.values() for posting in column],
            "firsts": [*firsts, len(packed)],
            "pieces": pieces,
            "masses": masses,
        }
        header |= {
            "keys": [record.key for record in records],
            "stamps": [record.stamp for record in records],
            "ids": [record.entry.id if record.entry else "" for record in records],
            "former_ids": {old: case.id for case in cases for old in case.former_ids},
            "with_conditions": [case.id for case in cases if case.when],
            "words": list(postings),
        }
        return cls(header, {name: np.array(lists[name], kind) for name, kind in _ARRAYS.items()}, b"".join(packed))

    def __contains__(self, word: str) -> bool:
        return word in self._postings

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self._postings)

    def coverage(self, words: Iterable[str]) -> NDArray[Any]:
        """For each phrase, the share of its squared TF-IDF norm that lies on these distinct words."""
        return self._coverage(np.frombuffer(self._postings_of(words), _POSTING))

    def best_covered(self, query: Query) -> list[int]:
        own, spelt, last = map(self._postings_of, (query.words, query.spellings, query.last_words))
        postings = np.frombuffer(own + spelt + last, _POSTING)
        shares, first_last = postings["weight"].astype(float), (len(own) + len(spelt)) // _POSTING.itemsize
        shares[first_last:] = postings["after"][first_last:] * query.cut_off_credit
        (phrases,) = (np.bincount(postings["phrase"], shares) >= query.least_presence - _ROUNDING).nonzero()
        if len(phrases):
            coverage = self._coverage(postings[: len(own) // _POSTING.itemsize])
            phrases = phrases[coverage[phrases] >= query.least_coverage]
            if len(phrases) > query.most:
                phrases = phrases[np.argsort(-coverage[phrases] - self._arrays["masses"][phrases] / 1000)[: query.most]]
        return list(phrases.tolist())

    def _coverage(self, postings: NDArray[Any]) -> NDArray[Any]:
        return np.bincount(postings["phrase"], postings["norm"], len(self._pieces))

    def _postings_of(self, words: Iterable[str]) -> bytes:
        """Bytes are joined several times as fast as arrays."""
        return b"".join(map(self._postings.get, words, repeat(b"")))

    def entry(self, position: int) -> Entry | None:
        if position not in self._entries:
            packed = self._unpack(self._firsts[position])
            self._entries[position] = packed and _entry(*packed)
        return self._entries[position]

    def record(self, position: int) -> Record:
        signatures = map(self._signature, range(self._firsts[position] + 1, self._firsts[position + 1]))
        return Record(self.keys[position], self.stamps[position], self.entry(position), list(signatures))

    def locate(self, phrase: int) -> tuple[int, Signature, int]:
        """A phrase's record position, its signature, and its place in that signature."""
        piece = self._pieces[phrase]
        return bisect_right(self._firsts, piece) - 1, self._signature(piece), phrase - bisect_left(self._pieces, piece)

    def _signature(self, piece: int) -> Signature:
        """Always the same object, by which the lines of one signature are known to belong together."""
        if known := self._signatures.get(piece):
            return known
        text, phrases, role = self._unpack(piece)
        new = Signature(text, tuple([Phrase(tuple(words), tuple(slack)) for words, slack in phrases]), role)
        return self._signatures.setdefault(piece, new)

    def _unpack(self, piece: int) -> Any:
        return _DECODER.raw_decode(str(self._blob[self._ends[piece] : self._ends[piece + 1]], "ascii"))[0]

    def to_bytes(self) -> bytes:
        lengths = {name: len(self._arrays[name]) for name in _ARRAYS}
        head = json.dumps(self.header | {"lengths": lengths}, separators=(",", ":")).encode()
        head += b" " * (-(len(head) + 5) % 8) + b"\n"  # so that the arrays are aligned
        body = b"".join([head, *(self._arrays[name].tobytes() for name in _ARRAYS), self._blob])
        return zlib.crc32(body).to_bytes(4, "little") + body

    @classmethod
    def from_bytes(cls, data: bytes) -> "Segment | None":
        """None if the file is damaged."""
        if len(data) < 8 or zlib.crc32(memoryview(data)[4:]) != int.from_bytes(data[:4], "little"):
            return None
        at = data.index(b"\n", 4) + 1
        header = json.loads(data[4:at])
        arrays = {}
        for name, kind in _ARRAYS.items():
            arrays[name] = np.frombuffer(data, kind, header["lengths"][name], at)
            at += arrays[name].nbytes
        return cls(header, arrays, memoryview(data)[at:])


def _pack(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


def _entry(data: dict[str, Any], revision: int) -> Entry:
    """What `Entry.to_dict` gave. It was validated before it was packed, and doing so again would slow each start."""
    fields: dict[str, Any] = {name: tuple(value) if isinstance(value, list) else value for name, value in data.items()}
    fields["sources"] = tuple(Source(**source) for source in fields.get("sources", ()))
    if "title" not in fields:
        return Entry(**fields, revision=revision)
    advice, retired = fields.pop("advice", None), fields.pop("retired", False)
    return Entry(fields["id"], Case(**fields), advice, retired, revision)
