"""Misses, feedback and the overview, through a running service."""

import random
import string
from concurrent.futures import ThreadPoolExecutor

import pytest

from ingest.importer import import_mail
from kb.layers import CaseLayers
from kb.store.usage import MOST_MISSES
from tests.service.api.samples import HELD, HELD_CASE, ROUTINE, answer_to, case, eventually, log, mail, metric

SECRET = "Zq7vX2mKp9wLr4"


def traceback(user, host, module):
    return f"""Traceback (most recent call last):
  File "/home/{user}/{module}/run.py", line 3, in <module>
    main()
sitelib.LedgerError: voucher for /home/{user}/{module}/state.db was refused by the turnstile on {host}
"""


def paste(server, text):
    return server.anyone.post("/v1/match", content=text).raise_for_status().json()


def gaps(server, **parameters):
    return server.staff.get("/v1/gaps", params=parameters).raise_for_status().json()["items"]


def say(server, helped=False, **fields):
    return server.anyone.post("/v1/feedback", json={"case": HELD_CASE, "helped": helped} | fields)


@pytest.fixture
def keeping(serve):
    return serve("--keep-misses")


def test_one_fault_from_three_users_is_one_gap_until_a_case_answers_it(keeping):
    for names in (("ada", "wn7.example.org", "fit"), ("bo", "gpu-a.example.net", "sim"), ("cyrus", "node12", "ml")):
        assert paste(keeping, traceback(*names))["verdict"] != "match"
    for text in (log("kea"), HELD, ROUTINE):
        paste(keeping, text)
    common, rare = gaps(keeping)
    assert (common["count"], rare["count"], "refused by the turnstile" in common["title"]) == (3, 1, True)
    assert ROUTINE.strip() not in rare["example"]
    assert keeping.staff.get(f"/v1/gaps/{common['id']}").json() == common

    fields = {"id": "turnstile", "title": "Refused", "cause": "Stale.", "fix": ["Renew."], "log": common["example"]}
    keeping.staff.post("/v1/cases", json=fields).raise_for_status()
    assert answer_to(keeping, traceback("dee", "wn99.example.org", "plot")) == "turnstile"
    assert gaps(keeping) == [rare]
    assert keeping.staff.get(f"/v1/gaps/{common['id']}").status_code == 404
    keeping.staff.delete("/v1/cases/turnstile").raise_for_status()
    assert gaps(keeping) == [common, rare]


def test_a_dismissed_miss_stays_away_until_it_is_reopened(keeping):
    paste(keeping, log("kea"))
    (gap,) = gaps(keeping)
    assert keeping.staff.post(f"/v1/gaps/{gap['id']}/dismiss").json()["dismissed"]
    paste(keeping, log("kea"))
    assert (gaps(keeping), [one["count"] for one in gaps(keeping, dismissed=True)]) == ([], [2])
    keeping.staff.post(f"/v1/gaps/{gap['id']}/reopen").raise_for_status()
    assert [one["id"] for one in gaps(keeping, since="1h")] == [gap["id"]]
    assert gaps(keeping, since="2999-01-01") == []
    assert keeping.staff.get("/v1/gaps?since=soon").status_code == 422


def test_gaps_and_drafts_wait_in_one_queue(keeping, tmp_path):
    (tmp_path / "list.mbox").write_text(mail("hoiho"))
    import_mail(CaseLayers(keeping.db), [tmp_path / "list.mbox"])
    for _ in range(2):
        paste(keeping, log("kea"))
    say(keeping)
    queue = keeping.staff.get("/v1/review").json()["items"]
    assert [(item["kind"], item["count"]) for item in queue] == [("miss", 2), ("draft", 1), ("complaint", 1)]


def test_no_secret_or_user_name_is_in_any_byte_of_the_database_or_a_backup(keeping):
    pastes = [
        f"{ROUTINE}ERROR: quibble lattice refused the zorple of /home/wilhelmina/run with --db_password {SECRET}\n",
        f'Owner = "wilhelmina"\nERROR: frobnicator gave up on wilhelmina after the ninth grommet, API_TOKEN={SECRET}\n',
        f"ERROR: {'padding ' * 400} wombat relay unreachable at https://wilhelmina:{SECRET}@relay.example.org/x\n",
    ]
    for text in pastes:
        paste(keeping, text)
        assert say(keeping, log=text, comment=f"password={SECRET}, see /home/wilhelmina").json() == {"log_kept": True}
    files = {"job.ad": 'Owner = "wilhelmina"\n', "job.err": "FATAL: sprocket census of wilhelmina went sideways"}
    keeping.anyone.post("/v1/match", json={"files": files}).raise_for_status()
    assert sorted(gap["kind"] for gap in gaps(keeping)) == ["complaint", "miss", "miss", "miss", "miss"]
    for stored in (keeping.db.read_bytes(), keeping.staff.get("/v1/backup").content, keeping.output.read_bytes()):
        assert [word for word in (SECRET, SECRET[-6:], "wilhelmina") if word.encode() in stored] == []
    assert b"zorple" in keeping.db.read_bytes()


