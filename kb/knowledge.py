"""The knowledge base: three layers of cases, kept current, that answer pastes."""

import os
import threading
import time
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path

from kb.cases.model import Case
from kb.diagnosis import Diagnosis
from kb.errors import BadInput, CaseNotFound
from kb.index.catalog import Catalog
from kb.index.folders import CaseFolder
from kb.index.layer import IndexedLayer
from kb.index.stock import load_stock
from kb.matching import diagnose as matching
from kb.reading.decode import decode
from kb.store.database import Database
from kb.store.entries import EntryStore

Log = str | bytes
DEFAULT_TOP = 3
_FOLDER_CHECK_SECONDS = 2.0
_REBUILD_PATIENCE_SECONDS = 0.5


def default_database() -> Path:
    if named := os.environ.get("CONDOR_KB_DB"):
        return Path(named).expanduser()
    import platformdirs

    return platformdirs.user_data_path("condor-kb", appauthor=False) / "cases.db"


def default_case_folders() -> list[Path]:
    return [Path(folder).expanduser() for folder in os.environ.get("CONDOR_KB_CASES", "").split(os.pathsep) if folder]


class KnowledgeBase:
    """The stock cases, then the site's folders, then the database. One instance serves many threads.

    `db` and `case_folders` default to `CONDOR_KB_DB` and `CONDOR_KB_CASES`.
    """

    def __init__(
        self, db: str | os.PathLike[str] | None = None, case_folders: Iterable[str | os.PathLike[str]] | None = None
    ) -> None:
        self._store = EntryStore(Database(default_database() if db is None else Path(db)))
        self._layers = Layers(self._store, default_case_folders() if case_folders is None else map(Path, case_folders))

    def diagnose(self, log: Log | Mapping[str, Log], *, top: int = DEFAULT_TOP) -> Diagnosis:
        """Diagnose one log, or several by name as one incident. Nothing of them is stored."""
        if top < 1:
            raise BadInput(f"top must be at least 1, not {top}")
        logs = (
            {name: decode(text, name) for name, text in log.items()} if isinstance(log, Mapping) else {"-": decode(log)}
        )
        return matching.diagnose(logs, self._layers.current(), top)

    def case(self, case_id: str) -> Case:
        """The case with this id, retired or not."""
        if case := self._layers.current().case(case_id):
            return case
        raise CaseNotFound(f"no case has the id {case_id[:100]!r}")

    def cases(self, *, retired: bool = False) -> list[Case]:
        """The cases that answer, or those that are retired, by id."""
        catalog = self._layers.current()
        return [case for case in map(catalog.case, catalog.ids()) if case and case.retired == retired]

    def search(self, words: str) -> list[Case]:
        """The cases that hold all these words, best first."""
        from kb.cases.search import search

        return search(self.cases(), words)

    def add(self, case: Case) -> Case:
        """Store a new case, without its secrets. It answers at once."""
        from kb.curation import Curator

        return Curator(self).add(case).case


class Layers:
    """Keeps the catalog in step with the site's folders and the database."""

    def __init__(self, store: EntryStore, folders: Iterable[Path]) -> None:
        stock = load_stock()
        self._store = store
        self._stock = Catalog.of_stock(stock)
        weights, version = self._stock.weights, stock.header["version"]
        self._folders = [IndexedLayer("site", CaseFolder(folder), weights, version) for folder in folders]
        self._database = IndexedLayer("database", store, weights, version)
        self._lock = threading.Lock()
        self._catalog = self.below_database = self._stock
        self._last_change: str | None = None
        self._folders_checked = float("-inf")
        self.current(wait=True)

    def current(self, *, wait: bool = False) -> Catalog:
        """While another thread is at a long rebuild, this gives the catalog as it was, unless told to `wait`."""
        change = self._store.last_change()
        is_due = change != self._last_change or self._are_folders_due()
        if is_due and self._lock.acquire(timeout=-1 if wait else _REBUILD_PATIENCE_SECONDS):
            try:
                self._refresh(change)
            finally:
                self._lock.release()
        return self._catalog

    def _are_folders_due(self) -> bool:
        return bool(self._folders) and time.monotonic() - self._folders_checked > _FOLDER_CHECK_SECONDS

    def _refresh(self, change: str | None) -> None:
        if self._are_folders_due():
            for folder in self._folders:
                if folder.refresh():
                    self.below_database = self._stock.under(
                        [shelf for layer in self._folders for shelf in layer.shelves]
                    )
                    self._catalog = self.below_database.under(self._database.shelves)
            self._folders_checked = time.monotonic()
        if change != self._last_change and self._database.refresh():
            self._catalog = self.below_database.under(self._database.shelves)
        self._last_change = change


def layers_of(knowledge: KnowledgeBase) -> Layers:
    """For the project's own packages; not part of the public surface."""
    return knowledge._layers


def store_of(knowledge: KnowledgeBase) -> EntryStore:
    """For the project's own packages; not part of the public surface."""
    return knowledge._store


def diagnose(log: Log | Mapping[str, Log], *, top: int = DEFAULT_TOP) -> Diagnosis:
    """Diagnose with the knowledge base that the environment names."""
    return _knowledge_base(default_database(), tuple(default_case_folders())).diagnose(log, top=top)


@lru_cache(maxsize=1)
def _knowledge_base(db: Path, case_folders: tuple[Path, ...]) -> KnowledgeBase:
    return KnowledgeBase(db, case_folders)
