"""Starts `match` and `scan` without Typer, whose import would double the time of a short run."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

_FLAGS = {"match": {"--json": "as_json", "--reply": "reply"}, "scan": {"--json": "as_json", "--merge": "merge"}}
_OPTIONS: dict[str, Mapping[str, Callable[[str], Any]]] = {
    "match": {"--top": int, "--db": Path, "--server": str},
    "scan": {"--cores": int, "--db": Path, "--since": str},
}


def run_plain(words: list[str]) -> int | None:
    """The exit status; None for other commands, help, mistakes and anything else that Typer should see."""
    if not words or words[0] not in _FLAGS:
        return None
    flags, options = _FLAGS[words[0]], _OPTIONS[words[0]]
    files: list[str] = []
    arguments: dict[str, Any] = {}
    remaining = iter(words[1:])
    for word in remaining:
        if word in flags:
            arguments[flags[word]] = True
        elif word in options:
            try:
                arguments[word[2:]] = options[word](next(remaining))
            except (StopIteration, ValueError):
                return None
        elif word == "-" or not word.startswith("-"):
            files.append(word)
        else:
            return None
    if words[0] == "scan":
        from service.cli.scanning import run_scan

        return run_scan(files, **arguments)
    from service.cli.matching import run_match

    return run_match(files, **arguments)
