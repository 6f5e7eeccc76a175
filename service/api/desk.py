"""What the routes work with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from kb import KnowledgeBase
from kb.curation import Curator
from kb.knowledge import layers_of
from service.api.faults import reading_site_cases
from service.api.metrics import Metrics
from service.api.pool import Pool
from service.api.settings import Settings


@dataclass(frozen=True, slots=True)
class Desk:
    settings: Settings
    knowledge: KnowledgeBase
    curator: Curator
    pool: Pool
    metrics: Metrics

    @classmethod
    def open(cls, settings: Settings) -> "Desk":
        knowledge, pool = KnowledgeBase(settings.db), Pool.of(settings.db, settings.workers)
        return cls(settings, knowledge, Curator(knowledge), pool, Metrics(knowledge, pool))


async def desk_of(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


AnyDesk = Annotated[Desk, Depends(desk_of)]


def _with_sound_cases(desk: AnyDesk) -> Desk:
    with reading_site_cases():
        layers_of(desk.knowledge).current()
    return desk


SoundDesk = Annotated[Desk, Depends(_with_sound_cases)]
