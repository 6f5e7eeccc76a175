"""The Typer application. A command's module is imported only when that command runs."""

import os
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

# Each command is the function `<name>_command` of its module.
COMMANDS = {
    "Diagnose": {"match": "match", "scan": "scan", "redact": "redact", "explain": "explain"},
    "Cases": {"list": "browse", "show": "browse", "search": "browse", "add": "add", "check": "check"},
    "Curate": dict.fromkeys(("revise", "advise", "retire", "restore", "history"), "curate"),
    "Mail": {"ingest": "ingest"} | dict.fromkeys(("drafts", "edit", "approve", "merge", "reject"), "review"),
    "Operate": {"serve": "serve"} | dict.fromkeys(("export", "import", "backup"), "transfer"),
}


def build_app(first_word: str = "") -> typer.Typer:
    only = first_word if any(first_word in commands for commands in COMMANDS.values()) else None
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_global_options)
    for panel, commands in COMMANDS.items():
        for name, module in commands.items():
            if only in (None, name):
                command = getattr(import_module(f"service.cli.{module}"), f"{name}_command")
                app.command(name, rich_help_panel=panel)(command)
    return app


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
