import json
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from kb import KnowledgeBase
from tests.pastes import HEALTHY, INPUT_MISSING, NOVEL, held
from tests.site_cases import FIELDS, LOG, voucher


@pytest.fixture
def impostor():
    """A server on loopback that sends `answer` as it is, and notes each request."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.requests.append((self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"])))))
            self.wfile.write(server.answer.encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("form", [[], ["--json"], ["--reply"], ["--top", 1, "--json"]])
def test_the_output_and_status_are_those_of_a_local_match(run, server, tmp_path, form):
    (tmp_path / "jöb.log").write_bytes(held(INPUT_MISSING, "Code 13 Subcode 2").encode("utf-16"))
    statuses = []
    for files, log in (([tmp_path / "jöb.log", "-"], HEALTHY), ([], HEALTHY), ([], "ERROR: é\n" + NOVEL), ([], "")):
        local = run("match", *files, *form, "--db", server.db, stdin=log)
        assert run("match", *files, *form, "--server", server.url, stdin=log) == local
        statuses.append(local.status)
    assert statuses == [0, 1, 1, 2]


def test_the_variable_names_the_server_unless_a_flag_says_otherwise(run, serve, db, tmp_path, monkeypatch):
    KnowledgeBase(db).add(voucher())
    monkeypatch.setenv("CONDOR_KB_SERVER", serve().url + "/")
    monkeypatch.setenv("CONDOR_KB_DB", str(tmp_path / "own.db"))
    assert FIELDS["title"] in run("match", stdin=LOG).out
    assert run("match", "--server", "", stdin=LOG).status == 1
    assert run("match", "--db", tmp_path / "own.db", stdin=LOG).status == 1


def test_a_path_prefix_is_kept_and_a_later_servers_fields_are_ignored(run, impostor, stock):
    answer = stock.diagnose(HEALTHY).to_dict() | {"added_later": 1}
    impostor.answer = f"HTTP/1.0 200 OK\r\n\r\n{json.dumps(answer)}"
    assert run("match", "--server", f"{impostor.url}/kb/", stdin=HEALTHY) == run("match", stdin=HEALTHY)
    assert impostor.requests == [("/kb/v1/match", {"files": {"-": HEALTHY}, "top": 3})]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ('HTTP/1.0 503 Busy\r\n\r\n{"detail": "too many\\npastes\\u001b[0m"}', "answered 503: too many pastes\n"),
        ("HTTP/1.0 502 Bad Gateway\r\n\r\n<html>", "answered 502: Bad Gateway"),
        ("HTTP/1.0 404 Not Found\r\n\r\n", "it has no /v1/match"),
        ("HTTP/1.0 302 Found\r\nLocation: /login\r\n\r\n", "it redirects to /login"),
        ("HTTP/1.0 200 OK\r\n\r\n<html>", "is not a diagnosis"),
        ('HTTP/1.0 200 OK\r\n\r\n{"verdict": "fine"}', "is not a diagnosis"),
        ("HTTP/1.0 200 OK\r\n\r\n[]", "is not a diagnosis"),
        ("HTTP/1.0 200 OK\r\nContent-Length: 99\r\n\r\n{", "not whole HTTP"),
        ("", "closed connection"),
    ],
)
def test_a_wrong_answer_is_one_clear_line(run, impostor, answer, cause):
    impostor.answer = answer
    status, out, err = run("match", "--server", impostor.url, stdin=LOG)
    assert (status, out, err.count("\n"), len(impostor.requests)) == (2, "", 1, 1)
    assert cause in err


def test_a_server_that_is_down_or_silent(run, monkeypatch):
    monkeypatch.setattr("service.cli.remote._PATIENCE_SECONDS", 0.1)
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{own.getsockname()[1]}"
        assert f"no answer from the server {url}: Connection refused" in run("match", "--server", url, stdin=LOG).err
        own.listen()
        assert "timed out" in run("match", "--server", url, stdin=LOG).err


@pytest.mark.parametrize(
    "form", ["127.0.0.1:{}", "ftp://127.0.0.1:{}", "http://127.0.0.1:{}x", "http://127.0.0.1:{}/a b"]
)
def test_a_bad_address_is_refused_before_anything_is_sent(run, impostor, form):
    status, _, err = run("match", "--server", form.format(impostor.server_port), stdin=LOG)
    assert (status, "must look like http://" in err, impostor.requests) == (2, True, [])


def test_a_password_in_the_address_is_not_repeated(run, impostor):
    status, _, err = run("match", "--server", impostor.url.replace("//", "//ada:Zq7v@"), stdin=LOG)
    assert (status, "Zq7v" in err, impostor.requests) == (2, False, [])


def test_a_local_match_does_not_import_the_client():
    code = "import sys, service.cli.match; print({'service.cli.remote', 'urllib.request'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
