"""What the writing processes of the durability tests do.

Each write stores a case of its own and counts itself in a shared entry, so a lost or half-made write shows.
"""

import itertools
import os
import signal
import time
from dataclasses import replace
from pathlib import Path

from kb.curation import Curator
from kb.layers import CaseLayers
from kb.model.case import Entry
from kb.store import migrations
from kb.store.database import Database
from kb.store.entries import EntryStore
from tests.site_cases import voucher

COUNTER = "counter"


def case_of(case_id):
    return voucher(id=case_id, cause=f"{case_id} " * 500)  # several pages


def write(path, case_id):
    store = EntryStore(Database(path))
    with store.database.writing() as transaction:
        store.put(transaction, Entry(case_id, case_of(case_id)), "added")
        counter = store.current(transaction, COUNTER)
        store.put(transaction, replace(counter, advice=str(int(counter.advice or 0) + 1)), "advised")


def keep_writing(path, name, acknowledgements):
    for number in itertools.count():
        write(path, f"{name}-{number}")
        acknowledgements.send(f"{name}-{number}")
        time.sleep(0.005)  # SQLite's lock is not fair: without a pause, one writer would keep it


def keep_adding(path, name, acknowledgements):
    """As the command and the service do it."""
    curator = Curator(CaseLayers(path))
    for number in itertools.count():
        acknowledgements.send(curator.add(case_of(f"added-{name}-{number}")).case.id)


def write_each_together(paths, name, barrier):
    for path in paths:
        barrier.wait(60)
        write(path, name)


def die_in_mid_write(path):
    """With changed pages already in the database file."""
    with Database(Path(path)).writing() as transaction:
        transaction.execute("PRAGMA cache_size = 1")
        transaction.execute("UPDATE entries SET body = upper(body)")
        os.kill(os.getpid(), signal.SIGKILL)


def die_in_migration(path, statements):
    """After so many statements of the first write, with their pages already in the database file."""
    migrate, count = migrations.migrate, itertools.count(1)

    def dying(database, version):
        database.execute("PRAGMA cache_size = 1")
        database.conn.set_trace_callback(lambda _: next(count) > statements and os.kill(os.getpid(), signal.SIGKILL))
        migrate(database, version)
        database.conn.set_trace_callback(None)

    migrations.migrate = dying
    with Database(path).writing():
        pass
