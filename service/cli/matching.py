"""What `match` does."""

import os
from pathlib import Path

from kb import KnowledgeBase
from kb.analyze import DEFAULT_TOP
from kb.errors import BadInput
from service import answer
from service.cli.logs import read_logs
from service.cli.terminal import print_json, show


def run_match(
    files: list[str] | None,
    top: int = DEFAULT_TOP,
    as_json: bool = False,
    reply: bool = False,
    server: str | None = None,
    db: Path | None = None,
) -> int:
    """Print the answer, and give the exit status."""
    if as_json and reply:
        raise BadInput("choose one of --json and --reply")
    if server and db:
        raise BadInput("choose one of --server and --db")
    if top < 1:
        raise BadInput(f"--top must be at least 1, not {top}")
    if server is None and db is None:
        server = os.environ.get("CONDOR_KB_SERVER", "").strip()
    if server:
        from service.cli.remote import Server

        diagnosis = Server(server).diagnose(read_logs(files), top)
    else:
        logs = read_logs(files)
        diagnosis = KnowledgeBase(db).diagnose(logs, top=top)
    if as_json:
        print_json(diagnosis.to_dict())
    elif reply:
        print(answer.reply(diagnosis), end="")
    else:
        show(answer.describe(diagnosis))
    return 0 if diagnosis.verdict in ("match", "possible") else 1
