import click
from click.shell_completion import shell_complete

from service.cli.app import COMPLETION_VARIABLE, PROGRAM, app


@click.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]), metavar="SHELL")
def completion_command(shell: str) -> int:
    """Print the script that makes Tab complete commands, options and case ids.

    SHELL is bash, zsh or fish. Save the script, and source it from your shell's start-up file.
    """
    return shell_complete(app, {}, PROGRAM, COMPLETION_VARIABLE, f"{shell}_source")
