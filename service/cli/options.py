"""Options and arguments that several commands share."""

from pathlib import Path

import click

from kb.errors import KbError
from kb.layers import CaseLayers

# A shell completes both as file names. The code that opens a file says what is wrong with it, not click.
PATH = click.Path(path_type=Path, readable=False)
FILE_OR_STDIN = click.Path(allow_dash=True, readable=False)


def complete_case_id(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    try:
        return [
            case_id for case_id in CaseLayers(context.params.get("db")).current().ids() if case_id.startswith(start)
        ]
    except KbError:
        return []


db_option = click.option(
    "--db", type=PATH, metavar="FILE", help="The database file. Default: CONDOR_KB_DB, or your data folder."
)
server_option = click.option(
    "--server", metavar="URL", help="Use the cases of this `condor-kb serve`. Changes need CONDOR_KB_TOKEN."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value and nothing else.")
logs_argument = click.argument("files", nargs=-1, type=FILE_OR_STDIN, metavar="[FILE...]")
case_argument = click.argument("case_id", metavar="ID", shell_complete=complete_case_id)
