import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from kb import KnowledgeBase
from kb.errors import BadInput
from kb.knowledge import layers_of
from kb.scan.kinship import Kinship
from kb.scan.ledger import Ledger
from kb.scan.report import Group, Report, build_report
from kb.scan.run import default_cores, open_source, scan
from kb.scan.saved import as_json as report_as_json
from kb.scan.saved import merge_into
from kb.scan.sources import STANDARD_INPUT, Skipped, Source, find_sources
from kb.scan.times import parse_since
from service.cli.options import Db, Json
from service.cli.terminal import print_json, show
from service.layout import BLANK, Paragraph

_BARS = "▁▂▃▄▅▆▇█"
_PLAIN_BARS = ".:-=+*#@"
_INDENT = " " * 9
_MOST_CORES = 64
_MOST_GROUPS = 30
_MOST_NAMES = 4
_MOST_SKIPPED = 10
_LONGEST_CONSTRAINT = 400
_LONGEST_EXAMPLE = 400
_REDRAW_SECONDS = 0.1


def scan_command(
    paths: Annotated[
        list[str] | None,
        typer.Argument(metavar="PATH...", help="Logs, listings of held jobs, folders, or - for standard input."),
    ] = None,
    since: Annotated[
        str | None, typer.Option(metavar="WHEN", help="Leave out what is older: 30m, 12h, 7d, or 2026-03-14 09:30.")
    ] = None,
    merge: Annotated[bool, typer.Option("--merge", help="The paths are reports of scan --json: add them up.")] = False,
    cores: Annotated[
        int | None, typer.Option(help="How many processes read. Default: up to 4.", show_default=False)
    ] = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Reduce whole logs, or thousands of held jobs, to one row per fault. It never acts on the queue."""
    if not paths and sys.stdin.isatty():
        raise BadInput("name files or folders to scan, or pipe into it: condor_q -hold | condor-kb scan -")
    if cores is not None and not 1 <= cores <= _MOST_CORES:
        raise BadInput(f"cores must be from 1 to {_MOST_CORES}, not {cores}")
    ledger = Ledger(None if since is None else parse_since(since))
    catalog = layers_of(KnowledgeBase(db)).current()
    sources = list(find_sources(paths or [STANDARD_INPUT]))
    if not sources:
        raise BadInput(f"there are no files in {', '.join(paths or [])}")
    if merge:
        for source in sources:
            if isinstance(source, Skipped):
                raise _unreadable(source)
            with open_source(source.name) as stream:
                merge_into(ledger, stream.read(), source.name)
    else:
        with _progress(sources) as on_read:
            scan(sources, catalog, ledger, cores or default_cores(), on_read)
        if not ledger.files:
            raise _unreadable(ledger.skipped[0])
    report = build_report(ledger, Kinship(catalog))
    if as_json:
        print_json(report_as_json(report, ledger))
    else:
        show(_describe(report))


def _unreadable(skipped: Skipped) -> BadInput:
    return BadInput(
        f"cannot read {'standard input' if skipped.file == STANDARD_INPUT else skipped.file}: {skipped.reason}"
    )


@contextmanager
def _progress(sources: list[Source | Skipped]) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda size: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    sizes = [source.size for source in sources if isinstance(source, Source)]
    columns = "Scanning", BarColumn(), DownloadColumn(), TimeRemainingColumn()
    # Redrawn from here and not by a thread, because the scan forks.
    with Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as progress:
        task = progress.add_task("", total=None if None in sizes else sum(filter(None, sizes)))
        drawn = time.monotonic()

        def advance(size: int) -> None:
            nonlocal drawn
            progress.advance(task, size)
            if time.monotonic() - drawn > _REDRAW_SECONDS:
                progress.refresh()
                drawn = time.monotonic()

        yield advance


def _describe(report: Report) -> Iterator[Paragraph]:
    found = _number(len(report.groups), "fault") if report.groups else "No faults"
    held = f", {_number(report.held, 'job')} held" if report.held else ""
    yield Paragraph(f"{found} in {_number(report.files, 'file')}{held}.", "heading" if report.groups else "good")
    if report.no_longer_held:
        yield Paragraph(f"Left out: {_number(report.no_longer_held, 'job')} no longer held.", "quiet")
    if report.first != report.last:
        yield Paragraph(f"Timelines run from {_period(report.first, report.last)}.", "quiet")
    for group in report.groups[:_MOST_GROUPS]:
        yield BLANK
        yield from _describe_group(group, has_timeline=report.first != report.last)
    footer = list(_footer(report))
    yield from [BLANK, *footer] if footer else []


def _describe_group(group: Group, *, has_timeline: bool) -> Iterator[Paragraph]:
    def row(label: str, text: str, *, wrap: bool = True) -> Paragraph:
        return Paragraph(text, "log" if label == "Example" else "plain", f"{_INDENT}{label + ':':10}", wrap)

    label = "No case: " if group.case is None else "Possibly: " if group.possible == group.count else ""
    yield Paragraph(label + group.title, "doubt" if label else "heading", f"{group.count:7,}  ")
    if group.case:
        doubt = f" ({group.possible:,} fit it only in part)" if 0 < group.possible < group.count else ""
        yield row("Fix", f"`condor-kb show {group.case}`{doubt}")
    if group.first:
        timeline = f"|{_sparkline(group.timeline)}|  " if has_timeline else ""
        yield row("When", timeline + _period(group.first, group.last), wrap=False)
    if group.jobs:
        yield row("Held" if group.held == group.count else "Jobs", _some(group.jobs))
    for label, counts in (("Users", group.users), ("Hosts", group.hosts)):
        if counts:
            yield row(label, _some([f"{name} ({count:,})" for name, count in counts.items()]))
    if group.note:
        yield row("Note", group.note)._replace(style="doubt")
    if group.symptoms:
        names = [f"{each.case or repr(each.title[:40])} ({each.count:,})" for each in group.symptoms]
        yield row("Folded", _some(names))
    if group.held and group.constraint:
        is_short = len(group.constraint) <= _LONGEST_CONSTRAINT
        select = f"`condor_q -allusers -constraint '{group.constraint}'`"
        yield row("Select", select if is_short else "--json has all the ids, and a constraint for them")
    example = group.example
    place = f"line {example.line}" if example.file == STANDARD_INPUT else f"{example.file}:{example.line}"
    text = " ".join(example.text.split())
    half = _LONGEST_EXAMPLE // 2
    shown = text if len(text) <= _LONGEST_EXAMPLE else f"{text[:half]} [...] {text[-half:]}"
    yield row("Example", f"{place}: {shown}", wrap=False)


def _footer(report: Report) -> Iterator[Paragraph]:
    if rest := report.groups[_MOST_GROUPS:]:
        total = sum(group.count for group in rest)
        yield Paragraph(f"And {_number(len(rest), 'smaller fault')}, which count {total:,} in all; --json has them.")
    if any(group.case is None for group in report.groups):
        command = "`condor-kb add --log - --title ... --cause ... --fix ...`"
        yield Paragraph(f"Once you have solved one that has no case, paste its example into {command}.", "quiet")
    if report.note:
        yield Paragraph(report.note, "doubt")
    for skipped in report.skipped[:_MOST_SKIPPED]:
        yield Paragraph(f"{skipped['file']}: {skipped['reason']}", "doubt", "Skipped: ")
    if more := report.skipped[_MOST_SKIPPED:]:
        yield Paragraph(f"{len(more):,} more; --json names them.", "doubt", "Skipped: ")


def _sparkline(timeline: list[int]) -> str:
    bars = _BARS if "utf" in (sys.stdout.encoding or "").lower() else _PLAIN_BARS
    highest = max(timeline)
    return "".join(bars[(count * len(bars) - 1) // highest] if count else " " for count in timeline)


def _period(first: str | None, last: str | None) -> str:
    return " to ".join(moment.replace("T", " ") for moment in dict.fromkeys([first, last]) if moment)


def _some(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMES:,} more" if len(names) > _MOST_NAMES else ""
    return ", ".join(names[:_MOST_NAMES]) + more


def _number(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
