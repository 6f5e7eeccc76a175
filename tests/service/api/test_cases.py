import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from kb import KnowledgeBase
from kb.model.case import parse_case
from tests.service.api.samples import HELD, HELD_CASE, ROUTINE, answer_to, case, log, message
from tests.service.conftest import TOKEN


def add(server, word, **fields):
    return server.staff.post("/v1/cases", json=case(word, **fields)).raise_for_status().json()


@pytest.mark.parametrize("header", [None, "Bearer wrong", "Bearer", f"Basic {TOKEN}", b"Bearer \xff"])
def test_only_reading_cases_and_pastes_is_open(server, header):
    open_routes = set()
    for path, methods in server.anyone.get("/openapi.json").json()["paths"].items():
        for method, operation in methods.items():
            headers = {"Authorization": header} if header else {}
            response = server.anyone.request(method, path.replace("{id}", HELD_CASE), headers=headers)
            assert (response.status_code == 401) == ("security" in operation)
            if response.status_code != 401:
                open_routes.add(f"{method} {path}")
    assert open_routes == {
        *(f"post /v1/{name}" for name in ("match", "reply", "redact", "preview", "feedback")),
        *(f"get {path}" for path in ("/v1/cases", "/v1/cases/{id}", "/v1/settings", "/healthz", "/metrics")),
    }


def test_a_case_from_a_log_answers_at_once(server):
    assert answer_to(server, log("numbat")) is None
    body = {"title": "Numbat is down", "log": log("numbat"), "cause": "It ran dry.", "fix": ["Refill it."]}
    response = server.staff.post("/v1/cases", content=json.dumps(body))  # with no content type, as curl users do
    assert (response.status_code, response.headers["etag"]) == (201, '"1"')
    assert (response.json()["signatures"], response.json()["basis"]) == ([f"ERROR: {message('numbat')}"], "reported")
    assert server.anyone.get(response.headers["location"]).json() == response.json()
    assert answer_to(server, log("numbat")) == "numbat-is-down"


def test_a_case_from_another_process_answers_at_once(server):
    KnowledgeBase(server.db).add(parse_case(case("dunnart")))
    assert answer_to(server, log("dunnart")) == "dunnart"


def test_a_taken_id_is_a_conflict_unless_it_came_from_the_title(server):
    add(server, "bilby")
    assert server.staff.post("/v1/cases", json=case("bilby")).status_code == 409
    without_id = {name: value for name, value in case("bilby", title="Bilby").items() if name != "id"}
    response = server.staff.post("/v1/cases", json=without_id)
    assert response.json()["id"] == "bilby-2"
    assert response.links["duplicate"]["url"] == "/v1/cases/bilby"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (case("x", fix="Refill it."), "fix: expected a list"),
        (case("x", colour="red"), "'colour' is not a field"),
        (case("x", signatures=["error"]), "nothing distinctive"),
        ({"title": "T", "cause": "C", "fix": ["F"], "log": ROUTINE}, "nothing distinctive"),
        ({"title": "T", "cause": "C", "fix": ["F"], "log": 5}, "log: expected text"),
        ([], "body: Input should be a valid dictionary"),
    ],
)
def test_a_bad_case_names_its_fault(server, body, cause):
    response = server.staff.post("/v1/cases", json=body)
    assert response.status_code == 422
    assert cause in response.json()["detail"]


def test_pages_add_up_to_the_whole_list(server):
    ids = [each.id for each in KnowledgeBase(server.db).cases()]
    pages = [
        server.anyone.get("/v1/cases", params={"limit": 200, "offset": at}).json() for at in range(0, len(ids), 200)
    ]
    assert [item["id"] for page in pages for item in page["items"]] == ids
    assert {page["total"] for page in pages} == {len(ids)}
    assert server.anyone.get("/v1/cases?limit=-1").json()["detail"].startswith("limit: ")


def test_search_takes_words_as_text_and_can_be_narrowed(server):
    add(server, "potoroo", area="burrow")

    def found(**query):
        return [item["id"] for item in server.anyone.get("/v1/cases", params=query).json()["items"]]

    assert found(q="\"potoroo* ('gateway%") == found(area="burrow") == ["potoroo"]
    assert found(q="potoroo", layer="stock") == found(q="potoroo", retired=True) == []


