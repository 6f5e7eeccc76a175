"""Values put into a case's text, so that they stay text and a missing one shows as a gap."""

import re
import shlex
from collections.abc import Collection, Mapping

from kb.index.signature import CAPTURE
from kb.model.case import Case, all_signatures
from kb.patterns import regex

# The values that any case may use, each with the gap that stands where the input does not show it.
GAPS = {
    "job": "<job id>",
    "path": "<path>",
    "file": "<file>",
    "dir": "<folder>",
    "url": "<url>",
    "host": "<host>",
    "slot": "<slot>",
    "ip": "<address>",
    "port": "<port>",
    "user": "<user>",
    **dict.fromkeys(("request_memory", "memory_usage", "more_memory"), "<MB>"),
    **dict.fromkeys(("request_disk", "disk_usage", "more_disk"), "<KB>"),
    **dict.fromkeys(("run_time", "more_time"), "<seconds>"),
    "exit_code": "<exit code>",
    "signal": "<signal>",
    "starts": "<number>",
}
NAME = regex(r"\{(?<!\$\{)([a-z][a-z_]*|job\.[A-Za-z_]\w*)\}")
_INERT = regex(r"[\w@%+=:,./][\w@%+=:,./-]*", re.ASCII)
_INERT_IN_QUOTES = regex(r"[\w@%+=:,./ ()-]+", re.ASCII)
_WINDOWS_PATH = regex(r"[A-Za-z]:[\w./\\ -]*", re.ASCII)
_SETTING = regex(r"\+?[\w.]+ = ")  # a line for a submit or configuration file, which no shell reads


def value_names(case: Case) -> set[str]:
    """The names that the case's text may use, beside `job.Attribute`. Other braces are plain text."""
    return {*GAPS, *case.probe_values, *CAPTURE.findall("\n".join(all_signatures(case)))}


def names_used(case: Case) -> list[str]:
    return NAME.findall(
        " ".join([case.title, case.cause, case.advice or "", *case.details, *case.fix, *case.exact_fix])
    )


def is_complete(text: str, values: Mapping[str, str], names: Collection[str]) -> bool:
    return all(_is_usable(values.get(name)) for name in NAME.findall(text) if name in names or "." in name)


def fill(text: str, values: Mapping[str, str], names: Collection[str] = GAPS) -> str:
    """Between backticks a value is part of a command: one that a shell would interpret is quoted or left out."""

    def value(found: re.Match[str]) -> str:
        name, before = found[1], text[: found.start()]
        if name not in names and "." not in name:
            return found[0]
        given, gap = values.get(name), GAPS.get(name) or f"<{name.rpartition('.')[2].replace('_', ' ')}>"
        if not given or not _is_usable(given):
            return gap
        command = before.rpartition("`")[2]
        is_alone = not command and text.startswith("`", found.end())
        if before.count("`") % 2 == 0 or is_alone or _INERT.fullmatch(given):
            return given
        if _SETTING.match(command):
            return gap if "$" in given or (name in ("path", "file", "dir") and "," in given) else given
        if command.count("'") % 2 or command.count('"') % 2:
            return given if _INERT_IN_QUOTES.fullmatch(given) and given[0] != "-" else gap
        if given.startswith("-"):
            return gap
        return f'"{given}"' if _WINDOWS_PATH.fullmatch(given) and given[-1] != "\\" else shlex.quote(given)

    return NAME.sub(value, text) if "{" in text else text


def _is_usable(value: str | None) -> bool:
    return bool(value and value.isprintable() and "`" not in value)
