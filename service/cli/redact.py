import sys
from typing import Annotated

import typer

from kb.privacy import SHARING
from service.cli.logs import read_log
from service.layout import printable


def redact_command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A log. Standard input without one, or with -.")] = "-",
) -> None:
    """Print a log with stand-ins for users, hosts and addresses, and without secrets. Read it before you share it."""
    text = SHARING.clean(read_log(file))
    if sys.stdout.isatty():
        print(printable(text.replace("\r\n", "\n").replace("\r", "\n")).removesuffix("\n"))
    else:
        sys.stdout.buffer.write(text.encode())
