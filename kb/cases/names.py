"""Users, projects and short host names in a signature. Masking cannot tell them from words, but the log around may."""

import re
from collections.abc import Container

from kb.parsing.tokens import tokenize
from kb.privacy.names import find_names

_MOST_CONTEXT = 100_000  # characters
_BEFORE_A_NAME = (
    "for|on|by|at|from|contact|host|server|project|group|account|volume|queue|partition|node|machine|pool|site"
)
_LIKELY_NAME = re.compile(
    rf"\b(?<!this )(?<!the )(?i:{_BEFORE_A_NAME}|jobs? (?:from|of))(?: |: |=)"
    rf"""(?=['"(\[]?(?!(?:{_BEFORE_A_NAME})\b)([a-z][a-z\d_-]{{1,63}})\b)"""
)
_GROUP = re.compile(r"\bgroup_(\w{1,63})")
_NUMBERED_HOST = re.compile(r"\b[a-z][a-z-]{0,40}(?:-\d|\d\d)[a-z\d-]{0,20}")
_BARE_NAME = re.compile(r"(?<![\w./@-])[\w-]+(?![\w/@-]|\.\w)")


class Names:
    """The names of one log. A word of the vocabulary is never taken for one."""

    def __init__(self, log: str, vocabulary: Container[str]) -> None:
        self._vocabulary = vocabulary
        self._sure, self._likely = self._in(log[:_MOST_CONTEXT])

    def as_gaps(self, line: str, *, guess: bool) -> str:
        """The line with `...` for each user and host; with `guess`, also for what only stands where names do."""
        sure, likely = self._in(line)
        names = sure | self._sure | (likely | self._likely | set(_NUMBERED_HOST.findall(line)) if guess else set())
        return _BARE_NAME.sub(
            lambda found: "..." if found[0].lower() in names and not self._is_word(found[0]) else found[0], line
        )

    def _in(self, text: str) -> tuple[set[str], set[str]]:
        sure = {name.key for name in find_names(text, self._is_word) if name.kind in ("user", "host")}
        return sure, {*_LIKELY_NAME.findall(text), *_GROUP.findall(text)}

    def _is_word(self, name: str) -> bool:
        return all(token.text in self._vocabulary for token in tokenize(name))
