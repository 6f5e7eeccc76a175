"""What a job's shell script says that it writes. The script is only ever read."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kb.model.classad import ClassAd
from kb.parsing.submit import Description
from kb.patterns import regex

_REDIRECTION = regex(r"""(?:(?<![\w>-])(?P<from>[12&]?)>>?|\btee(?: -a)? ) *["']?(?:\./)?(?P<name>[\w./${}+-]+)""")
_ARGUMENT = regex(r"\$(?:([1-9])|\{([1-9])\})")


class Written(NamedTuple):
    name: str  # with the job's arguments filled in
    line: int
    text: str
    has_stderr: bool


def arguments_of(ad: ClassAd, description: Description | None) -> list[str]:
    given = ad.text("Arguments") or ad.text("Args") or (description and description.value("arguments")) or ""
    return given.strip('"').split()


def written_files(script: str, arguments: list[str]) -> Iterator[Written]:
    """The files that it redirects into, where their names can be told."""

    def argument(found: re.Match[str]) -> str:
        number = int(found[1] or found[2])
        return arguments[number - 1] if number <= len(arguments) else found[0]

    for number, line in enumerate(script.split("\n"), 1):
        for found in () if line.lstrip().startswith("#") else _REDIRECTION.finditer(line[:1000]):
            name = _ARGUMENT.sub(argument, found["name"])
            if "$" not in name and not name.startswith("/"):
                yield Written(name, number, line, found["from"] in ("2", "&") or "2>&1" in line or "|&" in line)
