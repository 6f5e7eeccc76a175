"""Feedback on answers, which anyone may give."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from kb.model.gap import Feedback
from kb.review.feedback import LONGEST_COMMENT
from kb.store.usage import UsageStore
from service.api import jobs
from service.api.access import Handler, JsonRoute
from service.api.errors import problems
from service.api.pastes import in_worker
from service.api.shapes import Strict
from service.api.state import LoadedAppState, state_of

LONGEST_LOG = 200_000


class _RateLimitedRoute(JsonRoute):
    """Refuses before the body is read, which a dependency cannot."""

    def get_route_handler(self) -> Handler:
        handler = super().get_route_handler()

        async def limited(request: Request) -> Response:
            (await state_of(request)).feedback_rate.admit(request.client.host if request.client else "")
            return await handler(request)

        return limited


router = APIRouter(tags=["Diagnose"], route_class=_RateLimitedRoute, responses=problems(400, 404, 413, 422, 429, 503))


class GivenFeedback(Strict):
    case: str | None = Field(description="The case that the answer named, or null.", examples=["output-file-missing"])
    helped: bool
    comment: str | None = Field(None, max_length=LONGEST_COMMENT)
    log: str | None = Field(None, max_length=LONGEST_LOG, description="Kept in part, and only under `--keep-misses`.")


class Receipt(BaseModel):
    log_kept: bool


@router.post("/v1/feedback", status_code=201)
async def give_feedback(given: GivenFeedback, state: LoadedAppState, request: Request) -> Receipt:
    """Say that an answer helped, or was wrong. It is stored redacted, without your address, and changes no answer."""
    case_id = None if given.case is None else (await run_in_threadpool(state.layers.case, given.case)).id
    comment, log, keep_log = given.comment or "", given.log or "", state.settings.keep_misses
    feedback = await in_worker(request, len(log), jobs.feedback, case_id, given.helped, comment, log, keep_log=keep_log)
    await run_in_threadpool(_store, state.recorder.store, feedback)
    return Receipt(log_kept=bool(feedback.example))


def _store(store: UsageStore, feedback: Feedback) -> None:
    with store.writing() as writer:
        writer.add_feedback(feedback)
