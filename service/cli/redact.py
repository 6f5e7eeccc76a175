import sys
from collections.abc import Callable, Iterator, Sequence

import click

from kb.privacy import SHARING
from service.cli.logs import read_log
from service.cli.options import FILE_OR_STDIN
from service.layout import printable

_LONG = 1_000_000  # characters


@click.command("redact")
@click.argument("file", type=FILE_OR_STDIN, default="-")
def redact_command(file: str) -> None:
    """Print a log with stand-ins for users, hosts and addresses, and without secrets.

    Without a FILE, or with -, standard input is read. Read the result before you share it.
    """
    text = read_log(file)
    for step in _with_progress(SHARING.steps) if len(text) > _LONG and sys.stderr.isatty() else SHARING.steps:
        text = step(text)
    if sys.stdout.isatty():
        print(printable(text.replace("\r\n", "\n").replace("\r", "\n")).removesuffix("\n"))
    else:
        sys.stdout.buffer.write(text.encode())


def _with_progress(steps: Sequence[Callable[[str], str]]) -> Iterator[Callable[[str], str]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    columns = "Redacting", BarColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        yield from progress.track(steps)
