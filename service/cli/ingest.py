from collections.abc import Iterator
from pathlib import Path

import click

from ingest.importer import Report
from service.cli.options import PATH, db_option, json_option, server_option
from service.cli.progress import progress
from service.cli.target import target_for
from service.cli.terminal import print_json, show, warn
from service.layout import Paragraph, counted

_MOST_NAMED = 10


@click.command("ingest")
@click.argument("paths", nargs=-1, required=True, type=PATH, metavar="PATH...")
@json_option
@server_option
@db_option
def ingest_command(paths: tuple[Path, ...], as_json: bool, server: str | None, db: Path | None) -> None:
    """Turn mail threads into drafts of cases.

    A PATH is a file or folder: mbox (.gz too), Maildir, .eml, saved MHonArc pages, copied threads.
    """
    target = target_for(server, db)
    try:
        with progress("Reading") as bar:
            report = target.import_mail(paths, bar.update)
    except KeyboardInterrupt:
        warn("Interrupted. Run the same command again to go on from here.")
        raise
    if as_json:
        print_json(report.to_dict())
        return
    for skipped in report.skipped:
        warn(f"Skipped {skipped.file}: {skipped.reason}")
    show(_summary(report))


def _summary(report: Report) -> Iterator[Paragraph]:
    read = f"Read {counted(report.messages, 'message')} in {counted(report.threads, 'thread')}"
    yield Paragraph(read + (f", and {counted(report.duplicates, 'duplicate')}." if report.duplicates else "."))
    if report.passed_over:
        yield Paragraph(f"Passed over {counted(report.passed_over, 'thread')} without an HTCondor fault.")
    if report.updated:
        more = ", ..." if len(report.updated) > _MOST_NAMED else "."
        yield Paragraph(f"New replies to {', '.join(report.updated[:_MOST_NAMED])}{more}")
    if report.drafts:
        yield Paragraph(f"Made {counted(report.drafts, 'new draft')}. Review with `condor-kb drafts`.", "good")
    else:
        yield Paragraph("No new drafts.")
