"""Routes about the service itself, for monitors and clients."""

from typing import Literal

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel, Field

from kb.store.author import current_author
from kb.store.usage import KEPT_DAYS
from service.api.access import staff_router
from service.api.errors import problems
from service.api.state import AnyAppState, LoadedAppState

router = APIRouter(tags=["Operate"])
staff = staff_router("Operate")


class Health(BaseModel):
    status: Literal["ok"]


class PublicSettings(BaseModel):
    keep_misses: bool = Field(description="Whether lines that no case explains are kept, redacted.")
    days: int = Field(description="How long misses and feedback are kept.")


class TokenHolder(BaseModel):
    name: str


@router.get("/healthz", responses=problems(503))
async def health(_: LoadedAppState) -> Health:
    """200 while the server can answer."""
    return Health(status="ok")


@router.get("/metrics", response_class=PlainTextResponse)
def metrics(state: AnyAppState) -> PlainTextResponse:
    """Prometheus metrics for the server and all its workers."""
    return PlainTextResponse(state.metrics.exposition(), media_type=CONTENT_TYPE_LATEST)


@router.get("/v1/settings")
async def read_settings(state: AnyAppState) -> PublicSettings:
    """What a client should tell its users before they send a log."""
    return PublicSettings(keep_misses=state.settings.keep_misses, days=KEPT_DAYS)


@staff.get("/v1/me", responses=problems(503))
async def read_token_holder() -> TokenHolder:
    """The name that the history gives to changes made with this token."""
    return TokenHolder(name=current_author())
