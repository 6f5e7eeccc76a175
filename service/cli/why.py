from pathlib import Path

import click

from kb.analyze import MOST_CAUSES
from kb.errors import BadInput
from service.cli.catalog import catalog_for
from service.cli.match import print_diagnosis
from service.cli.options import PATH, db_option, json_option, server_option
from service.cli.progress import progress_if_slow
from service.cli.terminal import warn


@click.command("why")
@click.argument("targets", nargs=-1, type=click.Path(readable=False), metavar="[TARGET...]")
@click.option("--top", default=MOST_CAUSES, metavar="N", help="How many causes to give at most.")
@json_option
@click.option("--reply", is_flag=True, help="Print plain text to paste into a ticket.")
@click.option("--bundle", type=PATH, metavar="FILE.zip", help="Also save what was read, without secrets.")
@click.option("--name", metavar="SCHEDD", help="The access point to ask, if not this one.")
@click.option("--pool", metavar="HOST", help="The central manager to ask, if not this pool's.")
@server_option
@db_option
def why_command(
    targets: tuple[str, ...],
    top: int,
    as_json: bool,
    reply: bool,
    bundle: Path | None,
    name: str | None,
    pool: str | None,
    server: str | None,
    db: Path | None,
) -> int:
    """Find out why a job failed, is held or does not start.

    A target is a job id, a cluster, an event log, a submit file, a DAG file, a folder or a bundle. Without one, your
    own held, idle and lately failed jobs are looked at. Nothing is changed, in the queue or in your files.
    Exits 0 for match and possible, 1 for unknown and clean.
    """
    from kb.ask import why

    if as_json and reply:
        raise BadInput("choose one of --json and --reply")
    if top < 1:
        raise BadInput(f"--top must be at least 1, not {top}")
    with progress_if_slow("Looking"):
        diagnosis = why(targets, catalog_for(server, db), top, name=name, pool=pool, bundle_path=bundle)
    status = print_diagnosis(diagnosis, as_json, reply)
    if bundle:
        warn(
            f"Saved {bundle}. It holds parts of your job's files, without secrets; look through it before you send it."
        )
    return status
