"""Every command against a server: by `--server`, and by CONDOR_KB_SERVER alone."""

import getpass
import json
import socket
import sys

import pytest

from kb import KnowledgeBase
from service.cli.app import app, load_command
from tests.pastes import held
from tests.service.api.samples import case, log, mail, message
from tests.service.conftest import TOKEN, serving

ADD = ("add", "--title", "The gateway is down", "--cause", "It ran dry.", "--fix", "Refill it.", "--log", "-")
DRAFT = "jobs-die-at-the-{}-gateway"


@pytest.fixture(scope="module")
def server(private_home, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server") / "cases.db", "--keep-misses") as running:
        yield running


@pytest.fixture
def remote(run, server, monkeypatch):
    """Run a command with --server and the token."""
    monkeypatch.setenv("CONDOR_KB_TOKEN", TOKEN)
    return lambda *words, stdin="": run(*words, "--server", server.url, stdin=stdin)


@pytest.fixture
def dead_url():
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{own.getsockname()[1]}"


def out(done):
    assert done.status == 0, done.err
    return json.loads(done.out)


def test_every_command_that_takes_a_database_takes_a_server():
    flags = {name: {flag for one in load_command(name).params for flag in one.opts} for name in app.list_commands(None)}
    assert [name for name, taken in flags.items() if "--db" in taken and "--server" not in taken] == ["serve"]


def test_staff_commands_print_and_store_what_they_do_locally(run, remote, server, db, tmp_path, monkeypatch):
    editor = tmp_path / "editor.py"
    editor.write_text(
        "import sys, pathlib; p = pathlib.Path(sys.argv[1]); p.write_text(p.read_text().replace('dry', 'wet'))"
    )
    monkeypatch.setenv("EDITOR", f"{sys.executable} {editor}")
    monkeypatch.delenv("VISUAL", raising=False)
    (tmp_path / "kea.yaml").write_text(json.dumps(case("kea")))
    (tmp_path / "twin.yaml").write_text(json.dumps(case("kea", id="kea-twin")))
    (tmp_path / "list.mbox").write_text(mail("hoiho") + mail("takahe") + mail("kakapo"))
    (tmp_path / "notes.txt").write_text("Not mail.")
    hoiho, takahe, kakapo = map(DRAFT.format, ("hoiho", "takahe", "kakapo"))
    (tmp_path / "job.err").write_text("LedgerError: the quarterly turnstile voucher cannot be reconciled")
    steps = [
        (0, "add", tmp_path / "kea.yaml"),
        (2, "add", tmp_path / "kea.yaml"),
        (0, "add", tmp_path / "twin.yaml"),
        (0, "revise", "kea"),
        (2, "import", tmp_path / "kea.yaml"),
        (0, "import", tmp_path / "kea.yaml", "--replace"),
        (0, "revise", "kea", "--revert", 2),
        (0, "teach", "kea", "--log", tmp_path / "job.err", "--vary", "quarterly"),
        (0, "teach", "kea", "--log", tmp_path / "job.err"),
        (2, "teach", "kea", "--log", tmp_path / "job.err", "--vary", "absent"),
        (0, "advise", "kea", "Ask the desk."),
        (2, "retire", "kea", "--revision", 1),
        (0, "retire", "kea"),
        (0, "list", "--retired"),
        (0, "restore", "kea", "--json"),
        (0, "show", "kea"),
        (2, "show", "no-such-case"),
        (2, "retire", "no such?case"),
        (0, "search", "keaish"),
        (0, "ingest", tmp_path / "list.mbox", tmp_path / "notes.txt"),
        (0, "drafts"),
        (0, "edit", hoiho),
        (0, "drafts", hoiho, "--json"),
        (0, "approve", hoiho),
        (2, "edit", hoiho),
        (0, "merge", takahe, "kea"),
        (0, "reject", kakapo),
        (0, "reject", kakapo, "--undo", "--json"),
    ]
    for status, *words in steps:
        local = run(*words)
        assert (local.status, remote(*words)) == (status, local), words
    history = out(remote("history", "kea", "--json"))
    assert [(row["action"], row["entry"]) for row in history] == [
        (row["action"], row["entry"]) for row in out(run("history", "kea", "--json"))
    ]
    assert "+ advice: Ask the desk." in remote("history", "kea").out


def test_export_and_backup_fetch_the_servers_data(remote, server, db, tmp_path):
    added = out(remote(*ADD, "--id", "weka", "--json", stdin=log("weka")))
    assert out(remote("export", tmp_path / "out", "--json"))["cases"] >= 1
    assert remote("backup", tmp_path / "copy.db").status == 0
    for knowledge in (KnowledgeBase(db, [tmp_path / "out"]), KnowledgeBase(tmp_path / "copy.db")):
        assert list(knowledge.case("weka").signatures) == added["signatures"]
    assert not db.exists()


def test_what_match_names_can_be_shown_searched_for_and_found(run, server, tmp_path, monkeypatch):
    server.staff.post("/v1/cases", json=case("ruru")).raise_for_status()
    monkeypatch.setenv("CONDOR_KB_SERVER", server.url)
    assert out(run("match", "--json", stdin=log("ruru")))["matches"][0]["id"] == "ruru"
    assert out(run("show", "ruru", "--json")) == server.anyone.get("/v1/cases/ruru").json()
    assert out(run("search", "ruruish", "--json"))[0]["id"] == "ruru"
    assert out(run("scan", "--json", stdin=log("ruru")))["groups"][0]["case"] == "ruru"
    (tmp_path / "job.log").write_text(held(message("ruru"), "Code 21 Subcode 0"))
    assert out(run("why", tmp_path / "job.log", "--json"))["matches"][0]["id"] == "ruru"
    assert "ruru: kept" in run("explain", stdin=log("ruru")).out
    assert run("show", "ruru", "--server", "").status == 2


@pytest.mark.parametrize("token", ["", TOKEN], ids=["no token", "token"])
def test_a_script_with_a_database_keeps_to_it_and_is_told_so(run, server, db, dead_url, monkeypatch, token):
    monkeypatch.setenv("CONDOR_KB_TOKEN", token)
    for url, word in ((server.url, "pukeko"), (dead_url, "kereru")):
        monkeypatch.setenv("CONDOR_KB_SERVER", url)
        added = run(*ADD, "--id", word, "--json", stdin=log(word))
        assert (out(added)["id"], str(db) in added.err, "CONDOR_KB_SERVER" in added.err) == (word, True, True)
        assert run("advise", "job-held", word).status == 0
        shown = run("show", "job-held", "--json")
        assert (out(shown)["advice"], "only this machine's cases" in shown.err) == (word, url == dead_url)
        assert out(run("scan", "--json", stdin=log(word)))["groups"][0]["case"] == word
    assert server.anyone.get("/v1/cases/pukeko").status_code == 404
    assert run("retire", "pukeko", "--db", db).err == run("--db", db, "restore", "pukeko").err == ""


def test_staff_with_a_token_and_no_database_write_to_the_server(run, server, tmp_path, monkeypatch):
    monkeypatch.delenv("CONDOR_KB_DB")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("CONDOR_KB_SERVER", server.url)
    monkeypatch.setenv("CONDOR_KB_TOKEN", TOKEN)
    added = run(*ADD, "--id", "tui", stdin=log("tui"))
    assert (added.status, "uses the server" in added.err, list(tmp_path.iterdir())) == (0, True, [])
    assert server.anyone.get("/v1/cases/tui").status_code == 200


def test_a_named_token_signs_every_change_until_it_is_revoked(run, remote, server, tmp_path, monkeypatch):
    made = out(run("token", "add", "ada", "--json", "--db", server.db))
    assert (made["name"], made["token"].encode() in server.db.read_bytes()) == ("ada", False)
    assert [row["name"] for row in out(run("token", "list", "--json", "--db", server.db))] == ["ada"]
    assert [run("token", "add", name, "--db", server.db).status for name in ("ada", "a b", "")] == [2, 2, 2]

    monkeypatch.setenv("CONDOR_KB_TOKEN", made["token"])
    remote(*ADD, "--id", "moa", stdin=log("moa"))  # in a worker process
    remote("retire", "moa")  # on a thread
    server.staff.post("/v1/cases/moa/restore")
    run("advise", "moa", "Ask.", "--db", server.db)
    authors = [row["by"] for row in out(remote("history", "moa", "--json"))]
    assert authors == ["ada", "ada", "shared token", getpass.getuser()]

    assert [run("token", "revoke", "ada", "--db", server.db).status for _ in range(2)] == [0, 2]
    refused = remote("retire", "moa")
    assert (refused.status, "the token is wrong; check CONDOR_KB_TOKEN" in refused.err) == (2, True)
    monkeypatch.delenv("CONDOR_KB_TOKEN")
    assert "set CONDOR_KB_TOKEN" in remote("retire", "moa").err


def test_a_gap_is_listed_dismissed_and_made_a_case_from_the_command_line(run, remote, server):
    for word in ("kiwi", "kiwi", "kaka"):
        assert remote("match", stdin=log(word)).status == 1
    kiwi, kaka = out(remote("gaps", "--since", "1h", "--json"))
    assert (kiwi["count"], out(run("gaps", "--json", "--db", server.db))) == (2, [kiwi, kaka])
    assert kiwi["title"] in remote("gaps").out
    assert remote("reject", kaka["id"]).status == 0
    assert [gap["id"] for gap in out(remote("gaps", "--dismissed", "--json"))] == [kaka["id"]]
    assert remote(*ADD, stdin=remote("gaps", kiwi["id"]).out).status == 0
    assert (remote("gaps").out, remote("match", stdin=log("kiwi")).status) == ("", 0)
