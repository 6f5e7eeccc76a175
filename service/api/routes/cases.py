"""Reading, adding and curating cases."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict, Field

from kb import Case
from kb.cases.compose import new_id
from kb.curation import Added
from kb.errors import InvalidCase
from kb.index.search import search
from kb.model.case import LONGEST_LIST, LONGEST_TEXT, Layer, parse_case
from kb.store.entries import Revision
from service.api import jobs
from service.api.access import staff_router
from service.api.errors import problems
from service.api.revisions import OptionalRevision, RequiredRevision, tagged
from service.api.saved import SavedCase, case_address, link_duplicates, with_removals, without_removals
from service.api.shapes import (
    EXAMPLE_FIELDS,
    EXAMPLE_LOG,
    PAGE_SIZE,
    CaseFields,
    Id,
    Limit,
    Offset,
    Page,
    Strict,
    shown_as,
)
from service.api.state import AppState, LoadedAppState

reading = APIRouter(tags=["Cases"], responses=problems(422, 503))
writing = staff_router("Curate")
writing.responses |= problems(400, 413, 422, 503)

_VARY = "Words of the telling lines that will differ next time."


class CaseFromLog(BaseModel):
    """The log's telling lines become the signatures; the log is not stored. Any other field of a case may be given."""

    model_config = ConfigDict(extra="allow")

    title: str
    log: str
    cause: str
    fix: list[str]
    vary: list[str] = Field(default=[], description=_VARY)


class Lesson(Strict):
    """Another wording for a case: a log, which is not stored, or signatures of your own."""

    log: str | None = None
    signatures: list[str] = Field(default=[], max_length=LONGEST_LIST)
    vary: list[str] = Field(default=[], max_length=LONGEST_LIST, description=_VARY)


class Advice(Strict):
    advice: str | None = Field(max_length=LONGEST_TEXT, description="Shown above the fix. Null removes it.")


class PastRevision(Strict):
    to: int = Field(ge=0, description="A revision from the history, or 0 for the stock or site case.")


class History(Page[Revision]):
    original: Case | None = Field(description="The stock or site case that the revisions build on.")


@reading.get("/v1/cases")
def list_cases(
    state: LoadedAppState,
    q: Annotated[str, Query(description="Words or a question; the closest cases come first.")] = "",
    area: Annotated[str | None, Query(description="Only this area, such as `transfer`.")] = None,
    layer: Annotated[Layer | None, Query(description="Only cases from this layer.")] = None,
    retired: Annotated[bool, Query(description="List the retired cases instead.")] = False,
    advised: Annotated[bool, Query(description="Only cases with site advice.")] = False,
    limit: Limit = PAGE_SIZE,
    offset: Offset = 0,
) -> Page[Case]:
    """List cases by id, or search them, best first."""
    cases = search(state.layers.cases(retired=retired), q)
    chosen = [case for case in cases if area in (None, case.area) and layer in (None, case.layer)]
    chosen = [case for case in chosen if case.advice or not advised]
    return Page[Case].of(chosen, limit, offset)


@reading.get("/v1/cases/{id}", responses=problems(404))
def read_case(case_id: Id, state: LoadedAppState, response: Response) -> Case:
    """One case, retired or not, with its revision as the `ETag`."""
    return tagged(state.layers.case(case_id), response)


@writing.post("/v1/cases", status_code=201, responses=problems(409))
async def add_case(
    fields: Annotated[
        dict[str, Any], shown_as(Case | CaseFromLog), Body(examples=[EXAMPLE_FIELDS | {"log": EXAMPLE_LOG}])
    ],
    state: LoadedAppState,
    request: Request,
    response: Response,
) -> SavedCase:
    """Add a whole case, or one from a log and its fix. Secrets are removed, and it answers at once.

    Without an `id`, it gets one from its title. A `Link` header with `rel="duplicate"` names each case that already
    answered its lines.
    """
    added = await _add(state, without_removals(fields))
    response.headers["Location"] = case_address(request, added.case)
    link_duplicates(request, response, added.near_duplicates)
    return with_removals(tagged(added.case, response), fields, added.case.signatures)


