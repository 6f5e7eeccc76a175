"""The one queue of all that waits for staff: misses, complaints, and drafts from mail."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from kb.model.draft import Draft
from kb.model.gap import Gap


@dataclass(frozen=True, slots=True)
class ReviewItem:
    """A gap or a draft. `count` is how often it was met; a draft counts once."""

    kind: Literal["miss", "complaint", "draft"]
    id: str
    title: str
    count: int


def review_queue(gaps: Iterable[Gap], drafts: Iterable[Draft]) -> list[ReviewItem]:
    """The commonest first. Among what was met once, drafts lead: they may come with their fix."""
    items = [ReviewItem("draft", draft.case.id, draft.case.title, 1) for draft in drafts]
    items += [ReviewItem(gap.kind, gap.id, gap.title, gap.count) for gap in gaps]
    return sorted(items, key=lambda item: -item.count)
