"""Feedback on answers. It is anonymous, and changes no answer by itself."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from kb.analyze import diagnose
from kb.index.catalog import Catalog
from kb.model.diagnosis import Evidence
from kb.model.document import Document
from kb.model.gap import Feedback, Gap
from kb.privacy import SHARING
from kb.review.excerpts import EXAMPLE_BYTES, clip, excerpt
from kb.store import clock

LONGEST_COMMENT = 1000
_COMMENTS_SHOWN = 10


def redacted_feedback(
    case_id: str | None, helped: bool, comment: str, log: str, catalog: Catalog, *, keep_log: bool
) -> Feedback:
    """What may be stored. Of the log, that is at most the lines behind an answer that was called wrong."""
    # As one text, so that a name which the log gives away is removed from the comment too.
    lines = SHARING.clean(f"{log}\n{comment}").split("\n")
    log_lines = log.count("\n") + 1
    log, comment = "\n".join(lines[:log_lines]), "\n".join(lines[log_lines:])
    example = _lines_behind_answer(log, catalog) if keep_log and not helped and log.strip() else ""
    return Feedback(case_id, helped, clip(comment.strip(), 2 * LONGEST_COMMENT), example, clock.now())


def complaints(feedback: Iterable[Feedback], catalog: Catalog) -> Iterator[Gap]:
    """One gap for each case that this feedback, the latest first, calls wrong."""
    for case_id, said in by_case(one for one in feedback if not one.helped).items():
        yield Gap(
            id=f"wrong:{case_id or 'no-case'}",
            kind="complaint",
            title=f"Said to be wrong: {title_of(case_id, catalog)}",
            count=len(said),
            first=said[-1].at,
            last=said[0].at,
            example=next((one.example for one in said if one.example), ""),
            case=case_id,
            comments=latest_comments(said),
            dismissed=said[0].dismissed,
        )


def by_case(feedback: Iterable[Feedback]) -> dict[str | None, list[Feedback]]:
    groups = defaultdict(list)
    for one in feedback:
        groups[one.case].append(one)
    return groups


def latest_comments(feedback: Iterable[Feedback]) -> list[str]:
    return list(dict.fromkeys(one.comment for one in feedback if one.comment))[:_COMMENTS_SHOWN]


def title_of(case_id: str | None, catalog: Catalog) -> str:
    if case_id is None:
        return "An answer that named no case"
    case = catalog.case(case_id)
    return case.title if case else case_id


def _lines_behind_answer(log: str, catalog: Catalog) -> str:
    diagnosis = diagnose([Document("-", log)], catalog)
    quoted: list[Evidence] = [line for match in diagnosis.matches for line in match.evidence] + diagnosis.unexplained
    return excerpt(log, quoted) or clip(log.strip(), EXAMPLE_BYTES)
