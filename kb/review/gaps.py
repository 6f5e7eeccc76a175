"""Reviewing gaps. Staff close a miss by adding or teaching a case that answers it, or dismiss it."""

from collections.abc import Iterator
from dataclasses import replace

from kb.errors import CaseNotFound
from kb.layers import CaseLayers
from kb.model.gap import Gap
from kb.parsing.times import as_epoch, parse_since
from kb.review.feedback import complaints
from kb.review.misses import is_answered
from kb.store import clock
from kb.store.usage import UsageStore


class Gaps:
    def __init__(self, layers: CaseLayers) -> None:
        self._catalog = layers.current(wait=True)
        self._store = UsageStore(layers.store.database)

    def get(self, gap_id: str) -> Gap:
        """A gap, dismissed or not."""
        for dismissed in (False, True):
            for gap in self._stored("", dismissed):
                if gap.id == gap_id and not self._is_answered(gap):
                    return gap
        raise CaseNotFound(f"no gap has the id {gap_id[:100]!r}; a case may answer it by now")

    def dismiss(self, gap_id: str) -> Gap:
        """Take it off the list. A miss stays off when it is seen again; a new complaint brings its case back."""
        return self._set_dismissed(gap_id, True)

    def reopen(self, gap_id: str) -> Gap:
        return self._set_dismissed(gap_id, False)

    def list(self, since: str | None = None, *, dismissed: bool = False) -> list[Gap]:
        """The commonest first. `since` is an age or a local time, as `scan` takes it."""
        start = clock.stored_time(as_epoch(parse_since(since))) if since else ""
        gaps = [gap for gap in self._stored(start, dismissed) if not self._is_answered(gap)]
        return sorted(gaps, key=lambda gap: (gap.count, gap.last, gap.id), reverse=True)

    def _stored(self, since: str, dismissed: bool) -> Iterator[Gap]:
        yield from (gap for gap in self._store.misses(since) if gap.dismissed == dismissed)
        feedback = (one for one in self._store.feedback(since) if one.dismissed == dismissed)
        yield from complaints(feedback, self._catalog)

    def _is_answered(self, gap: Gap) -> bool:
        """Asked on each reading, so a miss goes whichever layer gains its case, and is back if that is retired."""
        return gap.kind == "miss" and is_answered(gap.example, self._catalog)

    def _set_dismissed(self, gap_id: str, dismissed: bool) -> Gap:
        gap = self.get(gap_id)
        with self._store.writing() as writer:
            writer.set_dismissed(gap, dismissed)
        return replace(gap, dismissed=dismissed)


def is_gap_id(item_id: str) -> bool:
    """Whether this item of the review queue is a gap, and not a draft, whose id never has a colon."""
    return ":" in item_id
