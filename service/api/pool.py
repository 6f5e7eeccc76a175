"""Worker processes for everything that reads a paste, which is CPU-bound Python and would hold up the server.

Pastes queue in lanes by size, so none waits behind a much larger one.
"""

import asyncio
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from kb import KbError
from kb.store.author import current_author
from service.api import jobs
from service.api.faults import Unavailable
from service.api.worker import LENGTH, WorkerContext, frame

P = ParamSpec("P")
T = TypeVar("T")

SMALL_PASTE = 64 * 1024  # characters
MEDIUM_PASTE = 2 * 1024 * 1024
_START = "from service.api.worker import main; main()"


class Worker:
    """Its process starts when first needed, and again after it died."""

    def __init__(self, db: Path) -> None:
        self._db = db
        self._process: asyncio.subprocess.Process | None = None

    async def call(self, call: object) -> object:
        try:
            if self._process is None or self._process.returncode is not None:
                self._process = await self._start()
            calls, outcomes = self._process.stdin, self._process.stdout
            assert calls and outcomes
            calls.write(frame(call))
            await calls.drain()
            (length,) = LENGTH.unpack(await outcomes.readexactly(LENGTH.size))
            return pickle.loads(await outcomes.readexactly(length))
        except (asyncio.IncompleteReadError, OSError):
            await self.stop()
            raise Unavailable("the worker that was reading this stopped; try again, or send less") from None
        except asyncio.CancelledError:
            await self.stop()
            raise

    async def stop(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _start(self) -> asyncio.subprocess.Process:
        # The very modules that the server runs, whatever the working folder holds.
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        pipe = asyncio.subprocess.PIPE
        return await asyncio.create_subprocess_exec(
            sys.executable,
            "-P",
            "-c",
            _START,
            self._db,
            stdin=pipe,
            stdout=pipe,
            env=environment,
            start_new_session=True,
        )


class Lane:
    """Workers, and a bounded queue for them. Unless `reuses_workers`, each ends after a paste, to free its memory."""

    def __init__(self, db: Path, workers: int, most_jobs: int, *, reuses_workers: bool = True) -> None:
        self.workers = [Worker(db) for _ in range(workers)]
        self.jobs = 0  # running or waiting
        self._most_jobs = most_jobs
        self._reuses_workers = reuses_workers
        self._idle = list(self.workers)
        self._turns = asyncio.Semaphore(workers)

    async def run(self, job: Callable[Concatenate[WorkerContext, P], T], *arguments: P.args, **options: P.kwargs) -> T:
        if self.jobs >= self._most_jobs:
            raise Unavailable("too many pastes of this size are waiting; try again shortly, or send less of the log")
        self.jobs += 1
        try:
            async with self._turns:
                outcome = await self._call((job, arguments, options, current_author()))
        finally:
            self.jobs -= 1
        if isinstance(outcome, KbError):
            raise outcome
        return cast(T, outcome)

    async def _call(self, call: object) -> object:
        worker = self._idle.pop()
        try:
            outcome = await worker.call(call)
            if not self._reuses_workers:
                await worker.stop()
            return outcome
        finally:
            self._idle.append(worker)


class Pool(NamedTuple):
    small: Lane
    medium: Lane
    large: Lane
    staff: Lane  # writes may wait for the database, and must not keep a paste waiting meanwhile
    misses: Lane  # under --keep-misses, redacts and stores them after their answers have gone out

    @classmethod
    def of(cls, db: Path, workers: int) -> "Pool":
        return cls(
            small=Lane(db, workers, most_jobs=1024),
            medium=Lane(db, (workers + 1) // 2, most_jobs=128),
            large=Lane(db, 1, most_jobs=8, reuses_workers=False),
            staff=Lane(db, 1, most_jobs=1024),
            misses=Lane(db, 1, most_jobs=1),
        )

    def lane(self, size: int) -> Lane:
        return self.small if size <= SMALL_PASTE else self.medium if size <= MEDIUM_PASTE else self.large

    async def warm_up(self) -> None:
        await asyncio.gather(*(self.small.run(jobs.warm_up) for _ in self.small.workers))

    async def stop(self) -> None:
        await asyncio.gather(*(worker.stop() for lane in self for worker in lane.workers))
