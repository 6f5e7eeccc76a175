"""Counts answers and, under --keep-misses, keeps their misses. No answer ever waits for that."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from fastapi.concurrency import run_in_threadpool

from kb import Diagnosis, KbError
from kb.review.misses import is_miss
from kb.review.overview import kind_of
from kb.store import clock
from kb.store.usage import KEPT_DAYS, AnswerKind, UsageStore
from service.api import jobs
from service.api.errors import log
from service.api.metrics import Metrics
from service.api.pool import MEDIUM_PASTE, Lane

_MOST_WAITING = 2000
_MOST_WAITING_CHARACTERS = 4 * MEDIUM_PASTE
_PAUSE_SECONDS = 0.25  # between writes, each of which keeps readers out for a moment
_CATCH_UP_SECONDS = 10
_EXPIRY_SECONDS = 3600


class Recorder:
    def __init__(self, store: UsageStore, lane: Lane, metrics: Metrics, *, keeps: bool) -> None:
        self.store = store
        self.unstored: Counter[AnswerKind] = Counter()  # without --keep-misses, all the answers
        self._lane = lane
        self._metrics = metrics
        self._keeps = keeps
        self._pastes: list[str] = []
        self._writer: asyncio.Task[None] | None = None
        self._writing = asyncio.Lock()

    def note(self, diagnosis: Diagnosis, logs: Mapping[str, str]) -> None:
        self.unstored[kind_of(diagnosis)] += 1
        if not self._keeps:
            return
        if is_miss(diagnosis):
            if self._has_room(sum(map(len, logs.values()))):
                self._pastes.append("\n".join(logs.values()))
            else:
                self._metrics.dropped_misses.inc()
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._keep_writing())

    async def catch_up(self) -> None:
        """Store what was noted so far, so that a reader sees it. After a while, the reader goes on without it."""
        if self._keeps:
            await asyncio.wait([asyncio.create_task(self._write())], timeout=_CATCH_UP_SECONDS)

    async def keep_expiring(self) -> None:
        """Writes delete what is too old as well, but there may be none."""
        while True:
            oldest = clock.day_of(clock.days_ago(KEPT_DAYS))
            self.unstored = Counter({kind: count for kind, count in self.unstored.items() if kind.day >= oldest})
            with suppress(KbError):  # a read-only or damaged database is reported by the requests that need it
                await run_in_threadpool(self.store.expire)
            await asyncio.sleep(_EXPIRY_SECONDS)

    def _has_room(self, size: int) -> bool:
        if size > MEDIUM_PASTE or len(self._pastes) >= _MOST_WAITING:
            return False
        return sum(map(len, self._pastes)) + size <= _MOST_WAITING_CHARACTERS

    async def _keep_writing(self) -> None:
        while self.unstored:
            await self._write()
            await asyncio.sleep(_PAUSE_SECONDS)

    async def _write(self) -> None:
        async with self._writing:
            answers, pastes = self.unstored, self._pastes
            self.unstored, self._pastes = Counter(), []
            try:
                if answers:
                    await self._lane.run(jobs.record, answers, pastes)
            except KbError as error:
                self._metrics.dropped_misses.inc(len(pastes))
                log.error("answers and misses were not kept: %s", error)
