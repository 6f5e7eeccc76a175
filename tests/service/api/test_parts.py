"""What a real server cannot be made to show quickly."""

import asyncio
import threading

import httpx
import pytest
from fastapi import FastAPI, Request

from kb.layers import CaseLayers
from kb.model.case import parse_case
from service.api import jobs, middleware, worker
from service.api.faults import Unavailable
from service.api.metrics import Metrics
from service.api.pastes import paste_of
from service.api.pool import SMALL_PASTE, Lane, Pool
from tests.service.api.samples import HELD, case, eventually


def test_during_a_long_rebuild_pastes_get_the_catalog_as_it_was(db, knowledge, monkeypatch):
    keeper, may_finish, refresh = worker.WorkerContext(db), threading.Event(), CaseLayers._refresh
    knowledge.add(parse_case(case("ruru")))
    monkeypatch.setattr(worker, "_PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(CaseLayers, "_refresh", lambda *arguments: may_finish.wait(60) and refresh(*arguments))
    assert [keeper.catalog().case("ruru") for _ in range(2)] == [None, None]
    may_finish.set()
    assert eventually(lambda: keeper.catalog().case("ruru")).title == "The ruru gateway is down"


def test_a_full_lane_refuses_more(db):
    async def two_at_once():
        lane = Lane(db, 1, most_jobs=1, reuses_workers=False)
        return await asyncio.gather(
            *(lane.run(jobs.diagnose, paste_of({"-": HELD}, 1)) for _ in range(2)), return_exceptions=True
        )

    first, second = asyncio.run(two_at_once())
    assert first.verdict == "match"
    assert isinstance(second, Unavailable)


@pytest.fixture
def post(stock, db):
    """Post to a small application behind the middleware."""
    app = FastAPI()

    @app.post("/size")
    async def size(request: Request) -> int:
        return len(await request.body())

    @app.post("/bug")
    async def bug(request: Request) -> None:
        raise KeyError(await request.body())

    app.add_middleware(middleware.BodyLimit)
    app.add_middleware(middleware.HeadersAndMetrics, metrics=Metrics(stock, Pool.of(db, 1)))
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")
    return lambda path, content: asyncio.run(client.post(path, content=content))


def test_a_bug_is_logged_without_the_paste(post, caplog):
    assert post("/bug", "wombat").status_code == 500
    assert "KeyError" in caplog.text
    assert "wombat" not in caplog.text


def test_a_body_that_stalls_is_given_up(post, monkeypatch):
    async def stalling():
        yield b"a"
        await asyncio.sleep(60)

    monkeypatch.setattr(middleware, "_SILENCE_SECONDS", 0.01)
    assert post("/size", stalling()).status_code == 408


def test_bodies_share_a_budget_that_is_given_back(post, monkeypatch):
    monkeypatch.setattr(middleware, "_MOST_HELD_BYTES", 3 * SMALL_PASTE)
    assert [post("/size", b"a" * times * SMALL_PASTE).status_code for times in (4, 2, 2)] == [503, 200, 200]
