from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from kb.layers import find_case
from kb.trace import Trace, trace
from service.cli.catalog import catalog_for
from service.cli.logs import read_logs
from service.cli.options import complete_case_id, db_option, json_option, logs_argument, server_option
from service.cli.progress import progress_if_slow
from service.cli.terminal import print_json, show
from service.layout import Paragraph


@click.command("explain")
@logs_argument
@click.option("--case", metavar="ID", shell_complete=complete_case_id, help="Show only how this case fared.")
@json_option
@server_option
@db_option
def explain_command(
    files: tuple[str, ...], case: str | None, as_json: bool, server: str | None, db: Path | None
) -> None:
    """Show the signatures that a log becomes, and why each case scored as it did.

    Without a FILE, or with -, standard input is read.
    """
    logs, catalog = read_logs(files), catalog_for(server, db)
    with progress_if_slow("Matching"):
        traces = list(trace(logs, catalog, case and find_case(catalog, case).id))
    if as_json:
        print_json([asdict(one) for one in traces])
    elif traces:
        show(paragraph for one in traces for paragraph in _describe(one))
    else:
        show([Paragraph(f"No signature of {case} comes near any message." if case else "The log has no messages.")])


def _describe(one: Trace) -> Iterator[Paragraph]:
    yield Paragraph(one.signature, "heading", f"{'line ' if one.file == '-' else one.file + ':'}{one.line}: ")
    for attempt in one.attempts:
        lead = f"    {attempt.score:.2f} "
        summary = f"{attempt.case or '(routine)'}: {attempt.outcome} (TF-IDF cosine {attempt.cosine:.2f})"
        yield Paragraph(summary, "good" if attempt.outcome == "kept" else "plain", lead)
        missing = f"\nmissing: {' '.join(attempt.missing)}" if attempt.missing else ""
        yield Paragraph(attempt.signature + missing, "quiet", " " * len(lead))