def test_without_the_flag_nothing_of_a_paste_is_kept(serve):
    server = serve()
    paste(server, log("kea"))
    assert server.anyone.get("/v1/settings").json()["keep_misses"] is False
    figures = server.staff.get("/v1/overview").json()
    assert (figures["kept"], figures["days"][-1]["unknown"], gaps(server), server.db.exists()) == (False, 1, [], False)
    assert say(server, log=log("kea"), comment="No such knob.").json() == {"log_kept": False}
    assert [(gap["comments"], gap["example"]) for gap in gaps(server)] == [(["No such knob."], "")]
    assert b"keaish" not in server.db.read_bytes()


def test_complaints_are_grouped_by_case_stay_text_and_change_no_answer(keeping):
    before = paste(keeping, HELD)
    markup = "<script>'; DROP TABLE feedback; --"
    assert [say(keeping, **fields).status_code for fields in ({}, {"comment": markup}, {"helped": True})] == [201] * 3
    say(keeping, case=None).raise_for_status()
    wrong, caseless = gaps(keeping)
    assert (wrong["case"], wrong["count"], wrong["comments"], caseless["case"]) == (HELD_CASE, 2, [markup], None)
    assert paste(keeping, HELD) == before
    keeping.staff.post(f"/v1/gaps/{wrong['id']}/dismiss").raise_for_status()
    assert gaps(keeping) == [caseless]
    say(keeping)
    assert [gap["count"] for gap in gaps(keeping) if gap["case"]] == [1]


def test_feedback_is_limited_in_size_and_rate(serve):
    server = serve()
    refused = [{"case": "no-such-case"}, {"comment": "x" * 1001}, {"log": "x" * 200_001}, {"helped": "yes"}]
    assert [say(server, **fields).status_code for fields in refused] == [404, 422, 422, 422]
    assert not server.db.exists()
    answers = [say(server, helped=True) for _ in range(27)]
    assert [answer.status_code for answer in answers] == [201] * 26 + [429]
    assert 0 < int(answers[-1].headers["Retry-After"]) <= 60
    elsewhere = {"X-Forwarded-For": "192.0.2.7"}
    assert server.anyone.post("/v1/feedback", json={"case": None, "helped": True}, headers=elsewhere).status_code == 201


def test_the_overview_counts_verdicts_faults_and_feedback_and_outlasts_a_restart(keeping, serve):
    for text in (HELD, HELD, log("kea"), ROUTINE):
        paste(keeping, text)
    for fields in ({"helped": True}, {"comment": "It was the disk."}, {"case": "job-held", "helped": True}):
        say(keeping, **fields).raise_for_status()
    paste(keeping, HELD)
    keeping.process.terminate()
    assert keeping.process.wait(60) == 0
    figures = serve("--keep-misses").staff.get("/v1/overview?days=7").json()
    totals = [sum(day[verdict] for day in figures["days"]) for verdict in ("match", "possible", "unknown", "clean")]
    assert (len(figures["days"]), totals, figures["helped"], figures["not_helped"]) == (7, [3, 0, 1, 1], 2, 1)
    assert [(fault["id"], fault["count"]) for fault in figures["faults"]] == [(HELD_CASE, 3)]
    (wrong,) = figures["wrong"]
    assert (wrong["id"], wrong["helped"], wrong["wrong"], wrong["comments"]) == (HELD_CASE, 1, 1, ["It was the disk."])


def test_a_flood_of_distinct_misses_keeps_within_the_limit_and_spares_the_common_gap(keeping):
    for _ in range(2):
        paste(keeping, log("kea"))
    rng = random.Random(1)
    flood = [log("".join(rng.choices(string.ascii_lowercase, k=9))) for _ in range(MOST_MISSES + 50)]
    with ThreadPoolExecutor(4) as clients:
        assert {answer["verdict"] for answer in clients.map(lambda text: paste(keeping, text), flood)} == {"unknown"}
    listing = eventually(lambda: (page := keeping.staff.get("/v1/gaps").json())["total"] >= MOST_MISSES and page)
    assert (listing["total"], listing["items"][0]["count"]) == (MOST_MISSES, 2)


def test_matching_goes_on_while_misses_cannot_be_stored(keeping):
    keeping.staff.post("/v1/cases", json=case("tui")).raise_for_status()
    with CaseLayers(keeping.db).store.database.writing():  # the service's own writer must wait for this one
        for word in ("kea", "weka", "ruru"):
            assert paste(keeping, log(word))["verdict"] == "unknown"
        assert answer_to(keeping, log("tui")) == "tui"
    assert len(gaps(keeping)) == 3


def test_a_paste_too_large_to_keep_is_answered_and_counted_as_dropped(keeping):
    assert paste(keeping, log("kea") + " " * 2**21)["verdict"] == "unknown"
    assert (gaps(keeping), metric(keeping, "condor_kb_dropped_misses_total")) == ([], 1)


@pytest.mark.parametrize("route", ["/v1/gaps", "/v1/gaps/miss:1", "/v1/review", "/v1/overview", "/v1/me"])
def test_only_staff_may_look(server, route):
    assert server.anyone.get(route).status_code == 401
