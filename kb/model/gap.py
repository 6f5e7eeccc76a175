"""A gap: something that the cases did not answer well, counted over all who met it."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, slots=True, kw_only=True)
class Gap:
    """A `miss` is a fault that no case explained. A `complaint` is all the feedback that calls one case wrong."""

    id: str
    kind: Literal["miss", "complaint"]
    title: str
    count: int
    first: str  # UTC, ISO 8601
    last: str
    example: str  # redacted lines of a log; a complaint may have none
    case: str | None = None  # the case that a complaint is about
    comments: list[str] = field(default_factory=list)  # the latest first
    dismissed: bool = False


@dataclass(frozen=True, slots=True)
class Feedback:
    """What one reader said of one answer."""

    case: str | None  # None where the answer named no case
    helped: bool
    comment: str  # redacted, like the example
    example: str
    at: str
    dismissed: bool = False
