import pytest

from ingest.importer import import_mail
from kb.layers import CaseLayers
from kb.review.drafts import Drafts
from tests.service.api.samples import HELD_CASE, answer_to, case, log, mail


@pytest.fixture
def drafted(server, tmp_path):
    """Import a thread about this word, and give its draft's path."""

    def draft(word, **options):
        (tmp_path / "list.mbox").write_text(mail(word, **options))
        import_mail(CaseLayers(server.db), [tmp_path / "list.mbox"])
        return f"/v1/drafts/jobs-die-at-the-{word}-gateway"

    return draft


def test_a_draft_answers_only_once_approved(server, drafted):
    path = drafted("koala")
    listed = server.staff.get("/v1/drafts").json()["items"]
    assert listed == [draft.to_dict() for draft in Drafts(CaseLayers(server.db)).list()]
    assert server.staff.get(path).json() in listed
    assert answer_to(server, log("koala")) is None
    approved = server.staff.post(f"{path}/approve").json()
    assert answer_to(server, log("koala")) == approved["id"] == path.rpartition("/")[2]
    assert server.staff.get(path).json()["state"] == "approved"


def test_a_draft_without_a_fix_needs_an_edit_and_a_stale_decision_is_refused(server, drafted):
    path = drafted("emu", is_solved=False)
    assert "has no fix" in server.staff.post(f"{path}/approve").json()["detail"]
    read = server.staff.get(path)
    seen = {"If-Match": read.headers["etag"]}
    edited = server.staff.put(path, json=read.json() | {"cause": "Dry.", "fix": ["Refill."]}, headers=seen)
    assert server.staff.put(path, json=read.json(), headers=seen).status_code == 412
    assert server.staff.post(f"{path}/approve", headers=seen).status_code == 412
    assert server.staff.post(f"{path}/approve", headers={"If-Match": edited.headers["etag"]}).json()["fix"] == [
        "Refill."
    ]


def test_a_merge_gives_a_case_the_new_wording(server, drafted):
    server.staff.post("/v1/cases", json=case("dingo")).raise_for_status()
    path = drafted("galah")
    assert "name the case" in server.staff.post(f"{path}/merge").json()["detail"]
    server.staff.post(f"{path}/merge", json={"into": "dingo"}).raise_for_status()
    assert answer_to(server, log("galah")) == "dingo"


def test_a_rejection_can_be_taken_back(server, drafted):
    path = drafted("taipan")
    assert server.staff.post(f"{path}/reject").json()["state"] == "rejected"
    assert server.staff.post(f"{path}/approve").status_code == 404
    assert server.staff.post(f"{path}/reopen").json()["state"] == "open"


@pytest.mark.parametrize(("word", "into"), [("quoll", HELD_CASE), ("numbat", "bettong")])
def test_a_merge_into_the_wrong_case_is_pointed_out_and_taken_back(server, drafted, word, into):
    path = drafted(word)
    server.staff.post("/v1/cases", json=case("bettong"))
    server.staff.post("/v1/cases", json=case(word)).raise_for_status()
    before = server.anyone.get(f"/v1/cases/{into}").json()
    merged = server.staff.post(f"{path}/merge", json={"into": into})
    assert merged.links["duplicate"]["url"] == f"/v1/cases/{word}"
    assert [draft["known_case"] for draft in server.staff.get("/v1/drafts?state=merged").json()["items"]].count(into)
    assert server.staff.post(f"{path}/reopen").json()["state"] == "open"
    assert server.anyone.get(f"/v1/cases/{into}").json() == before | {"revision": before["revision"] + 2}
    assert answer_to(server, log(word)) == word
