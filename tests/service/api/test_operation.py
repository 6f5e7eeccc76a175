import os
import re
import signal
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from kb import KbError
from kb.parsing.case_files import dump_yaml
from service.api.access import kept_token
from tests.service.api.samples import HELD, HELD_CASE, answer_to, case, eventually, log, metric

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the server's workers in /proc")
MEDIUM = HELD * 500


def workers_of(server):
    tasks = Path(f"/proc/{server.process.pid}/task").iterdir()
    return {int(pid) for task in tasks for pid in (task / "children").read_text().split()}


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def stuck_medium_worker(server):
    """Stop the worker for medium pastes, so that the next such paste lasts as long as the test likes."""
    before = workers_of(server)
    assert answer_to(server, MEDIUM) == HELD_CASE
    (worker,) = workers_of(server) - before
    os.kill(worker, signal.SIGSTOP)
    return worker


def wait_for_medium_jobs(server, count):
    eventually(lambda: metric(server, "condor_kb_jobs", lane="medium") == count)


def test_a_made_token_is_private_kept_and_never_printed(serve, db):
    server = serve(CONDOR_KB_TOKEN=None)
    file = Path(re.search(r"token for writes is in (.+)", server.output.read_text())[1])
    token = file.read_text().strip()
    assert file.stat().st_mode & 0o777 == 0o600
    assert token not in server.output.read_text()
    assert server.anyone.get("/v1/drafts", headers={"Authorization": f"Bearer {token}"}).status_code == 200
    assert kept_token(file) == token
    file.chmod(0o644)
    with pytest.raises(KbError, match="others could read"):
        kept_token(file)


def test_what_keeps_it_from_starting_is_one_line(run, db, tmp_path, monkeypatch):
    def refusal(*arguments):
        status, out, err = run("serve", *arguments)
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "the port is in use" in refusal("--port", taken.getsockname()[1])
    assert "--path-prefix must be a plain path" in refusal("--path-prefix", "/a b")
    db.write_text("not a database, but long enough to be looked at as one")
    assert "damaged or not a database" in refusal("--port", 0)
    db.unlink()
    (tmp_path / "broken.yaml").write_text("id: [x")
    monkeypatch.setenv("CONDOR_KB_CASES", str(tmp_path))
    assert "broken.yaml, line" in refusal("--port", 0)


def test_metrics_count_all_workers_and_a_prefix_may_be_stripped_or_not(serve):
    server = serve("--workers", 2, "--path-prefix", "desk/kb/")
    assert server.url.endswith("/desk/kb")
    with ThreadPoolExecutor(8) as threads:
        assert set(threads.map(lambda _: answer_to(server, HELD), range(40))) == {HELD_CASE}
    stripped = server.url.removesuffix("/desk/kb")
    assert server.staff.post(f"{stripped}/v1/cases", json=case("kiwi")).headers["location"] == "/desk/kb/v1/cases/kiwi"
    server.anyone.get("/v1/cases/kiwi")
    server.anyone.get("/made/up")
    assert metric(server, "condor_kb_diagnoses_total", verdict="match") == 40
    assert metric(server, "condor_kb_request_seconds_count", route="/v1/match") == 40
    assert metric(server, "condor_kb_requests_total", route="/v1/cases/{id}", status="200") == 1
    assert metric(server, "condor_kb_requests_total", route="other", status="404") == 1
    assert metric(server, "condor_kb_cases") == server.anyone.get("/v1/cases").json()["total"]
    assert server.anyone.get(server.url).headers["location"] == f"{server.url}/"
    assert server.anyone.get("/openapi.json").json()["servers"] == [{"url": "/desk/kb"}]


def test_a_site_file_that_breaks_is_named_until_it_is_mended(serve, tmp_path):
    (folder := tmp_path / "site").mkdir()
    server = serve(CONDOR_KB_CASES=folder)
    (folder / "moa.yaml").write_text("id: [x")
    for method, path in (("GET", "/healthz"), ("POST", "/v1/match"), ("POST", "/v1/cases")):
        body = case("huia") if path == "/v1/cases" else {"text": HELD}
        eventually(lambda: server.staff.request(method, path, json=body).status_code == 503)  # noqa: B023
        assert "moa.yaml, line" in server.staff.request(method, path, json=body).json()["detail"]
    assert metric(server, "condor_kb_cases") == 0
    (folder / "moa.yaml").write_text(dump_yaml(case("moa")))
    assert answer_to(server, log("moa")) == "moa"


@needs_linux
def test_a_database_that_cannot_grow_refuses_writes_and_goes_on_answering(serve):
    import resource

    server = serve()
    server.staff.post("/v1/cases", json=case("pukeko")).raise_for_status()
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (server.db.stat().st_size,) * 2)
    response = server.staff.post("/v1/cases", json=case("takahe", cause="Long. " * 3000))
    assert response.status_code == 503
    assert "full" in response.json()["detail"]
    assert (answer_to(server, log("pukeko")), answer_to(server, log("takahe"))) == ("pukeko", None)
    with closing(sqlite3.connect(server.db)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)


@needs_linux
def test_a_larger_paste_stalls_nothing_and_is_answered_before_a_shutdown(serve):
    server = serve()
    worker = stuck_medium_worker(server)
    with ThreadPoolExecutor(1) as thread:
        try:
            slow = thread.submit(answer_to, server, MEDIUM)
            wait_for_medium_jobs(server, 1)
            assert answer_to(server, HELD) == HELD_CASE
            assert server.staff.post("/v1/cases", json=case("kaka")).status_code == 201
            workers = workers_of(server)
            for pid in (server.process.pid, *workers):  # as systemd does by default
                os.kill(pid, signal.SIGTERM)
            eventually(lambda: is_closed(server))
            assert not slow.done()
        finally:
            os.kill(worker, signal.SIGCONT)
        assert slow.result() == HELD_CASE
    assert server.process.wait(60) == 0
    assert not any(map(is_running, workers))
    assert "Traceback" not in server.output.read_text()


def is_closed(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", server.anyone.base_url.port)) != 0


@needs_linux
def test_workers_are_replaced_freed_and_never_left_behind(serve):
    server = serve()
    worker = stuck_medium_worker(server)
    with ThreadPoolExecutor(1) as thread:
        try:
            doomed = thread.submit(server.anyone.post, "/v1/match", content=MEDIUM)
            wait_for_medium_jobs(server, 1)
        finally:
            os.kill(worker, signal.SIGKILL)
        assert doomed.result().status_code == 503

    worker = stuck_medium_worker(server)
    with socket.create_connection(("127.0.0.1", server.anyone.base_url.port)) as impatient:
        impatient.sendall(
            f"POST /v1/match HTTP/1.1\r\nHost: x\r\nContent-Length: {len(MEDIUM)}\r\n\r\n{MEDIUM}".encode()
        )
        wait_for_medium_jobs(server, 1)
    eventually(lambda: not is_running(worker))

    workers = workers_of(server)
    server.process.kill()
    assert workers
    eventually(lambda: not any(map(is_running, workers)))
