"""Logs named on the command line."""

import sys
from collections.abc import Sequence
from pathlib import Path

from kb.errors import BadInput
from kb.model.diagnosis import Skipped
from kb.parsing.decode import read_file, read_stream
from kb.parsing.incident import decode_documents
from service.cli.terminal import warn


def read_log(name: str) -> str:
    if name != "-":
        return read_file(Path(name))
    if sys.stdin.isatty():
        warn("Paste the log, then press Ctrl-D on a line of its own.")
    return read_stream(sys.stdin.buffer, "standard input")


def read_logs(names: Sequence[str]) -> dict[str, str]:
    return {name: read_log(name) for name in dict.fromkeys(names or ["-"])}


def read_incident(names: Sequence[str]) -> tuple[dict[str, str], list[Skipped]]:
    """The logs that can be read, and those that cannot."""
    logs: dict[str, str | BadInput] = {}
    for name in dict.fromkeys(names or ["-"]):
        try:
            logs[name] = read_log(name)
        except BadInput as error:
            logs[name] = error
    documents, skipped = decode_documents(logs)
    return {document.name: document.text for document in documents}, skipped
