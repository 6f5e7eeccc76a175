"""Find cases by words. The words are only ever text: there is no query language."""

import re
from collections.abc import Iterable

from kb.model.case import Case

_MOST_WORDS = 30
_ENDING = re.compile(r"(?<=\w{4})(?:ing|ed|es|s)$")


def search(cases: Iterable[Case], words: str) -> list[Case]:
    wanted = [_ENDING.sub("", word) for word in re.findall(r"\w+", words.lower())[:_MOST_WORDS]]
    if not wanted:
        return [] if words.strip() else list(cases)
    scored = [(score, case) for case in cases if (score := _score(case, wanted))]
    return [case for _, case in sorted(scored, key=lambda pair: -pair[0])]


def _score(case: Case, wanted: list[str]) -> int:
    """0 unless every word is there. A word in the title counts most."""
    fields = (
        (5, f"{case.id} {case.title} {case.area}".lower()),
        (2, " ".join([*case.signatures, *case.relayed_signatures]).lower()),
        (1, " ".join([case.cause, *case.fix, case.advice or ""]).lower()),
    )
    scores = [sum(points for points, text in fields if word in text) for word in wanted]
    return sum(scores) if all(scores) else 0
