"""The figures of the staff's overview: answers over time, the commonest faults, and what readers said."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import get_args

from kb.index.catalog import Catalog
from kb.model.diagnosis import Diagnosis, Verdict
from kb.model.gap import Feedback
from kb.review.feedback import by_case, latest_comments, title_of
from kb.store import clock
from kb.store.usage import AnswerKind, UsageStore

_MOST_ROWS = 20


@dataclass(frozen=True, slots=True)
class Day:
    """How many answers had each verdict on one day, in UTC."""

    day: str
    match: int
    possible: int
    unknown: int
    clean: int


@dataclass(frozen=True, slots=True)
class CommonFault:
    """A case, and how often it came first in an answer."""

    id: str
    title: str
    count: int


@dataclass(frozen=True, slots=True)
class DisputedCase:
    """A case that readers called wrong, with their latest comments."""

    id: str
    title: str
    helped: int
    wrong: int
    comments: list[str]


@dataclass(frozen=True, slots=True)
class Overview:
    """Unless `kept`, answers are counted in memory, and so only since the server started."""

    kept: bool
    days: list[Day]
    faults: list[CommonFault]
    wrong: list[DisputedCase]
    helped: int
    not_helped: int
    comments: list[Feedback]


def kind_of(diagnosis: Diagnosis) -> AnswerKind:
    case_id = diagnosis.matches[0].id if diagnosis.verdict in ("match", "possible") else ""
    return AnswerKind(clock.day_of(clock.now()), diagnosis.verdict, case_id)


def overview(
    store: UsageStore, unstored: Mapping[AnswerKind, int], catalog: Catalog, days: int, *, kept: bool
) -> Overview:
    """For this many days, today included. `unstored` holds the answers that were counted in memory."""
    dates = [clock.day_of(clock.days_ago(back)) for back in reversed(range(days))]
    verdicts: Counter[tuple[str, str]] = Counter()
    cases: Counter[str] = Counter()
    for kind, count in (store.answers() + Counter(unstored)).items():
        verdicts[kind.day, kind.verdict] += count
        if kind.case and kind.day >= dates[0]:
            cases[kind.case] += count
    feedback = store.feedback(since=dates[0])
    return Overview(
        kept=kept,
        days=[Day(day, **{verdict: verdicts[day, verdict] for verdict in get_args(Verdict)}) for day in dates],
        faults=[CommonFault(one, title_of(one, catalog), count) for one, count in cases.most_common(_MOST_ROWS)],
        wrong=_disputed(feedback, catalog),
        helped=sum(one.helped for one in feedback),
        not_helped=sum(not one.helped for one in feedback),
        comments=[one for one in feedback if one.comment][:_MOST_ROWS],
    )


def _disputed(feedback: list[Feedback], catalog: Catalog) -> list[DisputedCase]:
    rows = []
    for case_id, said in by_case(feedback).items():
        if case_id and (wrong := [one for one in said if not one.helped]):
            title = title_of(case_id, catalog)
            rows.append(DisputedCase(case_id, title, len(said) - len(wrong), len(wrong), latest_comments(wrong)))
    return sorted(rows, key=lambda row: (-row.wrong, row.id))[:_MOST_ROWS]
