"""Which cases a reading command sees: this machine's, or a server's too."""

import os
from pathlib import Path

import click

from kb.errors import BadInput, KbError
from kb.index.catalog import Catalog
from kb.index.stock import load_stock
from kb.layers import CaseLayers
from service.cli.terminal import warn

_PATIENCE_SECONDS = 15  # for a server that only the environment names


def catalog_for(server: str | None, db: Path | None) -> Catalog:
    """The cases for a command's `--server` and `--db`. No log leaves the machine for this.

    With neither, those of CONDOR_KB_SERVER join the machine's own. A case that the machine's database has changed stays
    as it is there, and a server that fails is only warned of, so that a script which relies on local cases still works.
    """
    refuse_both(server, db)
    if server:
        from service.cli.remote import Server

        return Server(server).cases_over(Catalog.of_stock(load_stock()))
    layers = CaseLayers(db)
    if url := default_server(server, db):
        from service.cli.remote import Server

        try:
            return Server(url, patience=_PATIENCE_SECONDS).cases_over(layers.current(), but=layers.store.stamps())
        except KbError as error:
            warn(f"Warning: only this machine's cases are used: {error}")
    return layers.current()


def default_server(server: str | None, db: Path | None) -> str:
    """CONDOR_KB_SERVER, unless `--server` or `--db` is given, the latter also before the command's name."""
    is_overridden = server is not None or db or click.get_current_context().find_root().params.get("db")
    return "" if is_overridden else os.environ.get("CONDOR_KB_SERVER", "").strip()


def refuse_both(server: str | None, db: Path | None) -> None:
    if server and db:
        raise BadInput("choose one of --server and --db")
