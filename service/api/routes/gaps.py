"""What staff learn from the service's use: gaps, the review queue and the overview."""

from typing import Annotated

from fastapi import Depends, Path, Query
from fastapi.concurrency import run_in_threadpool

from kb.model.gap import Gap
from kb.review.drafts import Drafts
from kb.review.gaps import Gaps
from kb.review.overview import Overview, overview
from kb.review.queue import ReviewItem, review_queue
from kb.store.usage import KEPT_DAYS
from service.api import jobs
from service.api.access import staff_router
from service.api.errors import problems
from service.api.shapes import PAGE_SIZE, Limit, Offset, Page
from service.api.state import AppState, LoadedAppState

router = staff_router("Gaps")
router.responses |= problems(422, 503)


async def _caught_up(state: LoadedAppState) -> AppState:
    await state.recorder.catch_up()
    return state


CaughtUpState = Annotated[AppState, Depends(_caught_up)]
GapId = Annotated[str, Path(alias="id", examples=["wrong:output-file-missing"])]


@router.get("/v1/gaps")
async def list_gaps(
    state: CaughtUpState,
    since: Annotated[str | None, Query(description="Only those seen since: `12h`, `7d` or `2026-03-14 09:30`.")] = None,
    dismissed: Annotated[bool, Query(description="List the dismissed gaps instead.")] = False,
    limit: Limit = PAGE_SIZE,
    offset: Offset = 0,
) -> Page[Gap]:
    """The kept misses and the complaints, commonest first. A miss that a case now answers is gone."""
    return Page[Gap].of(await state.pool.staff.run(jobs.gaps, since, dismissed=dismissed), limit, offset)


@router.get("/v1/gaps/{id}", responses=problems(404))
def read_gap(gap_id: GapId, state: CaughtUpState) -> Gap:
    """One gap, dismissed or not. To close it, add or teach a case with its `example` as the log."""
    return Gaps(state.layers).get(gap_id)


@router.post("/v1/gaps/{id}/dismiss", responses=problems(404))
def dismiss_gap(gap_id: GapId, state: CaughtUpState) -> Gap:
    """Take it off the list."""
    return Gaps(state.layers).dismiss(gap_id)


@router.post("/v1/gaps/{id}/reopen", responses=problems(404))
def reopen_gap(gap_id: GapId, state: CaughtUpState) -> Gap:
    """Take back a dismissal."""
    return Gaps(state.layers).reopen(gap_id)


@router.get("/v1/review")
async def list_review_queue(state: CaughtUpState, limit: Limit = PAGE_SIZE, offset: Offset = 0) -> Page[ReviewItem]:
    """The open gaps and drafts together, commonest first."""
    gaps = await state.pool.staff.run(jobs.gaps, None, dismissed=False)
    drafts = await run_in_threadpool(Drafts(state.layers).list)
    return Page[ReviewItem].of(review_queue(gaps, drafts), limit, offset)


@router.get("/v1/overview")
def read_overview(
    state: CaughtUpState, days: Annotated[int, Query(ge=1, le=KEPT_DAYS, description="How many, up to today.")] = 30
) -> Overview:
    """Answers by day and verdict, the commonest faults, and the cases that readers called wrong."""
    recorder, catalog = state.recorder, state.layers.current()
    return overview(recorder.store, recorder.unstored.copy(), catalog, days, kept=state.settings.keep_misses)