def test_a_revision_needs_the_current_etag(server):
    stored = add(server, "quokka")

    def revise(etag, **fields):
        headers = {"If-Match": etag} if etag else {}
        return server.staff.put("/v1/cases/quokka", json=stored | fields, headers=headers)

    assert revise(None, title="None").status_code == 428
    assert revise('"1"', title="Second").headers["etag"] == '"2"'
    assert [revise(etag, title="Stale").status_code for etag in ('"1"', '"nonsense"')] == [412, 412]
    assert revise('"2"', id="other").status_code == 422
    assert server.anyone.get("/v1/cases/quokka").json()["title"] == "Second"
    assert [revise(etag, title=etag).json()["revision"] for etag in ('W/"2"', "3", "*")] == [3, 4, 5]


def test_of_simultaneous_revisions_exactly_one_wins(server):
    stored = add(server, "wallaby")

    def revise(number):
        return server.staff.put("/v1/cases/wallaby", json=stored | {"title": f"T{number}"}, headers={"If-Match": '"1"'})

    with ThreadPoolExecutor(8) as threads:
        statuses = [response.status_code for response in threads.map(revise, range(8))]
    assert sorted(statuses) == [200] + [412] * 7
    assert server.anyone.get("/v1/cases/wallaby").json()["title"] == f"T{statuses.index(200)}"


def test_retire_restore_revert_and_their_history(server):
    stored = add(server, "echidna")
    assert server.staff.delete("/v1/cases/echidna", headers={"If-Match": '"7"'}).status_code == 412
    assert server.staff.delete("/v1/cases/echidna").json()["retired"] is True
    assert answer_to(server, log("echidna")) is None
    assert server.staff.post("/v1/cases/echidna/restore").json()["retired"] is False
    assert answer_to(server, log("echidna")) == "echidna"
    server.staff.put("/v1/cases/echidna", json=stored | {"title": "Other"}, headers={"If-Match": "*"})
    assert server.staff.post("/v1/cases/echidna/revert", json={"to": 1}).json()["title"] == stored["title"]
    history = server.staff.get("/v1/cases/echidna/history").json()["items"]
    assert [past["action"] for past in history] == ["added", "retired", "restored", "revised", "reverted"]
    assert re.search(r"DELETE '/v1/cases/echidna' by 127.0.0.1", server.output.read_text())


def test_advice_is_filled_in_and_leaves_the_stock_case_stock(server):
    advised = server.staff.put(f"/v1/cases/{HELD_CASE}/advice", json={"advice": "Tell us about {job}."}).json()
    assert advised["layer"] == "stock"
    assert server.anyone.post("/v1/match", content=HELD).json()["matches"][0]["advice"] == "Tell us about 4711.0."
    assert server.staff.put(f"/v1/cases/{HELD_CASE}/advice", json={"advice": None}).json()["advice"] is None


@pytest.mark.parametrize("route", ["GET ", "PUT ", "DELETE ", "POST /restore", "GET /history"])
def test_an_unknown_id_is_not_found(server, route):
    method, tail = route.split(" ")
    response = server.staff.request(method, f"/v1/cases/no-such{tail}", json={}, headers={"If-Match": "*"})
    assert (response.status_code, response.json()) == (404, {"detail": "no case has the id 'no-such'"})


def test_blank_parameters_mean_the_defaults(server):
    page = server.anyone.get("/v1/cases?q=&area=&layer=&retired=&limit=&offset=").json()
    assert page == server.anyone.get("/v1/cases").json()
    assert len(page["items"]) == 50


def test_an_author_is_told_what_was_removed_and_may_send_the_answer_back(server):
    added = server.staff.post("/v1/cases", json=case("pademelon", fix=["Set password=Tr0ub4dor3x"])).json()
    assert added["removed"] == ["Removed a secret from the fix: Set password=[removed]"]
    revised = server.staff.put("/v1/cases/pademelon", json=added | {"title": "Other"}, headers={"If-Match": "*"})
    assert revised.json() == server.anyone.get("/v1/cases/pademelon").json()


def test_a_title_in_another_script_gives_an_id_of_its_words(server):
    fields = case("wallaroo", title="Лицензия истекла")
    del fields["id"]
    assert server.staff.post("/v1/cases", json=fields).json()["id"] == "litsenziya-istekla"


def test_a_case_is_taught_by_a_log_or_by_signatures(server):
    def teach(**lesson):
        return server.staff.post("/v1/cases/bettong/teach", json=lesson)

    add(server, "bettong")
    taught = teach(log="LedgerError: the quarterly turnstile voucher is void", vary=["quarterly"]).json()
    assert taught["signatures"][-1] == "LedgerError: the ... turnstile voucher is void"
    [warning] = teach(signatures=["Starting a VANILLA universe job with ID: 1.0"]).json()["warnings"]
    assert warning.startswith("Healthy logs would match")
    assert [teach(**lesson).status_code for lesson in ({}, {"signatures": ["error"]})] == [422, 422]
