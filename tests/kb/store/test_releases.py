"""What a released version wrote must open whole for ever."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kb import Case, KnowledgeBase, Source
from kb.curation import Curator
from kb.store.database import Database
from tests.site_cases import LOG, SIGNATURE

FIRST = Path(__file__).parents[2] / "fixtures" / "1.0"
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


def test_once_migrated_it_has_the_schema_of_a_new_database(released, db, tmp_path):
    """This fails when a released step is edited instead of a new one being added."""

    def schema(path):
        with Database(path).writing():
            pass
        with closing(sqlite3.connect(path)) as connection:
            query = "SELECT m.name, c.name, c.type, c.pk FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c"
            return set(connection.execute(query))

    assert schema(db) == schema(tmp_path / "new.db")
