"""Regular expressions that are compiled when first used. One run needs few of them, and all would slow its start."""

import re
from typing import Any, AnyStr, cast


class _Pending:
    def __init__(self, pattern: Any, flags: int) -> None:
        self._given = pattern, flags

    def __getattr__(self, name: str) -> Any:
        """Called once for each method, which from then on is the compiled pattern's own."""
        value = getattr(re.compile(*self._given), name)
        setattr(self, name, value)
        return value


def regex(pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """Use it through its methods: the functions of `re` do not take it."""
    return cast("re.Pattern[AnyStr]", _Pending(pattern, flags))


class AnyOf:
    """Patterns that are sought one by one. `re` skips quickly to the first letters of one, but not of several."""

    def __init__(self, *patterns: str) -> None:
        self._patterns = list(map(regex, patterns))

    def is_in(self, text: str) -> bool:
        for pattern in self._patterns:  # noqa: SIM110 (`any` would double the time of a short text)
            if pattern.search(text):
                return True
        return False
