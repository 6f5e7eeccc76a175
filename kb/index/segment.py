"""An immutable inverted index over some entries, and its file.

The file is a checksum, a JSON header and raw arrays: quick to open, and nothing in it can run.
"""

import json
import zlib
from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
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
        ("after", "<f4"),  # the share of that weight that follows it
    ]
)
_ARRAYS: dict[str, Any] = {"starts": "<i8", "ends": "<i8", "postings": _POSTING, "owners": "<i4", "masses": "<f4"}
FORMAT = 3  # of the file
_ROUNDING = 1e-4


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
        self._columns = {word: column for column, word in enumerate(header["words"])}
        self._arrays = arrays
        self._blob = blob
        self._postings = arrays["postings"].view(np.uint8).data  # word by word
        self._starts: list[int] = (arrays["starts"] * _POSTING.itemsize).tolist()  # of each word's
        self._records: dict[int, Record] = {}
        self._ends: list[int] = arrays["ends"].tolist()  # of the records in the blob
        self._owners: list[int] = arrays["owners"].tolist()  # the record of each phrase
        self._masses = arrays["masses"]  # the summed weight of each phrase

    @classmethod
    def build(cls, records: Iterable[Record], weights: Weights, **header: Any) -> "Segment":
        records = list(records)
        postings: dict[str, list[tuple[int, float, float, float]]] = {}
        owners: list[int] = []
        masses: list[float] = []
        for position, record in enumerate(records):
            for phrase in (phrase for signature in record.signatures for phrase in signature.phrases):
                words = {word: weights[word] for word in phrase.words}
                squared_norm = sum(weight**2 for weight in words.values())
                each = [weights[word] for word in phrase.words]
                total = sum(each)
                for word, weight in words.items():
                    own, after = weight * phrase.words.count(word), sum(each[phrase.words.index(word) + 1 :])
                    shares = weight**2 / squared_norm, own / total, after / total
                    postings.setdefault(word, []).append((len(owners), *shares))
                owners.append(position)
                masses.append(sum(words.values()))
        cases = [record.entry.case for record in records if record.entry and record.entry.case]
        packed = [_pack(record) for record in records]
        lists = {
            "starts": np.cumsum([0, *map(len, postings.values())]),
            "ends": np.cumsum([0, *map(len, packed)]),
            "postings": [posting for column in postings.values() for posting in column],
            "owners": owners,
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
        return word in self._columns

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self._columns)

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
                phrases = phrases[np.argsort(-coverage[phrases] - self._masses[phrases] / 1000)[: query.most]]
        return list(phrases.tolist())

    def _coverage(self, postings: NDArray[Any]) -> NDArray[Any]:
        return np.bincount(postings["phrase"], postings["norm"], len(self._owners))

    def _postings_of(self, words: Iterable[str]) -> bytes:
        """Bytes are joined several times as fast as arrays."""
        postings, starts, columns = self._postings, self._starts, self._columns
        return b"".join([postings[starts[at] : starts[at + 1]] for at in map(columns.get, words) if at is not None])

    def record(self, position: int) -> Record:
        if position not in self._records:
            start, end = self._ends[position : position + 2]
            self._records[position] = Record(
                self.keys[position], self.stamps[position], *_unpack(bytes(self._blob[start:end]))
            )
        return self._records[position]

    def locate(self, phrase: int) -> tuple[int, Signature, int]:
        """A phrase's record position, its signature, and its place in that signature."""
        position = self._owners[phrase]
        place = phrase - bisect_left(self._owners, position)
        for signature in self.record(position).signatures:
            if place < len(signature.phrases):
                return position, signature, place
            place -= len(signature.phrases)
        raise IndexError(phrase)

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


def _pack(record: Record) -> bytes:
    entry = record.entry
    fields = [entry.to_dict(), entry.revision] if entry else [None, 0]
    return json.dumps([*fields, record.signatures], separators=(",", ":")).encode()


def _unpack(data: bytes) -> tuple[Entry | None, list[Signature]]:
    fields, revision, packed = json.loads(data)
    signatures = [
        Signature(text, tuple(Phrase(tuple(words), tuple(slack)) for words, slack in phrases), role)
        for text, phrases, role in packed
    ]
    return fields and _entry(fields, revision), signatures


def _entry(data: dict[str, Any], revision: int) -> Entry:
    """What `Entry.to_dict` gave. It was validated before it was packed, and doing so again would slow each start."""
    fields: dict[str, Any] = {name: tuple(value) if isinstance(value, list) else value for name, value in data.items()}
    fields["sources"] = tuple(Source(**source) for source in fields.get("sources", ()))
    if "title" not in fields:
        return Entry(**fields, revision=revision)
    advice, retired = fields.pop("advice", None), fields.pop("retired", False)
    return Entry(fields["id"], Case(**fields), advice, retired, revision)
