"""The entry point. A command's module is imported only when it runs, which keeps `match` quick to start."""

import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from kb.errors import KbError
from service.cli.terminal import warn

# Each command is the function `<name>_command` of its module.
COMMANDS = {
    "Diagnose": {"match": "match", "scan": "scan", "redact": "redact", "explain": "explain"},
    "Cases": {"list": "browse", "show": "browse", "search": "browse", "add": "add", "check": "check"},
    "Curate": dict.fromkeys(("revise", "advise", "retire", "restore", "history"), "curate"),
    "Mail": {"ingest": "ingest"} | dict.fromkeys(("drafts", "edit", "approve", "merge", "reject"), "review"),
    "Operate": {"serve": "serve"} | dict.fromkeys(("export", "import", "backup"), "transfer"),
}


def build_app(only: str | None = None) -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_global_options)
    for panel, commands in COMMANDS.items():
        for name, module in commands.items():
            if only in (None, name):
                command = getattr(import_module(f"service.cli.{module}"), f"{name}_command")
                app.command(name, rich_help_panel=panel)(command)
    return app


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    is_command = bool(arguments) and any(arguments[0] in commands for commands in COMMANDS.values())
    try:
        build_app(arguments[0] if is_command else None)(arguments, prog_name="condor-kb")
    except (KbError, OSError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else error
        warn(f"condor-kb: {cause}")
        sys.exit(2)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"condor-kb {version('condor-kb')}")
        raise typer.Exit


def _global_options(
    db: Annotated[Path | None, typer.Option(help="The database file, for any command.", show_default=False)] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Paste an HTCondor log, get the known case and its fix."""
    if db:
        os.environ["CONDOR_KB_DB"] = str(db)
