from pathlib import Path

import click

from kb.layers import default_database
from kb.store.database import Database
from kb.store.tokens import TokenStore
from service.cli.options import db_option, json_option
from service.cli.terminal import print_json, show, warn
from service.layout import Paragraph


@click.group("token", no_args_is_help=False)
def token_command() -> None:
    """Give each of the staff a token of their own, or revoke it.

    Run it where the server's database is. The history names the token that made each change.
    """


@token_command.command("add")
@click.argument("name")
@json_option
@db_option
def add_token(name: str, as_json: bool, db: Path | None) -> None:
    """Make a token for NAME, and print it. It is shown only this once."""
    database = Database(db or default_database())
    token = TokenStore(database).add(name)
    warn(f"The token of {name}, for the server of {database.path}. It cannot be shown again.")
    if as_json:
        print_json({"name": name, "token": token})
    else:
        print(token)


@token_command.command("list")
@json_option
@db_option
def list_tokens(as_json: bool, db: Path | None) -> None:
    """List the names that have a token."""
    database = Database(db or default_database())
    tokens = TokenStore(database).list()
    if as_json:
        print_json([token._asdict() for token in tokens])
    elif tokens:
        width = max(len(token.name) for token in tokens)
        show(Paragraph(f"added at {token.created} by {token.by}", lead=f"{token.name:{width}}  ") for token in tokens)
    else:
        warn(f"There are no named tokens in {database.path}.")


@token_command.command("revoke")
@click.argument("name")
@db_option
def revoke_token(name: str, db: Path | None) -> None:
    """Stop the token of NAME at once. The history keeps the name."""
    database = Database(db or default_database())
    TokenStore(database).revoke(name)
    show([Paragraph(f"Revoked the token of {name} in {database.path}.", "good", wrap=False)])
