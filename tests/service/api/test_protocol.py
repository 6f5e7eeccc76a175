"""HTTP as other programs speak it, and connections that say nothing."""

import asyncio
import gzip
import json
import resource
import socket
import sys
from contextlib import ExitStack

import pytest
import uvicorn
from fastapi import FastAPI
from uvicorn.server import ServerState

from ingest.importer import import_mail
from kb.layers import CaseLayers
from service.api import connections
from tests.service.api.samples import HELD, HELD_CASE, answer_to, case, mail

GZIP = {"Content-Encoding": "gzip", "Content-Type": "application/json"}
STALLS = {
    "nothing": b"",
    "half the headers": b"GET /healthz HTTP/1.1\r\nHo",
    "half the body": b"POST /v1/match HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\nERROR",
}


def packed(data):
    return gzip.compress(json.dumps(data).encode())


def test_any_body_may_be_gzipped(server):
    for body in (
        packed({"text": HELD}),
        iter([packed({"text": HELD})[:1], packed({"text": HELD})[1:]]),
        json.dumps({"text": HELD}),
    ):
        assert server.anyone.post("/v1/match", content=body, headers=GZIP).json()["matches"][0]["id"] == HELD_CASE
    assert server.staff.post("/v1/cases", content=packed(case("kea")), headers=GZIP).status_code == 201


@pytest.mark.parametrize("route", ["/v1/match", "/v1/cases"])
def test_a_body_that_cannot_be_unpacked_is_named(server, route):
    def refusal(body, coding="gzip"):
        response = server.staff.post(route, content=body, headers=GZIP | {"Content-Encoding": coding})
        return response.status_code, response.json()["detail"][:27]

    assert refusal(packed({"text": HELD})[:-20]) == (422, "the body is a damaged gzip ")
    assert refusal(gzip.compress(b" " * 2**25 + b"{}", 1)) == (413, "the body is over 32 MB; use")
    assert refusal(b"{}", "br") == (415, "the body is packed with br;")


def test_if_match_may_list_several_tags(server, tmp_path):
    server.staff.post("/v1/cases", json=case("tui")).raise_for_status()
    (tmp_path / "list.mbox").write_text(mail("hoiho"))
    import_mail(CaseLayers(server.db), [tmp_path / "list.mbox"])
    for method, path in (("DELETE", "/v1/cases/tui"), ("POST", "/v1/drafts/jobs-die-at-the-hoiho-gateway/reject")):
        lists = ('"7", "9"', '"7", W/"1", "other"')
        assert [server.staff.request(method, path, headers={"If-Match": tags}).status_code for tags in lists] == [
            412,
            200,
        ]


@pytest.mark.parametrize("path", ["/healthz", "/v1/cases/job-held", "/v1/drafts", "/openapi.json", "/static/app.js"])
def test_head_is_get_without_the_body(server, path):
    head, get = server.anyone.head(path), server.anyone.get(path)
    assert (head.status_code, head.headers["content-length"], head.content) == (
        get.status_code,
        str(len(get.content)),
        b"",
    )


def test_a_refused_method_names_all_the_others_and_a_prefix_warns_of_nothing(serve):
    server = serve("--path-prefix", "/kb", PYTHONWARNINGS="default")
    for base in (server.url, server.url.removesuffix("/kb")):
        assert server.staff.patch(f"{base}/v1/cases/job-held").headers["allow"] == "DELETE, GET, HEAD, PUT"
    assert server.anyone.head("/v1/match").headers["allow"] == "POST"
    assert "root_path" not in server.output.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="sets the limits of another process")
def test_more_idle_connections_than_files_stop_nothing(serve):
    server = serve()
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (1024, 1024))
    connections.raise_file_limit()
    for start in STALLS.values():
        with ExitStack() as idle:
            for _ in range(1200):
                idle.enter_context(socket.create_connection(("127.0.0.1", server.anyone.base_url.port))).sendall(start)
            assert server.anyone.get("/healthz").status_code == 200
            assert answer_to(server, HELD * 500) == HELD_CASE  # which has to start a worker
    assert server.output.read_text().splitlines()[-1].startswith("Serving on")


@pytest.mark.parametrize("before", [b"", b"GET /slow HTTP/1.1\r\nHost: x\r\n\r\n"], ids=["first", "after an answer"])
def test_headers_that_do_not_come_close_the_connection_but_a_slow_answer_does_not(monkeypatch, before):
    monkeypatch.setattr(connections, "HEADER_SECONDS", 0.2)
    app = FastAPI()

    @app.get("/slow")
    async def slow():
        await asyncio.sleep(0.4)

    async def talk():
        config = uvicorn.Config(app, log_config=None, ws="none", timeout_keep_alive=600)
        loop = asyncio.get_running_loop()
        async with await loop.create_server(
            lambda: connections.LimitedConnection(config, ServerState(), {}), "127.0.0.1", 0
        ) as listener:
            reader, writer = await asyncio.open_connection(*listener.sockets[0].getsockname())
            writer.write(before + STALLS["half the headers"])
            heard = await asyncio.wait_for(reader.read(), 60)
            writer.close()
            return heard

    assert asyncio.run(talk()).startswith(b"HTTP/1.1 200") == bool(before)
