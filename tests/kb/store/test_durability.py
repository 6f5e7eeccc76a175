import multiprocessing
import random
import signal
import sqlite3
import time
from contextlib import closing, suppress
from multiprocessing.connection import wait

import pytest

from kb.store.backup import backup
from kb.store.database import Database
from kb.store.entries import EntryStore
from tests.kb.store import writer

WRITERS = 8
KILLS = 40


@pytest.fixture
def processes():
    """Forked from a process that has done the imports, so that each starts at once. None outlives its test."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["sqlite_utils", writer.__name__])
    yield context
    for process in multiprocessing.active_children():
        process.kill()
        process.join()


def whole_cases(path):
    """The ids of the cases, once the database has proved sound and no write is there by half."""
    store = EntryStore(Database(path))
    entries = {entry.id: entry for entry in store.entries(list(store.stamps()))}
    counter = entries.pop(writer.COUNTER)
    assert int(counter.advice) == counter.revision == sum(not case_id.startswith("added") for case_id in entries)
    assert all(entry.case == writer.case_of(case_id) for case_id, entry in entries.items())
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert connection.execute("SELECT count(*) FROM history").fetchone() == (len(entries) + counter.revision,)
    return set(entries)


class Writers:
    def __init__(self, processes, path):
        self.processes, self.path = processes, path
        self.running, self.acknowledged, self.started = {}, set(), 0

    def start(self):
        receiver, sender = self.processes.Pipe(duplex=False)
        work = writer.keep_adding if self.started % 4 == 3 else writer.keep_writing
        self.running[receiver] = self.processes.Process(target=work, args=(self.path, f"w{self.started}", sender))
        self.running[receiver].start()
        sender.close()
        self.started += 1

    def next_to_write(self):
        for receiver in self.running:
            while receiver.poll():
                self.acknowledged.add(receiver.recv())
        ready = wait(self.running, 60)
        assert ready, "no writer makes progress"
        return ready[0]

    def kill(self, receiver):
        process = self.running.pop(receiver)
        process.kill()
        process.join()
        assert process.exitcode == -signal.SIGKILL, "it failed by itself"
        with receiver, suppress(EOFError):
            while True:
                self.acknowledged.add(receiver.recv())


def test_every_acknowledged_write_survives_kill_9_among_eight_writers(processes, db, stock):
    chance, writers = random.Random(6), Writers(processes, db)
    for _ in range(WRITERS):
        writers.start()
    for _ in range(KILLS):
        # Most writers are waiting for the lock, so half of the kills go to the one that is likely to hold it.
        busy = writers.next_to_write()
        time.sleep(chance.uniform(0, 0.05))
        writers.kill(busy if chance.random() < 0.5 else chance.choice(list(writers.running)))
        writers.start()
    while not any(case_id.startswith("added") for case_id in writers.acknowledged):
        writers.next_to_write()
    for receiver in list(writers.running):
        writers.kill(receiver)
    stored = whole_cases(db)
    assert len(writers.acknowledged) >= KILLS
    assert writers.acknowledged <= stored
    assert len(stored - writers.acknowledged) <= writers.started


def test_a_reader_undoes_what_a_killed_writer_left(processes, db):
    before = {f"before-{number}" for number in range(10)}
    for case_id in before:
        writer.write(db, case_id)
    sound = db.read_bytes()
    process = processes.Process(target=writer.die_in_mid_write, args=(db,))
    process.start()
    process.join()
    assert db.read_bytes() != sound
    assert whole_cases(db) == before


def test_first_runs_that_race_to_make_the_database_all_succeed(processes, tmp_path):
    paths = [tmp_path / f"new-{number}" / "cases.db" for number in range(5)]
    names, barrier = [f"w{number}" for number in range(WRITERS)], processes.Barrier(WRITERS)
    racers = [processes.Process(target=writer.write_each_together, args=(paths, name, barrier)) for name in names]
    for racer in racers:
        racer.start()
    for racer in racers:
        racer.join()
    assert [racer.exitcode for racer in racers] == [0] * WRITERS
    assert [whole_cases(path) for path in paths] == [set(names)] * len(paths)


def test_a_backup_among_writers_is_whole_and_holds_all_that_came_before(processes, db, tmp_path):
    writers = Writers(processes, db)
    for _ in range(2):
        writers.start()
    for _ in range(3):
        writers.acknowledged.add(writers.next_to_write().recv())
        backup(Database(db), tmp_path / "copy.db")
        assert writers.acknowledged <= whole_cases(tmp_path / "copy.db")
