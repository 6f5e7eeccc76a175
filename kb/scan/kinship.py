"""Which faults account for which, by their keys."""

import re
from functools import cached_property
from typing import NamedTuple

from kb.detect.alarms import is_alarming
from kb.detect.examine import Examiner
from kb.index.catalog import Catalog
from kb.parsing.tokens import is_value, tokenize
from kb.scan.sightings import is_unexplained


class Kin(NamedTuple):
    kind: str = "unexplained"  # or a case's kind, with `general` for a cause that is
    area: str = ""
    explains: frozenset[str] = frozenset()


_STANDING = {"harmless": 0, "cause": 1, "general": 2, "symptom": 3, "unexplained": 4}
_PLACEHOLDER = re.compile(r"<\w*>?")
_PLAIN_WORD = re.compile(r"[A-Za-z][a-z]+|[A-Z]+")  # not the name of a function or class
_LEAST_SHARED_WEIGHT = 3.0  # more than that of "job" or "file"


class Kinship(dict[str, Kin]):
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._shared: dict[tuple[str, str], bool] = {}

    def __missing__(self, key: str) -> Kin:
        case = None if is_unexplained(key) else self._catalog.case(key)
        if case is None:  # in a merged report, it may also be a case that only another machine has
            return Kin()
        kind = "general" if case.kind == "cause" and case.general else case.kind
        self[key] = Kin(kind, case.area, self._catalog.explained_by(case))
        return self[key]

    def order(self, key: str) -> tuple[int, int, str]:
        """Sorts the likeliest root of a chain of faults first."""
        return _STANDING[self[key].kind], -len(self[key].explains), key

    def accounts_for(self, cause: str, other: str) -> bool:
        ours, theirs = self[cause], self[other]
        if cause == other or (cause in theirs.explains and self.order(other) < self.order(cause)):
            return False
        return other in ours.explains or (ours.kind, theirs.kind, ours.area) == ("cause", "general", theirs.area)

    def leads_to_hold(self, key: str) -> bool:
        return not self._bare_holds.isdisjoint(self[key].explains)

    def strange_words(self, title: str) -> int:
        """How many words of a masked message no stock case or routine line has."""
        text = _PLACEHOLDER.sub(" ", title)
        words = {
            word for word, start, end in tokenize(text) if word.isalpha() and _PLAIN_WORD.fullmatch(text, start, end)
        }
        return len(words - self._catalog.weights.keys())

    def shares_a_word(self, key: str, title: str) -> bool:
        """Whether a masked message is about anything that the case's messages are about."""
        if (key, title) not in self._shared:
            case = self._catalog.case(key)
            words = _words(_PLACEHOLDER.sub(" ", title)) & _words("\n".join(case.signatures if case else ()))
            self._shared[key, title] = any(self._catalog.weights[word] >= _LEAST_SHARED_WEIGHT for word in words)
        return self._shared[key, title]

    @cached_property
    def _bare_holds(self) -> set[str]:
        """The cases of a hold event that gives no reason."""
        hits = Examiner(self._catalog).examine("Job was held.").hits
        return {case.id for (case, signature, _), _ in hits if case and len(signature.phrases) == 1}


def _words(text: str) -> set[str]:
    return {word for word, _, _ in tokenize(text) if not (is_value(word) or is_alarming(word))}
