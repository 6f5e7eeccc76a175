"""Whether a case's `versions` and `platforms` admit what the input shows."""

import re

from kb.model.case import Case
from kb.patterns import regex

_VERSION = r"(\d+(?:\.\d+)*)(?:\.x)?"
_FROM = regex(rf"{_VERSION} (?:and later|to )")
_UP_TO = regex(rf"{_VERSION} and earlier|to {_VERSION}")
_BEFORE = regex(rf"before {_VERSION}")


def applies(case: Case, version: str | None, platform: str | None) -> bool:
    """`versions` reads "8.8 and later", "9.x and earlier", "before 9.0" or "7.0 to 8.8". Other text admits all."""
    if platform and case.platforms and platform not in case.platforms:
        return False
    if not (version and case.versions):
        return True
    seen = _numbers(version)
    first, last, before = (_bound(pattern, case.versions) for pattern in (_FROM, _UP_TO, _BEFORE))
    return seen >= first and (not last or seen[: len(last)] <= last) and (not before or seen < before)


def _bound(pattern: re.Pattern[str], text: str) -> tuple[int, ...]:
    found = pattern.search(text)
    return _numbers(found[found.lastindex or 0]) if found else ()


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))
