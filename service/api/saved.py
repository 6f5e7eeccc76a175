"""What the answer to a write tells its author, beside the case itself."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields

from fastapi import Request, Response

from kb import Case
from kb.cases.overlap import warnings_about
from kb.privacy import ANSWERS


@dataclass(frozen=True, kw_only=True)
class CaseWithNotes(Case):
    """The case as it was stored, with notes for its author.

    `removed` says where the text that you sent held secrets, and `warnings` which signatures healthy logs would match.
    """

    removed: list[str]
    warnings: list[str]


SavedCase = CaseWithNotes | Case


def removals(sent: Mapping[str, object]) -> list[str]:
    """A log is left out, since it is not stored."""
    return [str(removal) for removal in ANSWERS.removals({name: sent[name] for name in sent if name != "log"})]


def with_removals(case: Case, sent: Mapping[str, object], new_signatures: Iterable[str] = ()) -> SavedCase:
    removed, warnings = removals(sent), warnings_about(case, new_signatures)
    own = {field.name: getattr(case, field.name) for field in fields(Case)}
    return CaseWithNotes(**own, removed=removed, warnings=warnings) if removed or warnings else case


def without_removals(sent: Mapping[str, object]) -> dict[str, object]:
    """The answer to one write may be edited and sent as the next."""
    return {name: value for name, value in sent.items() if name not in ("removed", "warnings")}


def case_address(request: Request, case: Case) -> str:
    return f"{request.scope['root_path']}/v1/cases/{case.id}"


def link_duplicates(request: Request, response: Response, duplicates: Iterable[Case]) -> None:
    for other in duplicates:
        response.headers.append("Link", f'<{case_address(request, other)}>; rel="duplicate"')
