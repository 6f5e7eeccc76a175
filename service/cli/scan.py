import gc
import sys
from pathlib import Path

import click

from kb.errors import BadInput
from kb.model.diagnosis import Skipped
from kb.parsing.times import parse_since
from kb.scan.files import STANDARD_INPUT, InputFile, find_files, open_file
from kb.scan.report import build_report
from kb.scan.run import default_cores, scan
from kb.scan.saved import as_json as report_as_json
from kb.scan.saved import merge_into
from kb.scan.tally import Tally
from service.cli.catalog import catalog_for
from service.cli.options import FILE_OR_STDIN, db_option, json_option, server_option
from service.cli.progress import progress
from service.cli.scan_text import describe
from service.cli.terminal import print_json, show, warn

_MOST_CORES = 64


@click.command("scan")
@click.argument("paths", nargs=-1, type=FILE_OR_STDIN, metavar="[PATH...]")
@click.option("--since", metavar="WHEN", help="Leave out what is older: 30m, 12h, 7d, or 2026-03-14 09:30.")
@click.option("--merge", is_flag=True, help="The paths are reports of scan --json: add them up.")
@click.option("--cores", type=int, metavar="N", help="How many processes read. Default: up to 4.")
@json_option
@server_option
@db_option
def scan_command(
    paths: tuple[str, ...],
    since: str | None,
    merge: bool,
    cores: int | None,
    as_json: bool,
    server: str | None,
    db: Path | None,
) -> None:
    """Reduce whole logs, or thousands of held or failed jobs, to one row per fault.

    A PATH is a log, a listing of jobs, a folder, or - for standard input. It never acts on the queue.
    """
    if not paths and sys.stdin.isatty():
        raise BadInput("name files or folders to scan, or pipe into it: condor_q -hold | condor-kb scan -")
    if cores is not None and not 1 <= cores <= _MOST_CORES:
        raise BadInput(f"cores must be from 1 to {_MOST_CORES}, not {cores}")
    tally = Tally(None if since is None else parse_since(since))
    catalog = catalog_for(server, db)
    files = list(find_files(list(paths) or [STANDARD_INPUT]))
    if not files:
        raise BadInput(f"there are no files in {', '.join(paths)}")
    if merge:
        for file in files:
            if isinstance(file, Skipped):
                raise _unreadable(file)
            with open_file(file.name) as stream:
                merge_into(tally, stream.read(), file.name)
    else:
        sizes = [file.size for file in files if isinstance(file, InputFile)]
        with progress("Scanning", None if None in sizes else sum(filter(None, sizes)), in_bytes=True) as bar:
            scan(files, catalog, tally, cores or default_cores(), bar.advance)
        if not tally.files:
            raise _unreadable(tally.skipped[0])
        if not bar.done:
            warn("Warning: the input is empty. If a command made it, that command found nothing or failed.")
    gc.freeze()  # the tally stays to the end, so searching it for garbage would be wasted
    report = build_report(tally, catalog)
    if as_json:
        print_json(report_as_json(report, tally))
    else:
        show(describe(report))


def _unreadable(skipped: Skipped) -> BadInput:
    return BadInput(
        f"cannot read {'standard input' if skipped.file == STANDARD_INPUT else skipped.file}: {skipped.reason}"
    )
