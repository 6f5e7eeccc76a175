"""Writing to the terminal. Text from logs, cases and mail stays text: it is never markup or a control sequence."""

import json
import re
import sys
from collections.abc import Iterable

from service.layout import Paragraph, as_lines, printable

_STYLES = {
    "good": "bold green",
    "doubt": "bold yellow",
    "heading": "bold",
    "log": "red",
    "quiet": "dim",
    "plain": "",
}
_WIDEST = 110


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def warn(message: str) -> None:
    print(printable(" ".join(message.split("\n"))), file=sys.stderr)


def show(paragraphs: Iterable[Paragraph]) -> None:
    """In colour on a terminal, and as plain text anywhere else."""
    if not sys.stdout.isatty():
        for paragraph in paragraphs:
            print(*as_lines(paragraph, _WIDEST), sep="\n")
        return
    from rich.console import Console
    from rich.text import Text

    console = Console(highlight=False)
    for paragraph in paragraphs:
        text = Text("\n".join(as_lines(paragraph, min(console.width, _WIDEST))), _STYLES[paragraph.style])
        if paragraph.style == "plain":
            text.highlight_regex(re.compile(r"`[^`]+`"), "cyan")
        console.print(text, soft_wrap=True)


def warn_of_removals(written: object) -> None:
    """Tell an author where the texts that they gave held secrets."""
    from kb.privacy import ANSWERS  # `main` needs this module before it loads `kb`

    for removal in ANSWERS.removals(written):
        warn(str(removal))
