"""The table of commands. A command's module is imported only when that command runs, so that `match` starts fast."""

import os
from importlib import import_module
from pathlib import Path

import click

from kb.errors import BadInput
from service.cli.options import PATH

# Section of the help -> command -> its module, which defines it as `<command>_command`.
COMMANDS = {
    "Diagnose": {"match": "match", "why": "why", "scan": "scan", "redact": "redact", "explain": "explain"},
    "Cases": {"list": "browse", "show": "browse", "search": "browse", "add": "add", "teach": "add", "check": "check"},
    "Curate": dict.fromkeys(("revise", "advise", "retire", "restore", "history"), "curate"),
    "Review": {"gaps": "gaps", "ingest": "ingest"}
    | dict.fromkeys(("drafts", "edit", "approve", "merge", "reject"), "review"),
    "Operate": {"serve": "serve", "token": "tokens", "completion": "completion"}
    | dict.fromkeys(("export", "import", "backup"), "transfer"),
}
PROGRAM = "condor-kb"
COMPLETION_VARIABLE = "_CONDOR_KB_COMPLETE"
_MODULES = {name: module for section in COMMANDS.values() for name, module in section.items()}
_SETTINGS = {"help_option_names": ["-h", "--help"], "max_content_width": 110, "show_default": True}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return load_command(cmd_name) if cmd_name in _MODULES else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _MODULES and not ctx.resilient_parsing:
            from rapidfuzz.distance import OSA
            from rapidfuzz.process import extract

            close = extract(args[0], list(_MODULES), scorer=OSA.normalized_similarity, score_cutoff=0.5, limit=1)
            hints = [f" Did you mean {name!r}?" for name, _, _ in close]
            ctx.fail(f"No such command {args[0]!r}.{''.join(hints)}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _MODULES))
        for section, names in COMMANDS.items():
            with formatter.section(section):
                formatter.write_dl([(name.ljust(width), load_command(name).get_short_help_str(100)) for name in names])


def load_command(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f"service.cli.{_MODULES[name]}"), f"{name}_command")
    return command


@click.group(PROGRAM, cls=_LazyGroup, context_settings=_SETTINGS)
@click.option("--db", type=PATH, metavar="FILE", help="The database file, for any command.")
@click.version_option(package_name=PROGRAM, message="%(prog)s %(version)s", help="Show the version.")
def app(db: Path | None) -> None:
    """Paste an HTCondor log, get the known case and its fix."""
    if db:
        os.environ["CONDOR_KB_DB"] = str(db)


def run_app(words: list[str]) -> int:
    """Run a command, and give its exit status: what its function returns, or else 0.

    Click's own runner would print a usage error on four lines, and exit with 1 on a closed pipe.
    """
    if request := os.environ.get(COMPLETION_VARIABLE):
        from click.shell_completion import shell_complete

        return shell_complete(app, {}, PROGRAM, COMPLETION_VARIABLE, request)
    try:
        with app.make_context(PROGRAM, list(words or ["--help"])) as context:
            return app.invoke(context) or 0
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else PROGRAM
        raise BadInput(f"{' '.join(error.format_message().split())} (see `{command} --help`)") from None
