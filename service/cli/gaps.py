from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import click

from kb.model.gap import Gap
from service.cli.options import db_option, json_option, server_option
from service.cli.target import target_for
from service.cli.terminal import print_json, show, warn
from service.layout import BLANK, Paragraph, counted, printable


@click.command("gaps")
@click.argument("gap_id", required=False, metavar="[ID]")
@click.option("--since", metavar="WHEN", help="Only those seen since: 12h, 7d, or 2026-03-14 09:30.")
@click.option("--dismissed", is_flag=True, help="List the dismissed gaps instead.")
@json_option
@server_option
@db_option
def gaps_command(
    gap_id: str | None, since: str | None, dismissed: bool, as_json: bool, server: str | None, db: Path | None
) -> None:
    """List what no case explained and what readers called wrong, commonest first.

    With an ID, it prints that gap's log lines, to pipe into `add --log -` or `teach CASE --log -`.
    `reject ID` dismisses a gap.
    """
    gaps = target_for(server, db).gaps
    if gap_id is not None:
        _print_gap(gaps.get(gap_id), as_json)
    elif as_json:
        print_json([asdict(gap) for gap in gaps.list(since, dismissed=dismissed)])
    elif listed := gaps.list(since, dismissed=dismissed):
        show(_table(listed))
    else:
        warn("No gaps. They come from feedback, and from pastes under `condor-kb serve --keep-misses`.")


def _table(gaps: Sequence[Gap]) -> Iterator[Paragraph]:
    width = min(max(len(gap.id) for gap in gaps), 40)
    yield Paragraph(f"{'Count':>6}  {'Last seen':10}  {'Id':{width}}  Title", "heading", wrap=False)
    for gap in gaps:
        yield Paragraph(gap.title, lead=f"{gap.count:6}  {gap.last[:10]}  {gap.id:{width}}  ", wrap=False)
    yield BLANK
    yield Paragraph("`condor-kb gaps ID` prints the lines of one, and `condor-kb reject ID` dismisses it.", "quiet")


def _print_gap(gap: Gap, as_json: bool) -> None:
    """Only the log goes to standard output, so that it can be piped."""
    if as_json:
        print_json(asdict(gap))
        return
    warn(f"{gap.title} ({counted(gap.count, 'time')}, {gap.first[:10]} to {gap.last[:10]})")
    for comment in gap.comments:
        warn(f"Comment: {comment}")
    if gap.example:
        print(printable(gap.example))
