import sys

import click

from kb.privacy import SHARING
from service.cli.logs import read_log
from service.cli.options import FILE_OR_STDIN
from service.cli.progress import progress_if_slow
from service.layout import printable


@click.command("redact")
@click.argument("file", type=FILE_OR_STDIN, default="-")
def redact_command(file: str) -> None:
    """Print a log with stand-ins for users, hosts and addresses, and without secrets.

    Without a FILE, or with -, standard input is read. Read the result before you share it.
    """
    text = read_log(file)
    with progress_if_slow("Redacting"):
        text = SHARING.clean(text)
    if sys.stdout.isatty():
        print(printable(text.replace("\r\n", "\n").replace("\r", "\n")).removesuffix("\n"))
    else:
        sys.stdout.buffer.write(text.encode())
