import gzip
import json
import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest

from kb import KnowledgeBase
from kb.parsing.decode import MAX_EXCERPT_BYTES
from service.answer import reply
from tests.service.api.samples import BUNDLE, HELD, HELD_CASE, ROUTINE, log, message

AS_CURL = {"Content-Type": "application/x-www-form-urlencoded"}
AS_JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    "request_parts",
    [
        {"content": HELD},
        {"content": HELD, "headers": AS_CURL},
        {"content": gzip.compress(HELD.encode()), "headers": AS_CURL},
        {"content": HELD.replace("\n", "\r\n").encode("utf-16")},
        {"json": {"text": HELD}},
        {"content": json.dumps({"text": HELD}), "headers": AS_CURL},
        {
            "content": json.dumps({"text": HELD}).encode("utf-8-sig"),
            "headers": {"Content-Type": "Application/JSON; x=y"},
        },
    ],
    ids=["bare", "curl", "gzip", "windows", "json", "json-by-curl", "json-with-bom"],
)
def test_every_form_of_body_gets_the_librarys_diagnosis(server, stock, request_parts):
    diagnosis = server.anyone.post("/v1/match", **request_parts).json()
    assert diagnosis == stock.diagnose(HELD).to_dict()
    assert diagnosis["matches"][0]["id"] == HELD_CASE


def test_a_body_that_merely_is_json_is_a_log(server):
    ads = json.dumps([{"ClusterId": 7, "JobStatus": 5, "HoldReason": HELD.split("\n")[1].strip()}], indent=2)
    assert server.anyone.post("/v1/match", content=ads, headers=AS_CURL).json()["matches"][0]["id"] == HELD_CASE


def test_files_are_one_incident_and_keep_their_names(server):
    diagnosis = server.anyone.post("/v1/match", json={"files": {"StarterLog": ROUTINE, "jöb.log": HELD}}).json()
    assert {span["file"] for span in diagnosis["matches"][0]["evidence"]} == {"jöb.log"}


def test_top_comes_from_the_body_or_else_the_query(server):
    text = HELD + "ERROR: Failed to connect to local queue manager\n"

    def count(path, **body):
        return len(server.anyone.post(path, json={"text": text, **body}).json()["matches"])

    assert (count("/v1/match"), count("/v1/match?top=1"), count("/v1/match?top=2", top=1)) == (2, 1, 1)


def test_any_top_is_taken(server):
    assert server.anyone.post("/v1/match", json={"text": log("quoll"), "top": 10**30}).json()["verdict"] == "unknown"


