"""What the routes work with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from kb import KnowledgeBase
from kb.curation import Curator
from kb.errors import InvalidCase
from kb.knowledge import layers_of
from service.api.errors import Unavailable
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
    """A broken site case file is the server's fault, and must not pass for one in the request."""
    try:
        layers_of(desk.knowledge).current()
    except InvalidCase as error:
        raise Unavailable.of_site(error) from None
    return desk


SoundDesk = Annotated[Desk, Depends(_with_sound_cases)]
