"""What the answer to a write tells its author, beside the case itself."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields

from fastapi import Request, Response

from kb import Case
from kb.privacy import ANSWERS


@dataclass(frozen=True, kw_only=True)
class CaseWithoutSecrets(Case):
    """The case as it was stored. `removed` says where the text that you sent held secrets."""

    removed: list[str]


SavedCase = CaseWithoutSecrets | Case


def removals(sent: Mapping[str, object]) -> list[str]:
    """A log is left out, since it is not stored."""
    return [str(removal) for removal in ANSWERS.removals({name: sent[name] for name in sent if name != "log"})]


def with_removals(case: Case, sent: Mapping[str, object]) -> SavedCase:
    if removed := removals(sent):
        return CaseWithoutSecrets(**{field.name: getattr(case, field.name) for field in fields(Case)}, removed=removed)
    return case


def without_removals(sent: Mapping[str, object]) -> dict[str, object]:
    """The answer to one write may be edited and sent as the next."""
    return {name: value for name, value in sent.items() if name != "removed"}


def case_address(request: Request, case: Case) -> str:
    return f"{request.scope['root_path']}/v1/cases/{case.id}"


def link_duplicates(request: Request, response: Response, duplicates: Iterable[Case]) -> None:
    for other in duplicates:
        response.headers.append("Link", f'<{case_address(request, other)}>; rel="duplicate"')
