"""A ClassAd as data. Expressions stay text: only `kb.detect.evaluator` evaluates them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from sys import intern
from typing import NamedTuple

from kb.model.diagnosis import Evidence

_NUMBER = re.compile(r"-?\d{1,18}(?:\.\d*)?(?:[eE][+-]?\d{1,2})?")
_LONGEST_SHARED = 1000  # characters, which bounds what stays in memory after a paste


class Attribute(NamedTuple):
    name: str
    expression: str  # as `condor_q -long` prints it
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.name} = {self.expression}"

    def as_evidence(self) -> Evidence:
        return Evidence(self.file, self.line, self.line, str(self))


class ClassAd:
    """Names ignore letter case, as they do in HTCondor.

    A paste may hold a million attributes, most of them alike in all its jobs. So lines are kept relative to the first
    attribute's, and ads share the attributes that are then equal.
    """

    __slots__ = ("_attributes", "_line")

    def __init__(self, attributes: Iterable[Attribute] = ()) -> None:
        self._attributes: dict[str, Attribute] = {}
        self._line = 0
        for attribute in attributes:
            self.set(attribute)

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._attributes

    def __iter__(self) -> Iterator[Attribute]:
        return map(self._placed, self._attributes.values())

    def __len__(self) -> int:
        return len(self._attributes)

    def get(self, name: str) -> Attribute | None:
        attribute = self._attributes.get(name.lower())
        return attribute and self._placed(attribute)

    def set(self, attribute: Attribute) -> None:
        name, expression, file, line = attribute
        if not self._attributes:
            self._line = line
        make = _shared if len(expression) <= _LONGEST_SHARED else Attribute
        self._attributes[intern(name.lower())] = make(name, expression, file, line - self._line)

    def remove(self, name: str) -> None:
        self._attributes.pop(name.lower(), None)

    def text(self, *names: str) -> str | None:
        """The first of these attributes that is defined: a string without its quotes, anything else as written."""
        for name in names:
            attribute = self._attributes.get(name.lower())
            if attribute and attribute.expression != "undefined":
                return unquoted(attribute.expression)
        return None

    def number(self, *names: str) -> int | None:
        """The first of these attributes that is a plain number, without its fraction."""
        for name in names:
            attribute = self._attributes.get(name.lower())
            if attribute and (found := _NUMBER.fullmatch(attribute.expression.strip('"'))):
                return int(float(found[0]))
        return None

    def definitions(self, name: str) -> list[str]:
        """The attribute's expression, if the ad has it."""
        return [attribute.expression] if (attribute := self.get(name)) else []

    def evidence(self, *names: str) -> list[Evidence]:
        """Those of these attributes that the ad has."""
        return [attribute.as_evidence() for name in names if (attribute := self.get(name))]

    def is_true(self, name: str) -> bool:
        return (self.text(name) or "").lower() == "true"

    def _placed(self, attribute: Attribute) -> Attribute:
        name, expression, file, offset = attribute
        return Attribute(name, expression, file, self._line + offset)


_shared = lru_cache(5000)(Attribute)


def quoted(text: str) -> str:
    return '"' + text.replace('"', '\\"') + '"'


def unquoted(expression: str) -> str:
    return expression[1:].removesuffix('"').replace('\\"', '"') if expression.startswith('"') else expression
