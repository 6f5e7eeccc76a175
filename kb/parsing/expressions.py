"""The outline of a ClassAd expression: the attributes that it names, and its clauses. Nothing here evaluates one."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from kb.patterns import regex

LONGEST_EXPRESSION = 20_000  # characters

_STRING = r'"(?:\\.|[^"\\])*+"?'
_NAME = regex(rf"{_STRING}|\d[\w.]*+|(?:(?i:my|target)\.)?+(?P<name>[A-Za-z_]\w*+)(?!\s*+\()")
_LONE_NAME = regex(r"(?:(?i:my)\.)?([A-Za-z_]\w*)")
_STRUCTURE = regex(rf"{_STRING}|=\?=|\?:|&&|\|\||[?()\[\]{{}}]")
_CLOCK = regex(rf"({_STRING})|(?i:\btime\(\)|(?<![\w.])CurrentTime\b)")
_KEYWORDS = frozenset({"true", "false", "undefined", "error", "is", "isnt", "my", "target", "currenttime"})
_DEEPEST = 30


@lru_cache(maxsize=4096)
def names_in(expression: str) -> tuple[str, ...]:
    """As written, without `MY.` or `TARGET.`, each once."""
    names = (found["name"] for found in _NAME.finditer(expression, 0, LONGEST_EXPRESSION))
    return tuple({name.lower(): name for name in names if name and name.lower() not in _KEYWORDS}.values())


def names_reached(expression: str, definitions: Callable[[str], Iterable[str]]) -> list[str]:
    """In lower case: the names in the expression, those in their `definitions`, and so on."""
    reached = list(map(str.lower, names_in(expression)))
    seen = set(reached)
    for name in reached:
        for other in (other.lower() for text in definitions(name) for other in names_in(text)):
            if other not in seen:
                seen.add(other)
                reached.append(other)
    return reached


def clauses_of(expression: str, definitions: Callable[[str], Iterable[str]] = lambda name: ()) -> list[str]:
    """The parts that `&&` joins. One that is a lone attribute gives way to the clauses of its definition."""
    opened: set[str] = set()

    def split(text: str, depth: int) -> Iterator[str]:
        text = text.strip()
        name = lone[1].lower() if (lone := _LONE_NAME.fullmatch(text)) else None
        inner = next(iter(definitions(name)), None) if name and name not in opened else None
        if name and inner and names_in(inner):
            opened.add(name)
            parts = [inner]
        else:
            parts = _parts(text)
        if parts == [text] or depth == _DEEPEST:
            yield text
        else:
            yield from (clause for part in parts for clause in split(part, depth + 1))

    return list(dict.fromkeys(split(expression, 0)))


def at_time(expression: str, now: int) -> str:
    """With the clock stopped, so that a saved ad means tomorrow what it meant today."""
    return _CLOCK.sub(lambda found: found[1] or str(now), expression)


@lru_cache(maxsize=1024)
def _parts(text: str) -> list[str]:
    """The text cut at its outermost `&&`, or without its outermost parentheses."""
    depth, cuts, first_closing = 0, [], None
    for found in _STRUCTURE.finditer(text) if len(text) <= LONGEST_EXPRESSION else ():
        token = found[0]
        depth += (token in "([{") - (token in ")]}")
        if depth == 0 and token in ("||", "?"):  # these bind less tightly
            return [text]
        if depth == 0 and token == "&&":
            cuts.append(found.start())
        if depth == 0 and token == ")":
            first_closing = first_closing or found.end()
    if text.startswith("(") and first_closing == len(text):
        return [text[1:-1]]
    return [text[start + 2 : end] for start, end in zip([-2, *cuts], [*cuts, len(text)], strict=True)]
