"""A scan's report as text."""

import sys
from collections.abc import Iterator

from kb.scan.files import STANDARD_INPUT
from kb.scan.report import Group, ScanReport
from service.layout import BLANK, Paragraph, Style, counted

_BARS = "▁▂▃▄▅▆▇█"
_PLAIN_BARS = ".:-=+*#@"
_INDENT = " " * 9
_MOST_GROUPS = 30
_MOST_NAMES = 4
_MOST_SKIPPED = 10
_LONGEST_CONSTRAINT = 400
_LONGEST_EXAMPLE = 400
_LONGEST_ECHO = 80


def describe(report: ScanReport) -> Iterator[Paragraph]:
    found = counted(len(report.groups), "fault") if report.groups else "No faults"
    held = f", {counted(report.held, 'job')} held" if report.held else ""
    skipped = f"; {len(report.skipped):,} not read in full (see below)" if report.skipped else ""
    style: Style = "heading" if report.groups else "doubt" if skipped else "good"
    yield Paragraph(f"{found} in {counted(report.files, 'file')}{held}{skipped}.", style)
    if report.earlier:
        over = f"Left out: {counted(report.earlier, 'job')} whose faults are over: run again, or submitted anew."
        yield Paragraph(over, "quiet")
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

    label = (
        "Held: "
        if group.general_case
        else "No case: "
        if group.case is None
        else "Possibly: "
        if group.possible == group.count
        else ""
    )
    yield Paragraph(label + group.title, "doubt" if label else "heading", f"{group.count:7,}  ")
    if group.fix:
        yield row("Fix", group.fix)
    if case := group.case or group.general_case:
        doubt = f" ({group.possible:,} fit it only in part)" if 0 < group.possible < group.count else ""
        yield row("More", f"`condor-kb show {case}`{doubt}")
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
    if group.echoes:
        lines = [f"{_shortened(echo.title, _LONGEST_ECHO)} ({echo.count:,})" for echo in group.echoes]
        yield row("With", "\n".join(lines), wrap=False)
    if group.held and group.constraint:
        is_short = len(group.constraint) <= _LONGEST_CONSTRAINT
        select = f"`condor_q -allusers -constraint '{group.constraint}'`"
        yield row("Select", select if is_short else "--json has all the ids, and a constraint for them")
    example = group.example
    place = f"line {example.line}" if example.file == STANDARD_INPUT else f"{example.file}:{example.line}"
    yield row("Example", f"{place}: {_shortened(example.text, _LONGEST_EXAMPLE)}", wrap=False)


def _shortened(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most // 2]} [...] {text[-most // 2 :]}"


def _footer(report: ScanReport) -> Iterator[Paragraph]:
    if rest := report.groups[_MOST_GROUPS:]:
        total = sum(group.count for group in rest)
        yield Paragraph(f"And {counted(len(rest), 'smaller fault')}, which count {total:,} in all; --json has them.")
    if any(group.case is None for group in report.groups):
        command = "`condor-kb add --log - --title ... --cause ... --fix ...`"
        yield Paragraph(f"Once you have solved one that has no case, paste its example into {command}.", "quiet")
    if report.note:
        yield Paragraph(report.note, "doubt")
    for skipped in report.skipped[:_MOST_SKIPPED]:
        yield Paragraph(f"{skipped.file}: {skipped.reason}", "doubt", "Skipped: ")
    if more := report.skipped[_MOST_SKIPPED:]:
        yield Paragraph(f"{len(more):,} more; --json names them.", "doubt", "Skipped: ")


def _sparkline(timeline: list[int]) -> str:
    bars = _BARS if "utf" in (sys.stdout.encoding or "").lower() else _PLAIN_BARS
    highest = max(timeline)
    return "".join(bars[(count * len(bars) - 1) // highest] if count else " " for count in timeline)


def _period(first: str | None, last: str | None) -> str:
    """Short enough for 80 columns: one date within a day, and no seconds over several."""
    start, end = (str(moment or first).replace("T", " ") for moment in (first, last))
    if start[:10] != end[:10]:
        return f"{start[:16]} to {end[:16]}"
    return start if start == end else f"{start} to {end[11:]}"


def _some(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMES:,} more" if len(names) > _MOST_NAMES else ""
    return ", ".join(names[:_MOST_NAMES]) + more
