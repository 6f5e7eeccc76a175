"""The three layers of cases, kept current: the stock cases, the site's folders and the database."""

import os
import threading
import time
from collections.abc import Iterable
from pathlib import Path

from kb.errors import CaseNotFound
from kb.index.catalog import Catalog
from kb.index.folders import CaseFolder
from kb.index.layer import IndexedLayer
from kb.index.stock import load_stock
from kb.model.case import Case
from kb.store.database import Database
from kb.store.entries import EntryStore

AnyPath = str | os.PathLike[str]
_FOLDER_CHECK_SECONDS = 2.0
_REBUILD_PATIENCE_SECONDS = 0.5


def default_database() -> Path:
    if named := os.environ.get("CONDOR_KB_DB"):
        return Path(named).expanduser()
    import platformdirs

    return platformdirs.user_data_path("condor-kb", appauthor=False) / "cases.db"


def default_case_folders() -> list[Path]:
    return [Path(folder).expanduser() for folder in os.environ.get("CONDOR_KB_CASES", "").split(os.pathsep) if folder]


def find_case(catalog: Catalog, case_id: str) -> Case:
    if case := catalog.case(case_id):
        return case
    raise CaseNotFound(f"no case has the id {case_id[:100]!r}")


def list_cases(catalog: Catalog, *, retired: bool = False) -> list[Case]:
    return [case for case in map(catalog.case, catalog.ids()) if case and case.retired == retired]


class CaseLayers:
    """Keeps the catalog in step with the site's folders and the database. One instance serves many threads."""

    def __init__(self, db: AnyPath | None = None, case_folders: Iterable[AnyPath] | None = None) -> None:
        self.store = EntryStore(Database(default_database() if db is None else Path(db)))
        folders = default_case_folders() if case_folders is None else map(Path, case_folders)
        stock = load_stock()
        self._stock = Catalog.of_stock(stock)
        weights, version = self._stock.weights, stock.header["version"]
        self._folders = [IndexedLayer("site", CaseFolder(folder), weights, version) for folder in folders]
        self._database = IndexedLayer("database", self.store, weights, version)
        self._lock = threading.Lock()
        self._catalog = self.below_database = self._stock
        self._last_change: str | None = None
        self._folders_checked = float("-inf")
        self.current(wait=True)

    def current(self, *, wait: bool = False) -> Catalog:
        """While another thread is at a long rebuild, this gives the catalog as it was, unless told to `wait`."""
        change = self.store.last_change()
        is_due = change != self._last_change or self._are_folders_due()
        if is_due and self._lock.acquire(timeout=-1 if wait else _REBUILD_PATIENCE_SECONDS):
            try:
                self._refresh(change)
            finally:
                self._lock.release()
        return self._catalog

    def case(self, case_id: str) -> Case:
        """The case with this id, retired or not."""
        return find_case(self.current(), case_id)

    def cases(self, *, retired: bool = False) -> list[Case]:
        """The cases that answer, or those that are retired, by id."""
        return list_cases(self.current(), retired=retired)

    def _are_folders_due(self) -> bool:
        return bool(self._folders) and time.monotonic() - self._folders_checked > _FOLDER_CHECK_SECONDS

    def _refresh(self, change: str | None) -> None:
        if self._are_folders_due():
            for folder in self._folders:
                if folder.refresh():
                    self.below_database = self._stock.under(
                        [index for layer in self._folders for index in layer.indexes]
                    )
                    self._catalog = self.below_database.under(self._database.indexes)
            self._folders_checked = time.monotonic()
        if change != self._last_change and self._database.refresh():
            self._catalog = self.below_database.under(self._database.indexes)
        self._last_change = change