@pytest.mark.parametrize(
    ("body", "headers", "status", "cause"),
    [
        (b"", {}, 422, "the log is empty"),
        (bytes(range(256)) * 9, {}, 422, "binary"),
        (b"\x1f\x8bxx", {}, 422, "damaged gzip"),
        (gzip.compress(b"a" * (MAX_EXCERPT_BYTES + 1), 1), {}, 413, "over 32 MB"),
        (b"ERROR", AS_JSON, 422, "not valid JSON"),
        (b"[" * 100_000, AS_JSON, 422, "not valid JSON"),
        (b'[{"ClusterId": 1}]', AS_JSON, 422, "content type other than JSON's"),
        (b"{}", AS_JSON, 422, "either `text` or `files`"),
        (b'{"txt": "x"}', AS_JSON, 422, "txt: Extra inputs"),
        (b'{"text": 5}', AS_JSON, 422, "text: Input should be a valid string"),
        (b'{"text": "x", "top": 0}', AS_JSON, 422, "top: "),
        (b'{"files": {"a.log": " "}}', AS_JSON, 422, "a.log is empty"),
        (b"--x", {"Content-Type": "multipart/form-data; boundary=x"}, 415, "--data-binary"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_names_its_cause(server, body, headers, status, cause):
    response = server.anyone.post("/v1/match", content=body, headers=headers)
    assert response.status_code == status
    assert cause in response.json()["detail"]


def test_lone_surrogates_are_replaced(server):
    body = json.dumps({"files": {"a\ud800": HELD + "\udfff"}})
    evidence = server.anyone.post("/v1/match", content=body, headers=AS_JSON).json()["matches"][0]["evidence"]
    assert evidence[0]["file"] == "a?"


def raw_status(server, head, chunks=()):
    """The status that comes although the body is never finished."""
    with socket.create_connection(("127.0.0.1", server.anyone.base_url.port), timeout=60) as connection:
        connection.sendall(f"{head}\r\nHost: localhost\r\n\r\n".encode())
        for chunk in chunks:
            connection.sendall(b"%x\r\n%s\r\n" % (len(chunk), chunk))
        return int(connection.recv(100).split()[1])


@pytest.mark.parametrize("path", ["/v1/match", "/v1/preview"])
def test_too_large_a_body_is_refused_before_it_ends(server, path):
    assert raw_status(server, f"POST {path} HTTP/1.1\r\nContent-Length: {MAX_EXCERPT_BYTES + 1}") == 413
    assert raw_status(server, f"POST {path} HTTP/1.1\r\nTransfer-Encoding: chunked", [b"a" * 2**20] * 33) == 413


@pytest.mark.parametrize(("path", "megabytes", "status"), [("/v1/match", 40, 413), ("/v1/import", 20, 401)])
def test_a_client_that_writes_all_before_it_reads_sees_the_refusal(server, path, megabytes, status):
    with closing(HTTPConnection("127.0.0.1", server.anyone.base_url.port)) as connection:
        connection.request("POST", path, b"a" * megabytes * 2**20, {"Connection": "close"})  # as urllib does
        assert connection.getresponse().status == status


def test_a_write_without_the_token_is_refused_before_its_body(server):
    assert raw_status(server, "POST /v1/cases HTTP/1.1\r\nContent-Length: 1000") == 401


def test_the_reply_is_the_commands(server, stock):
    response = server.anyone.post("/v1/reply", content=HELD)
    assert response.headers["content-type"] == "text/plain; charset=utf-8"
    assert response.text == reply(stock.diagnose(HELD))


def test_redacting_hides_the_host_and_keeps_the_diagnosis(server, stock):
    safe = server.anyone.post("/v1/redact", content=HELD).text
    assert "node57" not in safe
    assert stock.diagnose(safe).matches[0].id == HELD_CASE


def test_a_preview_picks_lines_and_stores_nothing(server):
    preview = server.anyone.post("/v1/preview", json={"log": log("quoll")}).json()
    assert preview["signatures"] == [
        {"text": f"ERROR: {message('quoll')}", "distinctive": True, "line": 2, "end_line": 2, "warning": None}
    ]
    assert (preview["diagnosis"]["verdict"], preview["diagnosis"]["matches"][0]["id"]) == ("match", preview["id"])
    assert KnowledgeBase(server.db).diagnose(log("quoll")).verdict == "unknown"


def test_a_preview_flags_weak_signatures_and_duplicates(server):
    preview = server.anyone.post("/v1/preview", json={"log": HELD, "lines": [2], "signatures": ["error"]}).json()
    assert [(each["line"], each["distinctive"]) for each in preview["signatures"]] == [(None, False), (2, True)]
    assert [other["id"] for other in preview["duplicates"]] == [HELD_CASE]


def test_a_paste_is_neither_stored_nor_logged(server):
    for path in ("/v1/match", "/v1/reply", "/v1/redact", "/page/read"):
        server.anyone.post(path, content=log("wombat")).raise_for_status()
    server.anyone.post("/page/answer", json={"files": {"-": log("wombat")}}).raise_for_status()
    server.anyone.post("/v1/match", content=log("wombat"), headers=AS_JSON)
    server.anyone.get("/v1/cases", params={"q": "wombat"})
    assert not server.db.exists()
    assert "wombat" not in server.output.read_text() + server.anyone.get("/metrics").text


def test_a_bundle_gets_the_answer_of_why_and_a_damaged_one_is_refused(server, run):
    answer = server.anyone.post("/v1/match", content=BUNDLE.read_bytes()).json()
    assert answer == json.loads(run("why", BUNDLE, "--json").out)
    assert (answer["verdict"], answer["matches"][0]["jobs"]) == ("match", ["7.0"])
    damaged = server.anyone.post("/v1/match", content=BUNDLE.read_bytes()[:-40])
    assert (damaged.status_code, "is damaged" in damaged.json()["detail"]) == (422, True)


def test_an_empty_or_binary_file_beside_others_is_no_error(server):
    files = {"job.log": HELD, "job.err": "", "core": "\x01\x02" * 50}
    answer = server.anyone.post("/v1/match", json={"files": files}).json()
    assert (answer["verdict"], [unread["file"] for unread in answer["skipped"]]) == ("match", ["core"])
    assert "==> core <==\n(core is binary" in server.anyone.post("/v1/redact", json={"files": files}).text
