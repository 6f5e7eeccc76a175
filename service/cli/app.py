"""The Typer application. A command's module is imported only when that command runs."""

import os
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer

from kb.errors import BadInput
from service.cli.help import Command, Group

# Each command is the function `<name>_command` of its module.
COMMANDS = {
    "Diagnose": {"match": "match", "scan": "scan", "redact": "redact", "explain": "explain"},
    "Cases": {"list": "browse", "show": "browse", "search": "browse", "add": "add", "check": "check"},
    "Curate": dict.fromkeys(("revise", "advise", "retire", "restore", "history"), "curate"),
    "Mail": {"ingest": "ingest"} | dict.fromkeys(("drafts", "edit", "approve", "merge", "reject"), "review"),
    "Operate": {"serve": "serve"} | dict.fromkeys(("export", "import", "backup"), "transfer"),
}


# Typer does not export the class of its usage errors, and has moved it between releases.
_UsageError: Any = typer.BadParameter.__base__


def run_app(words: list[str]) -> int:
    """Run a command, and give its exit status. Typer's own runner would box errors and turn a closed pipe into 1."""
    group = typer.main.get_command(build_app(words[0]))
    try:
        with group.make_context("condor-kb", list(words)) as context:
            group.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    except _UsageError as error:
        command = error.ctx.command_path if error.ctx else "condor-kb"
        raise BadInput(f"{error.format_message()} (see `{command} --help`)") from None
    return 0


def build_app(first_word: str = "") -> typer.Typer:
    only = first_word if any(first_word in commands for commands in COMMANDS.values()) else None
    app = typer.Typer(cls=Group, add_completion=False, context_settings={"help_option_names": ["-h", "--help"]})
    app.callback()(_global_options)
    for panel, commands in COMMANDS.items():
        for name, module in commands.items():
            if only in (None, name):
                command = getattr(import_module(f"service.cli.{module}"), f"{name}_command")
                app.command(name, cls=Command, rich_help_panel=panel)(command)
    return app


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"condor-kb {version('condor-kb')}")
        raise typer.Exit


def _global_options(
    db: Annotated[Path | None, typer.Option(metavar="FILE", help="The database file, for any command.")] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Paste an HTCondor log, get the known case and its fix."""
    if db:
        os.environ["CONDOR_KB_DB"] = str(db)