async def _add(state: AppState, fields: dict[str, Any]) -> Added:
    if "log" not in fields:
        case = parse_case({"id": new_id(str(fields.get("title", "")), ())} | fields)
        return await run_in_threadpool(state.curator.add, case, renumber="id" not in fields)
    log = fields.pop("log")
    if not isinstance(log, str):
        raise InvalidCase("log: expected text")
    vary = fields.pop("vary", [])
    if not isinstance(vary, list) or len(vary) > LONGEST_LIST or not all(isinstance(word, str) for word in vary):
        raise InvalidCase("vary: expected a list of words")
    return await state.pool.staff.run(jobs.add_from_log, log, fields, vary)


@writing.post("/v1/cases/{id}/teach", responses=problems(404, 412))
async def teach_case(
    case_id: Id,
    lesson: Annotated[Lesson, Body(examples=[{"log": EXAMPLE_LOG}])],
    revision: OptionalRevision,
    state: LoadedAppState,
    request: Request,
    response: Response,
) -> SavedCase:
    """Add another wording to a case. A stock or site case goes on being upgraded.

    A `Link` header with `rel="duplicate"` names each other case that already answered the wording.
    """
    before = state.layers.case(case_id).signatures
    added = await state.pool.staff.run(jobs.teach, case_id, lesson.log, lesson.signatures, lesson.vary, revision)
    link_duplicates(request, response, added.near_duplicates)
    gained = [text for text in added.case.signatures if text not in before]
    return with_removals(tagged(added.case, response), lesson.model_dump(), gained)


@writing.put("/v1/cases/{id}", responses=problems(404, 412, 428))
def revise_case(
    case_id: Id, fields: CaseFields, revision: RequiredRevision, state: LoadedAppState, response: Response
) -> SavedCase:
    """Replace a case and its advice. A stock or site case is overridden, not changed."""
    before = state.layers.case(case_id).signatures
    case = parse_case({"id": case_id} | without_removals(fields))
    if case.id != case_id:
        raise InvalidCase(f"id: an id is permanent; this case is {case_id}, not {case.id}")
    revised = tagged(state.curator.revise(case, revision), response)
    return with_removals(revised, fields, [text for text in revised.signatures if text not in before])


@writing.delete("/v1/cases/{id}", responses=problems(404, 412))
def retire_case(case_id: Id, revision: OptionalRevision, state: LoadedAppState, response: Response) -> Case:
    """Stop a case from answering. It keeps its address and its history."""
    return tagged(state.curator.retire(case_id, revision), response)


@writing.post("/v1/cases/{id}/restore", responses=problems(404, 412))
def restore_case(case_id: Id, revision: OptionalRevision, state: LoadedAppState, response: Response) -> Case:
    """Let a retired case answer again."""
    return tagged(state.curator.restore(case_id, revision), response)


@writing.put("/v1/cases/{id}/advice", responses=problems(404, 412))
def advise(
    case_id: Id, body: Advice, revision: OptionalRevision, state: LoadedAppState, response: Response
) -> SavedCase:
    """Set the site's advice on a case. It survives upgrades, and the case below it still gets them."""
    return with_removals(tagged(state.curator.advise(case_id, body.advice, revision), response), body.model_dump())


@writing.post("/v1/cases/{id}/revert", responses=problems(404, 412))
def revert_case(
    case_id: Id, body: PastRevision, revision: OptionalRevision, state: LoadedAppState, response: Response
) -> Case:
    """Bring back the text of an earlier revision. Advice and retirement stay as they are."""
    return tagged(state.curator.revert(case_id, body.to, revision), response)


@writing.get("/v1/cases/{id}/history", responses=problems(404))
def read_history(case_id: Id, state: LoadedAppState, limit: Limit = PAGE_SIZE, offset: Offset = 0) -> History:
    """Every change to a case, oldest first. It needs the token, as it holds what was taken out of the case."""
    page = Page[Revision].of(state.curator.history(case_id), limit, offset)
    return History(items=page.items, total=page.total, original=state.curator.original(case_id))
