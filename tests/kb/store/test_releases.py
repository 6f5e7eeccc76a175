"""What a released version wrote must open whole for ever."""

import itertools
import json
import multiprocessing
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from kb import Case, KnowledgeBase, Source
from kb.curation import Curator
from kb.store.author import acting_as
from kb.store.database import Database
from kb.store.tokens import TokenStore
from kb.store.usage import UsageStore
from tests.kb.store import writer
from tests.site_cases import LOG, SIGNATURE

FIRST = Path(__file__).parents[2] / "fixtures" / "1.0"
SECOND = FIRST.with_name("1.1")
DRAFT = "jobs-held-with-a-sundial-error"
ADDED = Case(
    id="voucher-rejected",
    title="The ledger rejected a voucher",
    area="ledger",
    actor="admin",
    basis="inferred",
    general=True,
    cause="The epoch is stale. Café, 8.10.",
    fix=("Renew the voucher on {host}.", "Run `condor_release {job}`."),
    signatures=(SIGNATURE,),
    relayed_signatures=("turnstile daemon: voucher ledger epoch drifted\nreconciliation abandoned by quorum",),
    explains=("job-held",),
    versions="8.10",
    platforms=("linux", "macos"),
    sources=(Source("Made-up ticket", "https://tickets.example.org/1"), Source("Made-up notes")),
)


@pytest.fixture
def released(db):
    shutil.copyfile(FIRST / "cases.db", db)
    return KnowledgeBase(db)


def assert_whole(knowledge):
    assert knowledge.case(ADDED.id).content() == ADDED
    assert knowledge.diagnose(LOG).matches[0].id == ADDED.id
    assert knowledge.case("abacus-overflowed").fix == ("Recount beads.",)
    advised = knowledge.case("output-file-missing")
    assert (advised.advice, advised.layer) == ("Ask the made-up desk first.", "stock")
    assert knowledge.case("input-file-missing").retired


def test_the_database_holds_its_cases_and_their_history_and_takes_more(released):
    assert_whole(released)
    curator = Curator(released._layers)
    history = [(past.action, past.entry["fix"]) for past in curator.history("abacus-overflowed")]
    assert history == [("added", ["Remove beads."]), ("revised", ["Recount beads."])]
    assert curator.revert("abacus-overflowed", 1, 2).revision == 3


def test_its_draft_is_there_is_not_made_twice_and_can_be_approved(run, released):
    assert json.loads(run("ingest", FIRST / "mail.mbox", "--json").out)["drafts"] == 0
    (draft,) = json.loads(run("drafts", "--json").out)
    assert (draft["id"], draft["resolution"], len(draft["conversation"])) == (DRAFT, "confirmed", 3)
    assert run("approve", DRAFT).status == 0
    assert released.case(DRAFT).signatures == ("sundial calibration failed: gnomon shadow unreadable at meridian",)


def test_its_export_works_as_a_site_folder_and_as_an_import(run, db):
    assert_whole(KnowledgeBase(db, [FIRST / "cases"]))
    assert run("import", FIRST / "cases").status == 0
    assert_whole(KnowledgeBase(db))


def pragma(path, name):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(f"PRAGMA {name}").fetchone()[0]


def test_reading_leaves_format_1_as_it_is_and_the_first_write_migrates_it(run, released, db):
    for command in (["match"], ["history", ADDED.id], ["drafts"], ["gaps"], ["token", "list"]):
        assert run(*command, stdin=LOG).status == 0, command
    assert db.read_bytes() == (FIRST / "cases.db").read_bytes()
    with acting_as("ada"):
        assert run("advise", "abacus-overflowed", "Count again.").status == 0
    history = json.loads(run("history", "abacus-overflowed", "--json").out)
    assert (pragma(db, "user_version"), [row["by"] for row in history]) == (2, [None, None, "ada"])
    assert_whole(released)


def test_a_migration_that_is_killed_at_any_point_loses_nothing(released, db):
    half_written = 0
    for statements in itertools.count(step=3):
        process = multiprocessing.get_context("fork").Process(target=writer.die_in_migration, args=(db, statements))
        process.start()
        process.join()
        half_written += process.exitcode != 0 and db.read_bytes() != (FIRST / "cases.db").read_bytes()
        assert_whole(KnowledgeBase(db))
        assert (pragma(db, "user_version"), pragma(db, "integrity_check")) == (1 if process.exitcode else 2, "ok")
        if process.exitcode == 0:
            break
        assert process.exitcode == -9
    assert half_written


def test_what_format_1_deleted_leaves_the_file_and_its_backups(run, released, db, tmp_path):
    with closing(sqlite3.connect(db)) as connection:
        connection.executescript(
            f"PRAGMA secure_delete = OFF; INSERT INTO mail (key, body) VALUES ('x', '{'picnic ' * 20_000}');"
            " DELETE FROM mail WHERE key = 'x'"
        )
    assert run("backup", tmp_path / "copy.db").status == 0
    assert (b"picnic" in db.read_bytes(), b"picnic" in (tmp_path / "copy.db").read_bytes()) == (True, False)
    assert run("retire", ADDED.id).status == 0
    assert b"picnic" not in db.read_bytes()


def test_format_2_holds_its_authors_tokens_gaps_and_counts(run, db, monkeypatch):
    shutil.copyfile(SECOND / "cases.db", db)
    assert_whole(KnowledgeBase(db))
    history = json.loads(run("history", "abacus-overflowed", "--json").out)
    assert [row["by"] for row in history] == [None, None, "ada"]
    assert TokenStore(Database(db)).holder("ckb_made-up-fixture-token") == "ada"

    written = datetime.fromisoformat(history[-1]["at"]).timestamp()
    monkeypatch.setattr(time, "time", lambda: written)  # or all would have expired by now
    miss, complaint = json.loads(run("gaps", "--json").out)
    assert (miss["count"], "refused the zorple" in miss["example"]) == (2, True)
    assert (complaint["case"], complaint["comments"]) == (ADDED.id, ["It was the clock."])
    assert len(json.loads(run("gaps", "--dismissed", "--json").out)) == 1
    assert UsageStore(Database(db)).answers().total() == 4


@pytest.mark.parametrize("release", [FIRST, SECOND], ids=lambda folder: folder.name)
def test_once_migrated_it_has_the_schema_of_a_new_database(release, db, tmp_path):
    """This fails when a released step is edited instead of a new one being added."""
    shutil.copyfile(release / "cases.db", db)

    def schema(path):
        with Database(path).writing():
            pass
        with closing(sqlite3.connect(path)) as connection:
            query = "SELECT m.name, c.name, c.type, c.pk FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c"
            return set(connection.execute(query))

    assert schema(db) == schema(tmp_path / "new.db")
