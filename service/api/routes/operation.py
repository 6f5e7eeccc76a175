"""Routes for monitors."""

from typing import Literal

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel

from service.api.errors import problems
from service.api.state import AnyDesk, LoadedAppState

router = APIRouter(tags=["Operate"])


class Health(BaseModel):
    status: Literal["ok"]


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", responses=problems(503))
async def health(_: LoadedAppState) -> Health:
    """200 while the server can answer."""
    return Health(status="ok")


@router.get("/metrics", response_class=PlainTextResponse)
def metrics(state: AnyDesk) -> PlainTextResponse:
    """Prometheus metrics for the server and all its workers."""
    return PlainTextResponse(state.metrics.exposition(), media_type=CONTENT_TYPE_LATEST)
