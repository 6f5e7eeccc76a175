"""Reviewing drafts from mail. Reading them needs the token too, as they quote mail that nobody has vetted."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Query, Request, Response
from pydantic import Field, TypeAdapter

from kb import Case
from kb.model.draft import Draft, Remark, Resolution, State
from kb.review.drafts import Drafts
from service.api.access import staff_router
from service.api.errors import problems
from service.api.revisions import OptionalRevision, RequiredRevision, tagged
from service.api.saved import link_duplicates, removals, without_removals
from service.api.shapes import PAGE_SIZE, CaseFields, Id, Limit, Offset, Page, Strict
from service.api.state import LoadedAppState

router = staff_router("Drafts")
router.responses |= problems(422, 503)
_DECIDING = problems(404, 412)


@dataclass(frozen=True, kw_only=True)
class DraftCase(Case):
    """A case that a mail thread suggests, as `condor-kb drafts --json` prints it. It may still lack a fix."""

    resolution: Resolution
    known_case: str | None
    htcondor_version: str | None
    conversation: list[Remark]
    log: str
    edited: list[str]
    state: State


@dataclass(frozen=True, kw_only=True)
class DraftWithoutSecrets(DraftCase):
    """The draft as it was stored. `removed` says where the text that you sent held secrets."""

    removed: list[str]


class MergeTarget(Strict):
    into: str | None = Field(None, description="The id of a case. Default: the draft's `known_case`.")


_DRAFT_CASE = TypeAdapter(DraftCase)


def _flat(draft: Draft, response: Response | None = None) -> DraftCase:
    if response:
        tagged(draft.case, response)
    return _DRAFT_CASE.validate_python(draft.to_dict())


@router.get("/v1/drafts")
def list_drafts(
    state: LoadedAppState,
    draft_state: Annotated[State, Query(alias="state", description="List decided drafts instead.")] = "open",
    limit: Limit = PAGE_SIZE,
    offset: Offset = 0,
) -> Page[DraftCase]:
    """The open drafts: confirmed ones first, unresolved ones last."""
    drafts = Drafts(state.layers).list(draft_state)
    return Page(items=[_flat(draft) for draft in drafts[offset : offset + limit]], total=len(drafts))


@router.get("/v1/drafts/{id}", responses=problems(404))
def read_draft(draft_id: Id, state: LoadedAppState, response: Response) -> DraftCase:
    """One draft, open or decided, with its revision as the `ETag`."""
    return _flat(Drafts(state.layers).get(draft_id, decided=True), response)


@router.put("/v1/drafts/{id}", responses=_DECIDING | problems(400, 409, 413, 428))
def edit_draft(
    draft_id: Id, fields: CaseFields, revision: RequiredRevision, state: LoadedAppState, response: Response
) -> DraftWithoutSecrets | DraftCase:
    """Replace the draft's case. Another `id` renames it."""
    draft = _flat(Drafts(state.layers).edit(draft_id, {"id": draft_id} | without_removals(fields), revision), response)
    if removed := removals(fields):
        return TypeAdapter(DraftWithoutSecrets).validate_python(draft.to_dict() | {"removed": removed})
    return draft


@router.post("/v1/drafts/{id}/approve", responses=_DECIDING | problems(409))
def approve_draft(
    draft_id: Id, revision: OptionalRevision, state: LoadedAppState, request: Request, response: Response
) -> Case:
    """Make it a case with the same id. A `Link` header names each near duplicate."""
    added = Drafts(state.layers).approve(draft_id, revision)
    link_duplicates(request, response, added.near_duplicates)
    return tagged(added.case, response)


@router.post("/v1/drafts/{id}/merge", responses=_DECIDING | problems(400, 413))
def merge_draft(
    draft_id: Id,
    revision: OptionalRevision,
    state: LoadedAppState,
    request: Request,
    response: Response,
    target: MergeTarget | None = None,
) -> Case:
    """Give an existing case the draft's source and new wordings. Its fix is left alone.

    A `Link` header with `rel="duplicate"` names each other case that already answered those wordings.
    """
    merged = Drafts(state.layers).merge(draft_id, target.into if target else None, revision)
    link_duplicates(request, response, merged.near_duplicates)
    return tagged(merged.case, response)


@router.post("/v1/drafts/{id}/reject", responses=_DECIDING)
def reject_draft(draft_id: Id, revision: OptionalRevision, state: LoadedAppState, response: Response) -> DraftCase:
    """Take it off the list."""
    return _flat(Drafts(state.layers).reject(draft_id, revision), response)


@router.post("/v1/drafts/{id}/reopen", responses=problems(404))
def reopen_draft(draft_id: Id, state: LoadedAppState, response: Response) -> DraftCase:
    """Take back a rejection, or a merge with the wordings and sources that it gave the case."""
    return _flat(Drafts(state.layers).reopen(draft_id), response)
