"""A draft: the case that a thread suggests, with what a curator needs to judge it."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Literal

from kb.model.case import Case, Source, parse_case

Resolution = Literal["confirmed", "proposed", "unresolved"]
State = Literal["open", "approved", "merged", "rejected"]

_NOT_YET_WRITTEN = {"cause": "", "fix": (), "signatures": ()}


@dataclass(frozen=True, slots=True)
class Remark:
    """What one message of the thread says in its own words."""

    role: Literal["asker", "replier"]
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    case: Case  # it may still lack a fix; its `revision` is the draft's
    resolution: Resolution
    known_case: str | None = None  # the case that already covers this fault
    htcondor_version: str | None = None
    conversation: tuple[Remark, ...] = ()
    log: str = ""
    edited: tuple[str, ...] = ()  # fields that a curator changed, which later replies leave alone
    state: State = "open"

    def to_dict(self) -> dict[str, Any]:
        """The fields of the case, and the draft's own beside them."""
        own = {name: getattr(self, name) for name in _OWN_FIELDS}
        return (
            self.case.to_dict()
            | own
            | {"conversation": [asdict(remark) for remark in self.conversation], "edited": list(self.edited)}
        )

    @classmethod
    def from_json(cls, body: str) -> "Draft":
        data = json.loads(body)
        data |= {name: tuple(value) for name, value in data.items() if isinstance(value, list)}
        data["sources"] = tuple(Source(**source) for source in data["sources"])
        data["conversation"] = tuple(Remark(**remark) for remark in data["conversation"])
        own = {name: data.pop(name) for name in _OWN_FIELDS}
        return cls(case=Case(**data), **own)


_OWN_FIELDS = [field.name for field in fields(Draft) if field.name != "case"]


def parse_draft_case(data: object, origin: str = "the draft") -> Case:
    """Like `parse_case`, but cause, fix and signatures may be empty, and a draft's own fields are ignored."""
    if not isinstance(data, Mapping):
        return parse_case(data, origin)
    given = {name: value for name, value in data.items() if name not in _OWN_FIELDS}
    empty: dict[str, Any] = {name: blank for name, blank in _NOT_YET_WRITTEN.items() if not given.get(name)}
    stand_ins = {name: "-" if blank == "" else ["-"] for name, blank in empty.items()}
    return replace(parse_case(given | stand_ins, origin), **empty)
