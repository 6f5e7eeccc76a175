"""A full disk, a read-only folder and files that are not our database: one clear line, and nothing lost."""

import ctypes
import os
import resource
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from kb import KnowledgeBase
from kb.curation import Curator
from kb.errors import StorageError
from kb.store import migrations
from kb.store.backup import backup
from kb.store.database import Database
from kb.store.exchange import write_entries
from tests.site_cases import FIELDS, LOG, voucher

LARGE = voucher(id="large", fix=["step " * 3000] * 20)
_PR_CAPBSET_DROP, _CAP_DAC_OVERRIDE, _CAP_DAC_READ_SEARCH = 24, 1, 2


@pytest.fixture
def stored(knowledge):
    return knowledge.add(voucher())


@contextmanager
def no_file_beyond(size):
    """The kernel refuses the writes, as it does on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.mark.parametrize("room", [0, 0.1, 1, 2], ids="{} of the file".format)
def test_a_full_disk_changes_nothing_and_the_write_works_once_there_is_room(knowledge, db, stored, room):
    before = db.read_bytes()
    with no_file_beyond(int(len(before) * room)), pytest.raises(StorageError, match=r"full\. Nothing was changed"):
        knowledge.add(LARGE)
    assert KnowledgeBase(db).case(stored.id) == stored
    assert db.read_bytes() == before
    assert knowledge.add(LARGE).fix == LARGE.fix


def test_a_full_disk_on_the_first_run(knowledge, db):
    with no_file_beyond(5000), pytest.raises(StorageError, match="full"):
        knowledge.add(voucher())
    assert KnowledgeBase(db).add(voucher()).revision == 1


def test_sqlites_own_report_of_a_full_disk(db, stored):
    before = db.read_bytes()
    with pytest.raises(StorageError, match="the disk or quota is full"), Database(db).writing() as transaction:
        transaction.execute("PRAGMA max_page_count = 1")
        transaction.execute("UPDATE entries SET body = zeroblob(100000)")
    assert db.read_bytes() == before


def test_a_full_disk_leaves_the_earlier_backup_and_export(knowledge, db, stored, tmp_path):
    folder, curator = tmp_path / "safe", Curator(knowledge._layers)
    write_entries(curator.stored_entries(), folder, overwrite=True)
    backup(Database(db), folder / "copy.db")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    curator.revise(voucher(fix=LARGE.fix), 1)
    with no_file_beyond(100_000):
        with pytest.raises(StorageError, match=r"cannot write the backup .* full"):
            backup(Database(db), folder / "copy.db")
        with pytest.raises(StorageError, match="cannot export"):
            write_entries(curator.stored_entries(), folder, overwrite=True)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def foreign(path):
    path.unlink()
    execute(path, "CREATE TABLE recipes (name)")


SPOILERS = {
    "text": (lambda path: path.write_text("Notes, not a database.\n" * 50), "is damaged or not a database"),
    "cut short": (lambda path: os.truncate(path, 6000), "is damaged"),
    "overwritten": (lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(90_000, b"\xff")), "is damaged"),
    "foreign": (foreign, "belongs to another program"),
    "later": (lambda path: execute(path, f"PRAGMA user_version = {migrations.VERSION + 1}"), "from a later condor-kb"),
}


@pytest.mark.parametrize(("spoil", "cause"), SPOILERS.values(), ids=SPOILERS)
def test_a_file_that_cannot_be_used_is_named_and_left_as_it_is(run, db, stored, tmp_path, spoil, cause):
    spoil(db)
    before = db.read_bytes()
    for command in (["match"], ["retire", stored.id], ["export", tmp_path / "out"], ["backup", tmp_path / "copy.db"]):
        status, out, err = run(*command, stdin=LOG)
        assert (status, out, err.count("\n")) == (2, "", 1), command
        assert str(db) in err
        assert cause in err
    assert db.read_bytes() == before
    assert list(tmp_path.iterdir()) == [db]


@pytest.mark.parametrize("body", ["'{cut'", "'[]'", "'{\"id\": 7}'", "NULL"])
@pytest.mark.parametrize("table", ["entries", "history"])
def test_a_damaged_row(run, db, stored, table, body):
    execute(db, f"UPDATE {table} SET body = {body}")
    status, _, err = run("history", stored.id)
    assert (status, err.startswith(f"condor-kb: the database {db} is damaged")) == (2, True)


def test_a_folder_in_the_place_of_the_database(run, tmp_path):
    status, _, err = run("match", "--db", tmp_path, stdin=LOG)
    assert (status, "cannot be opened" in err) == (2, True)


def test_a_failed_migration_leaves_the_old_format_and_a_good_one_runs_on_a_write(db, stored, monkeypatch):
    before, steps = db.read_bytes(), migrations._STEPS
    monkeypatch.setattr(migrations, "VERSION", len(steps) + 2)
    make, fail = (lambda database: database.execute("CREATE TABLE later (a)")), (lambda database: database.execute("?"))
    monkeypatch.setattr(migrations, "_STEPS", (*steps, make, fail))
    with pytest.raises(StorageError):
        KnowledgeBase(db).add(LARGE)
    assert db.read_bytes() == before
    monkeypatch.setattr(migrations, "_STEPS", (*steps, make, lambda _: None))
    KnowledgeBase(db).add(LARGE)
    assert KnowledgeBase(db).case(stored.id) == stored
    execute(db, "SELECT a FROM later")


def bound_by_permissions(*arguments, **environment):
    """Run Python in a process that file permissions bind, even where the tests run as root."""

    def give_up_overriding():
        if os.geteuid() == 0:
            for capability in (_CAP_DAC_OVERRIDE, _CAP_DAC_READ_SEARCH):
                ctypes.CDLL(None).prctl(_PR_CAPBSET_DROP, capability, 0, 0, 0)

    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        input=LOG,
        text=True,
        capture_output=True,
        preexec_fn=give_up_overriding,
        cwd=Path(__file__).parents[3],
        env=os.environ | environment,
    )


@pytest.fixture
def read_only(db, stored):
    db.parent.chmod(0o555)
    if bound_by_permissions("-c", "import os, sys; os.mkdir(sys.argv[1])", db.parent / "probe").returncode == 0:
        pytest.skip("file permissions do not bind this user")
    yield db.parent
    db.parent.chmod(0o755)


@pytest.mark.parametrize("file_mode", [0o644, 0o444], ids=oct)
def test_a_read_only_folder_answers_and_refuses_writes(read_only, db, file_mode):
    db.chmod(file_mode)
    before = db.read_bytes()
    matched = bound_by_permissions("-m", "service", "match")
    assert (matched.returncode, FIELDS["title"] in matched.stdout) == (0, True)
    refused = bound_by_permissions("-m", "service", "retire", FIELDS["id"])
    assert (refused.returncode, refused.stderr) == (2, f"condor-kb: the database {db} is read-only, or its folder is\n")
    assert (db.read_bytes(), list(read_only.iterdir())) == (before, [db])


@pytest.mark.parametrize("file_mode", [0o644, 0o444], ids=oct)
def test_a_killed_writers_journal_does_not_stop_a_user_who_may_only_read(read_only, db, file_mode):
    read_only.chmod(0o755)
    KnowledgeBase(db).add(LARGE)
    killed = bound_by_permissions("-c", f"from tests.kb.store import writer; writer.die_in_mid_write({str(db)!r})")
    files = sorted(read_only.iterdir())
    assert (killed.returncode, [file.name for file in files]) == (-9, ["cases.db", "cases.db-journal"])
    for file in files:
        file.chmod(file_mode)
    read_only.chmod(0o555)
    matched = bound_by_permissions("-m", "service", "match")
    assert (matched.returncode, FIELDS["title"] in matched.stdout) == (0, True), matched.stderr
    without_room = (
        "import resource, runpy; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)); runpy.run_module('service')"
    )
    refused = bound_by_permissions("-c", without_room, "match")
    assert (refused.returncode, "a writer that was killed" in refused.stderr) == (2, True), refused.stderr


def test_a_closed_folder_is_an_error_but_a_closed_home_is_not(read_only):
    read_only.chmod(0)
    refused = bound_by_permissions("-m", "service", "match")
    assert (refused.returncode, "Permission denied" in refused.stderr) == (2, True)
    answered = bound_by_permissions("-m", "service", "match", HOME=str(read_only))
    assert (answered.returncode, answered.stderr) == (1, "")
