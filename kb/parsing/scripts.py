"""What a job's shell script says that it writes. The script is only ever read."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from typing import NamedTuple

from kb.model.classad import ClassAd
from kb.parsing.file_names import inputs_of, pattern, saved_files
from kb.parsing.submit import Description
from kb.patterns import regex

_REDIRECTION = regex(r"""(?:(?<![\w>-])(?P<from>[12&]?)>>?|\btee(?: -a)? ) *["']?(?:\./)?(?P<name>[\w./${}+-]+)""")
_SHELL_ERROR = regex(r"(\S+): (?:line )?(\d{1,9}): ")
_GUARDED = regex(r"^\s*(?:if|elif|while|until)\s|\|\|(?!\s*(?:exit|die|\{))")
_CHANGE_OF_FOLDER = regex(r"(?:^|&&|;)\s*(?:(?:cd|pushd) +(\w[\w./-]*)\s*(?:$|[;&|])|(?:cd|pushd|popd)\b)")
_ENDING = 20  # lines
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
    return bool(_GUARDED.search(_line_named_by(error, name, script)))


def lines_needing_bash(stderr: str, name: str, script: str) -> list[tuple[int, str, str]]:
    """Dash's last complaints of lines that are written for bash: each one's number and text, and the script's line."""
    ending = list(enumerate(stderr.rstrip().split("\n"), 1))[-_ENDING:]
    refusals = ((number, error) for number, error in ending if pattern("dash_refuses").search(error))
    named = ((number, error, _line_named_by(error, name, script)) for number, error in refusals)
    return [(number, error, line) for number, error, line in named if pattern("only_in_bash").search(line)]


def saved_in_folders(stdout: str, scripts: Iterable[str]) -> dict[int, str]:
    """Of the files that a job says it has saved, those below the top of its folder, by line."""
    folder = next(filter(None, (reduce(_folder_after, script.split("\n"), "") for script in scripts)), "")
    paths = {line: posixpath.normpath(posixpath.join(folder, name)) for line, name in saved_files(stdout).items()}
    return {line: path for line, path in paths.items() if "/" in path}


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
        folder = _folder_after(folder, line)
        if saved := pattern("saves_file").search(line[:1000]):
            yield Written(saved[saved.lastindex or 0], number, line, False)
        for found in _REDIRECTION.finditer(line[:1000]):
            name = _ARGUMENT.sub(argument, found["name"])
            if "$" not in name and not name.startswith("/"):
                has_stderr = found["from"] in ("2", "&") or "2>&1" in line or "|&" in line
                yield Written(name, number, line, has_stderr, folder)


def _folder_after(folder: str, line: str) -> str:
    for change in () if line.lstrip().startswith("#") else _CHANGE_OF_FOLDER.finditer(line[:1000]):
        folder = posixpath.join(folder, change[1]) if change[1] else ""
    return folder


def _line_named_by(error: str, name: str, script: str) -> str:
    """The line of this script that a shell's error is about, or nothing."""
    place = _SHELL_ERROR.match(error)
    if not place or posixpath.basename(place[1]) not in (posixpath.basename(name), "condor_exec.exe"):
        return ""
    return "".join(script.split("\n")[int(place[2]) - 1 : int(place[2])])
