"""What a job's shell script says that it writes. The script is only ever read."""

import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from kb.model.classad import ClassAd
from kb.parsing.file_names import inputs_of, pattern
from kb.parsing.submit import Description
from kb.patterns import regex

_REDIRECTION = regex(r"""(?:(?<![\w>-])(?P<from>[12&]?)>>?|\btee(?: -a)? ) *["']?(?:\./)?(?P<name>[\w./${}+-]+)""")
_SHELL_ERROR = regex(r"(\S+): (?:line )?(\d{1,9}): ")
_GUARDED = regex(r"^\s*(?:if|elif|while|until)\s|\|\|(?!\s*(?:exit|die|\{))")
_CHANGE_OF_FOLDER = regex(r"(?:^|&&|;)\s*(?:(?:cd|pushd) +(\w[\w./-]*)\s*(?:$|[;&|])|(?:cd|pushd|popd)\b)")
_ARGUMENT = regex(r"\$(?:([1-9])|\{([1-9])\})")


class Written(NamedTuple):
    name: str  # with the job's arguments filled in
    line: int
    text: str
    has_stderr: bool
    folder: str = ""  # that the script has changed to by then, where that can be told

    @property
    def path(self) -> str:
        return posixpath.normpath(posixpath.join(self.folder, self.name))


def arguments_of(ad: ClassAd, description: Description | None) -> list[str]:
    given = ad.text("Arguments") or ad.text("Args") or (description and description.value("arguments")) or ""
    return given.strip('"').split()


def inputs_in_arguments(ad: ClassAd, description: Description | None) -> list[str]:
    arguments = set(map(posixpath.basename, arguments_of(ad, description)))
    return [
        posixpath.normpath(name) for name in inputs_of(ad, description) or () if posixpath.basename(name) in arguments
    ]


def is_guarded(error: str, name: str, script: str) -> bool:
    """Whether the shell's error comes from a line of this script that allows for failing, as with `|| true`."""
    place = _SHELL_ERROR.match(error)
    if not place or posixpath.basename(place[1]) not in (posixpath.basename(name), "condor_exec.exe"):
        return False
    return any(map(_GUARDED.search, script.split("\n")[int(place[2]) - 1 : int(place[2])]))


@lru_cache(maxsize=32)  # thousands of jobs may share a script
def fixed_outputs(script: str) -> tuple[Written, ...]:
    """The files that it writes under the same name whatever its arguments are."""
    return tuple(written_files(script, []))


def written_files(script: str, arguments: list[str]) -> Iterator[Written]:
    """The files that it redirects into or saves, where their names can be told."""

    def argument(found: re.Match[str]) -> str:
        number = int(found[1] or found[2])
        return arguments[number - 1] if number <= len(arguments) else found[0]

    folder = ""
    for number, line in enumerate(script.split("\n"), 1):
        if line.lstrip().startswith("#"):
            continue
        for change in _CHANGE_OF_FOLDER.finditer(line[:1000]):
            folder = posixpath.join(folder, change[1]) if change[1] else ""
        if saved := pattern("saves_file").search(line[:1000]):
            yield Written(saved[saved.lastindex or 0], number, line, False)
        for found in _REDIRECTION.finditer(line[:1000]):
            name = _ARGUMENT.sub(argument, found["name"])
            if "$" not in name and not name.startswith("/"):
                has_stderr = found["from"] in ("2", "&") or "2>&1" in line or "|&" in line
                yield Written(name, number, line, has_stderr, folder)
