import os
import re
from pathlib import Path

import click

from kb.errors import BadInput
from kb.layers import default_database
from kb.store.usage import KEPT_DAYS
from service.cli.options import db_option
from service.cli.terminal import warn

_MOST_DEFAULT_WORKERS = 4


@click.command("serve")
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, metavar="N", help="0 takes any free port.")
@click.option(
    "--workers",
    type=click.IntRange(1, 64),
    metavar="N",
    help="Processes that match pastes. Default: one a core, up to 4.",
)
@click.option(
    "--path-prefix", default="/", metavar="PATH", help="The path at which a proxy shows the service, such as /kb."
)
@click.option("--keep-misses", is_flag=True, help="Keep the lines that no case explains, redacted, for `gaps`.")
@db_option
def serve_command(
    host: str, port: int, workers: int | None, path_prefix: str, keep_misses: bool, db: Path | None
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
        app = create_app(Settings(db, given_token or kept_token(token_file), workers, prefix, keep_misses))
        warn(f"Cases are added to {db}")
        warn(f"The token for writes is in {'CONDOR_KB_TOKEN' if given_token else token_file}")
        if keep_misses:
            warn(f"Lines that no case explains are kept there, redacted, for {KEPT_DAYS} days")
        warn(f"Serving on {address_of(listener)}{prefix}/ (Ctrl-C stops it)")
        run(app, listener)
