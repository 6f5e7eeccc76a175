"""What the routes work with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from kb.curation import Curator
from kb.layers import CaseLayers
from kb.store.tokens import TokenStore
from kb.store.usage import UsageStore
from service.api.faults import reading_site_cases
from service.api.metrics import Metrics
from service.api.pool import Pool
from service.api.rate import RateLimit
from service.api.recorder import Recorder
from service.api.settings import Settings


@dataclass(frozen=True, slots=True)
class AppState:
    settings: Settings
    layers: CaseLayers
    curator: Curator
    pool: Pool
    metrics: Metrics
    recorder: Recorder
    tokens: TokenStore
    feedback_rate: RateLimit

    @classmethod
    def open(cls, settings: Settings) -> "AppState":
        layers, pool = CaseLayers(settings.db), Pool.of(settings.db, settings.workers)
        database, metrics = layers.store.database, Metrics(layers, pool)
        recorder = Recorder(UsageStore(database), pool.misses, metrics, keeps=settings.keep_misses)
        feedback_rate = RateLimit(each=30, total=300)
        return cls(settings, layers, Curator(layers), pool, metrics, recorder, TokenStore(database), feedback_rate)


async def state_of(request: Request) -> AppState:
    state: AppState = request.app.state.state
    return state


AnyAppState = Annotated[AppState, Depends(state_of)]


def _with_readable_cases(state: AnyAppState) -> AppState:
    with reading_site_cases():
        state.layers.current()
    return state


LoadedAppState = Annotated[AppState, Depends(_with_readable_cases)]
