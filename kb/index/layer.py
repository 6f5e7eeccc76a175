"""A site folder or the database, indexed so that a change costs only its own compilation."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from kb.index import cache
from kb.index.segment import Record, Segment
from kb.index.weights import Weights
from kb.model.case import Entry, Layer, repeated_id

_MOST_RECENT_CHANGES = 100  # beyond this, they are merged into the cached base segment


class EntrySource(Protocol):
    name: str

    def stamps(self) -> dict[str, str]: ...

    def entries(self, keys: Sequence[str]) -> Iterable[Entry]: ...


class LayerIndex(NamedTuple):
    """The records of a segment that are current, by id."""

    layer: Layer
    segment: Segment
    positions: dict[str, int]

    @classmethod
    def of(cls, layer: Layer, segment: Segment, current: Iterable[int]) -> "LayerIndex":
        positions: dict[str, int] = {}
        for position in current:
            case_id = segment.ids[position]
            if case_id and positions.setdefault(case_id, position) != position:
                raise repeated_id(case_id, segment.keys[positions[case_id]], segment.keys[position])
        return cls(layer, segment, positions)


class IndexedLayer:
    """A large base segment that seldom changes, and a small one of what changed since."""

    def __init__(self, layer: Layer, source: EntrySource, weights: Weights, stock_version: str) -> None:
        self._layer = layer
        self._source = source
        self._weights = weights
        self._stock_version = stock_version
        self._stamps: dict[str, str] = {}
        self._base: Segment | None = None
        self._recent: dict[str, Record] = {}
        self.indexes: list[LayerIndex] = []

    def refresh(self) -> bool:
        """Catch up with the source, and say whether anything changed."""
        stamps = self._source.stamps()
        if stamps == self._stamps:
            return False
        if self._base is None and len(stamps) > _MOST_RECENT_CHANGES:
            self._base = cache.load(self._source.name, self._version())
        base = self._base or Segment.build([], self._weights)
        kept = [
            at for at, (key, stamp) in enumerate(zip(base.keys, base.stamps, strict=True)) if stamps.get(key) == stamp
        ]
        recent = self._compile(stamps, stamps.keys() - {base.keys[at] for at in kept})
        if len(recent) > _MOST_RECENT_CHANGES:
            base = Segment.build([*map(base.record, kept), *recent.values()], self._weights, version=self._version())
            cache.save(self._source.name, base)
            self._base, kept, recent = base, list(range(len(base.keys))), {}
        old = LayerIndex.of(self._layer, base, kept)
        new = LayerIndex.of(self._layer, Segment.build(recent.values(), self._weights), range(len(recent)))
        for case_id in new.positions.keys() & old.positions.keys():
            raise repeated_id(case_id, *(index.segment.keys[index.positions[case_id]] for index in (old, new)))
        self.indexes = [index for index in (old, new) if index.positions]
        self._stamps, self._recent = stamps, recent
        return True

    def _compile(self, stamps: dict[str, str], keys: set[str]) -> dict[str, Record]:
        known = {key: record for key, record in self._recent.items() if key in keys and record.stamp == stamps[key]}
        changed = sorted(keys - known.keys())
        entries = zip(changed, self._source.entries(changed) if changed else [], strict=True)
        return known | {key: Record.compile(key, stamps[key], entry) for key, entry in entries}

    def _version(self) -> str:
        return cache.fingerprint(cache.rules_fingerprint(), self._stock_version)
