"""Where a staff command acts: on a database of this machine, or on a server."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from kb import Case
from kb.curation import Curator
from kb.index.catalog import Catalog
from kb.layers import CaseLayers, default_database
from kb.model.case import Entry
from kb.review.drafts import Drafts
from kb.review.gaps import Gaps
from kb.store.backup import backup
from kb.store.database import Database
from service.cli.catalog import default_server, refuse_both
from service.cli.terminal import warn

if TYPE_CHECKING:
    from ingest.importer import Progress, Report
    from service.cli.remote_target import ServerTarget

Target: TypeAlias = "LocalTarget | ServerTarget"


def target_for(server: str | None, db: Path | None) -> Target:
    """The target for a command's `--server` and `--db`.

    With neither, CONDOR_KB_SERVER is taken only by someone who has a token and no database of their own, so a script
    that works on a database never turns to a server instead. Either way, a note says which it is.
    """
    refuse_both(server, db)
    if url := default_server(server, db):
        has_database = os.environ.get("CONDOR_KB_DB") or os.path.exists(default_database())
        if has_database or not os.environ.get("CONDOR_KB_TOKEN", "").strip():
            warn(
                f"Note: this uses the local database {default_database()}, not the server in CONDOR_KB_SERVER."
                ' For that, set CONDOR_KB_TOKEN and add --server "$CONDOR_KB_SERVER".'
            )
        else:
            server = url
            warn("Note: this uses the server in CONDOR_KB_SERVER.")
    if server:
        from service.cli.remote import Server
        from service.cli.remote_target import ServerTarget

        return ServerTarget(Server(server))
    return LocalTarget(db or default_database())


class LocalTarget:
    def __init__(self, db: Path) -> None:
        self._database = Database(db)
        self.name = str(self._database.path)

    @cached_property
    def _layers(self) -> CaseLayers:
        return CaseLayers(self._database.path)

    @property
    def curator(self) -> Curator:
        return Curator(self._layers)

    @property
    def drafts(self) -> Drafts:
        return Drafts(self._layers)

    @property
    def gaps(self) -> Gaps:
        return Gaps(self._layers)

    def case(self, case_id: str) -> Case:
        return self._layers.case(case_id)

    def catalog(self) -> Catalog:
        return self._layers.current()

    def stored_entries(self) -> list[Entry]:
        """Without the site's folders, so that a broken file there does not stop an export."""
        return Curator(CaseLayers(self._database.path, case_folders=[])).stored_entries()

    def back_up(self, file: Path) -> None:
        backup(self._database, file)

    def import_mail(self, paths: Sequence[Path], progress: "Progress") -> "Report":
        from ingest.importer import import_mail

        return import_mail(self._layers, paths, progress)
