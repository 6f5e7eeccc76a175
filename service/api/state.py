"""What the routes work with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from kb.curation import Curator
from kb.layers import CaseLayers
from service.api.faults import reading_site_cases
from service.api.metrics import Metrics
from service.api.pool import Pool
from service.api.settings import Settings


@dataclass(frozen=True, slots=True)
class AppState:
    settings: Settings
    layers: CaseLayers
    curator: Curator
    pool: Pool
    metrics: Metrics

    @classmethod
    def open(cls, settings: Settings) -> "AppState":
        layers, pool = CaseLayers(settings.db), Pool.of(settings.db, settings.workers)
        return cls(settings, layers, Curator(layers), pool, Metrics(layers, pool))


async def desk_of(request: Request) -> AppState:
    state: AppState = request.app.state.state
    return state


AnyDesk = Annotated[AppState, Depends(desk_of)]


def _with_sound_cases(state: AnyDesk) -> AppState:
    with reading_site_cases():
        state.layers.current()
    return state


LoadedAppState = Annotated[AppState, Depends(_with_sound_cases)]
