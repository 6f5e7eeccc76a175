import os
import re
from pathlib import Path
from typing import Annotated

import typer

from kb.errors import BadInput
from kb.layers import default_database
from service.cli.options import Db
from service.cli.terminal import warn

_MOST_DEFAULT_WORKERS = 4


def serve_command(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 8000,
    workers: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=64, help="Processes that match pastes. Default: one a core, up to 4."),
    ] = None,
    path_prefix: Annotated[
        str, typer.Option(metavar="PATH", help="The path at which a proxy shows the service, such as /kb.")
    ] = "",
    db: Db = None,
) -> None:
    """Serve the REST API and the web page."""
    # Imported here, as `condor-kb --help` imports every command.
    from service.api.access import kept_token
    from service.api.app import create_app
    from service.api.server import address_of, listen, run
    from service.api.settings import Settings

    prefix = f"/{path_prefix.strip('/')}".rstrip("/")
    if not re.fullmatch(r"(?:/[\w~-][\w.~-]*)*", prefix, re.ASCII):
        raise BadInput(f"--path-prefix must be a plain path such as /kb, not {path_prefix!r}")
    db = (db or default_database()).absolute()
    token_file = Path(f"{db}.token")
    given_token = os.environ.get("CONDOR_KB_TOKEN", "").strip()
    with listen(host, port) as listener:
        workers = workers or min(os.cpu_count() or 1, _MOST_DEFAULT_WORKERS)
        app = create_app(Settings(db, given_token or kept_token(token_file), workers, prefix))
        warn(f"Cases are added to {db}")
        warn(f"The token for writes is in {'CONDOR_KB_TOKEN' if given_token else token_file}")
        warn(f"Serving on {address_of(listener)}{prefix}/ (Ctrl-C stops it)")
        run(app, listener)
