"""A case, and the strict reading of one from plain data."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Literal, get_args

from kb.errors import InvalidCase

Kind = Literal["cause", "symptom", "harmless"]
Actor = Literal["submitter", "admin", "either"]
Basis = Literal["reproduced", "reported", "documented", "inferred"]
Platform = Literal["linux", "windows", "macos"]
Layer = Literal["stock", "site", "database"]

ID_PATTERN = r"^[a-z0-9]+(?:-[a-z0-9]+)*$"
LONGEST_ID = 100
LONGEST_TEXT = 20_000
LONGEST_LIST = 200


@dataclass(frozen=True, slots=True)
class Source:
    title: str
    url: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Case:
    """One fault and one fix. `docs/writing-cases.md` describes the fields."""

    id: str
    title: str
    area: str = "site"
    kind: Kind = "cause"
    actor: Actor = "either"
    basis: Basis = "reported"
    general: bool = False
    cause: str
    details: tuple[str, ...] = ()
    fix: tuple[str, ...]
    exact_fix: tuple[str, ...] = ()
    signatures: tuple[str, ...] = ()
    relayed_signatures: tuple[str, ...] = ()
    stderr_signatures: tuple[str, ...] = ()
    reason_keywords: tuple[str, ...] = ()
    when: str | None = None
    example: str | None = None
    probe_values: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()
    former_ids: tuple[str, ...] = ()
    explains: tuple[str, ...] = ()
    versions: str | None = None
    platforms: tuple[Platform, ...] = ()
    sources: tuple[Source, ...] = ()
    # Set by the knowledge base, from the layers that hold the case.
    advice: str | None = None
    retired: bool = False
    layer: Layer = "database"
    revision: int = 0

    def to_dict(self) -> dict[str, Any]:
        """The case as JSON data."""
        return {name: list(value) if isinstance(value, tuple) else value for name, value in asdict(self).items()}

    def content(self) -> "Case":
        """The case as its author wrote it, without what the knowledge base sets."""
        return replace(self, advice=None, retired=False, layer="database", revision=0)


@dataclass(frozen=True, slots=True)
class Entry:
    """What one layer says about one id: a whole case, or additions that outlast upgrades of an earlier one."""

    id: str
    case: Case | None = None
    advice: str | None = None
    retired: bool = False
    revision: int = 0
    signatures: tuple[str, ...] = ()  # further ones, where the entry has no case of its own
    sources: tuple[Source, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """The entry as its file holds it."""
        further: dict[str, Any] = {"signatures": list(self.signatures), "sources": list(map(asdict, self.sources))}
        data = self.case.to_dict() if self.case else {"id": self.id, **further}
        data |= {"advice": self.advice, "retired": self.retired, "layer": None, "revision": None}
        data["sources"] = [{k: v for k, v in source.items() if v} for source in data.get("sources", [])]
        return {name: value for name, value in data.items() if value}


_FIELDS = [field.name for field in fields(Case)]
_OVERLAY_FIELDS = {"id", "advice", "retired", "signatures", "sources"}
_WAYS_TO_BE_FOUND = ("signatures", "relayed_signatures", "stderr_signatures", "when", "probe_values", "questions")
_CHOICES = {"kind": get_args(Kind), "actor": get_args(Actor), "basis": get_args(Basis)}


def all_signatures(case: Case) -> tuple[str, ...]:
    return (*case.signatures, *case.relayed_signatures, *case.stderr_signatures)


def parse_entry(data: object, origin: str = "the case") -> Entry:
    """Validate what a file or request holds. Errors name `origin` and the field."""
    if not isinstance(data, Mapping):
        raise InvalidCase(f"{origin}: expected the fields of a case (id, title, ...), found {_kind_of(data)}")
    try:
        given = {name: _field(name, value) for name, value in data.items() if value is not None}
        given.pop("layer", None)
        given.pop("revision", None)
        is_overlay = given.keys() <= _OVERLAY_FIELDS and len(given) > 1
        for name in ("id",) if is_overlay else ("id", "title", "cause", "fix"):
            if not given.get(name):
                raise InvalidCase(f"{name}: is missing")
        if not (is_overlay or any(map(given.get, _WAYS_TO_BE_FOUND))):
            raise InvalidCase("signatures: is missing")
    except InvalidCase as error:
        raise InvalidCase(f"{origin}: {error}") from None
    if is_overlay:
        return Entry(**given)
    advice, retired = given.pop("advice", None), given.pop("retired", False)
    return Entry(given["id"], Case(**given), advice, retired)


def parse_case(data: object, origin: str = "the case") -> Case:
    entry = parse_entry(data, origin)
    if entry.case is None:
        raise InvalidCase(f"{origin}: title: is missing")
    return replace(entry.case, advice=entry.advice, retired=entry.retired)


def parse_stored_entry(data: Mapping[str, Any], revision: int, origin: str = "the case") -> Entry:
    """What `Entry.to_dict` gave. Unlike a file, that may be an id alone: an entry whose additions were all undone."""
    return replace(parse_entry({"retired": False, **data}, origin), revision=revision)


def repeated_id(case_id: str, first: object, second: object) -> InvalidCase:
    return InvalidCase(f"{second}: id: {case_id} is also the id of {first}")


def refuse_repeated_ids(entries_by_file: Mapping[Any, Entry]) -> None:
    files: dict[str, object] = {}
    for file, entry in entries_by_file.items():
        if (first := files.setdefault(entry.id, file)) != file:
            raise repeated_id(entry.id, first, file)


def _field(name: object, value: object) -> Any:
    if not isinstance(name, str) or name not in _FIELDS:
        raise InvalidCase(f"{name!r} is not a field of a case; the fields are {', '.join(_FIELDS[:-2])}")
    match name:
        case "id":
            return _id(name, value)
        case "kind" | "actor" | "basis":
            return _choice(name, value, _CHOICES[name])
        case "general" | "retired":
            if not isinstance(value, bool):
                raise InvalidCase(f"{name}: expected true or false, found {_kind_of(value)}")
            return value
        case (
            "fix"
            | "exact_fix"
            | "details"
            | "reason_keywords"
            | "probe_values"
            | "questions"
            | "signatures"
            | "relayed_signatures"
            | "stderr_signatures"
        ):
            return tuple(_text(where, item) for where, item in _items(name, value))
        case "explains" | "former_ids":
            return tuple(_id(where, item) for where, item in _items(name, value))
        case "platforms":
            return tuple(_choice(where, item, get_args(Platform)) for where, item in _items(name, value))
        case "sources":
            return tuple(_source(where, item) for where, item in _items(name, value))
        case "layer" | "revision":  # what `show --json` prints can be added again
            return value
        case _:
            return _text(name, value)


def _items(name: str, value: object) -> list[tuple[str, object]]:
    if not isinstance(value, list | tuple):
        raise InvalidCase(f"{name}: expected a list, found {_kind_of(value)}")
    if len(value) > LONGEST_LIST:
        raise InvalidCase(f"{name}: has over {LONGEST_LIST} items")
    return [(f"{name}, item {number}", item) for number, item in enumerate(value, 1)]


def _text(where: str, value: object) -> str:
    if not isinstance(value, str):
        raise InvalidCase(f"{where}: expected text, found {_kind_of(value)}; put it in quotes")
    if not value.strip():
        raise InvalidCase(f"{where}: is empty")
    if len(value) > LONGEST_TEXT:
        raise InvalidCase(f"{where}: is over {LONGEST_TEXT} characters")
    return value.strip().encode("utf-8", "replace").decode()


def _id(where: str, value: object) -> str:
    text = _text(where, value)
    if len(text) > LONGEST_ID or not re.fullmatch(ID_PATTERN, text):
        raise InvalidCase(f"{where}: {text[:LONGEST_ID]!r} is not an id: lower-case words joined by hyphens")
    return text


def _choice(where: str, value: object, choices: tuple[str, ...]) -> str:
    text = _text(where, value)
    if text not in choices:
        raise InvalidCase(f"{where}: {text[:40]!r} is not one of {', '.join(choices)}")
    return text


def _source(where: str, value: object) -> Source:
    if not isinstance(value, Mapping) or "title" not in value or not value.keys() <= {"title", "url"}:
        raise InvalidCase(f"{where}: expected a title and, optionally, a url")
    url = value.get("url")
    return Source(_text(f"{where}, title", value["title"]), None if url is None else _text(f"{where}, url", url))


def _kind_of(value: object) -> str:
    kinds = {dict: "a mapping", list: "a list", str: "text", bool: "true or false", int: "a number", float: "a number"}
    return "nothing" if value is None else kinds.get(type(value), f"a {type(value).__name__}")
