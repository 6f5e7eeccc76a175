"""Editing in the user's own editor. An edit that cannot be used is never thrown away."""

import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from kb.errors import BadInput, InvalidCase, KbError
from kb.parsing.decode import decode
from service.cli.terminal import warn

Parsed = TypeVar("Parsed")


def edit_until_valid(text: str, parse: Callable[[str], Parsed], *, suffix: str = ".yaml") -> Parsed:
    """Open `text` in the editor, and give `parse(edited)`.

    Where `parse` raises InvalidCase at a terminal, the user may edit again. After any other failure the edit stays in a
    file, which the error names. So let `parse` do the saving too: then a conflict or a full disk loses nothing either.
    """
    original = text.encode()
    with tempfile.NamedTemporaryFile(prefix="condor-kb-", suffix=suffix, delete=False) as file:
        file.write(original)
    path = Path(file.name)
    try:
        parsed = _edit(path, parse)
    except BaseException as error:
        if not path.exists() or path.read_bytes().strip() in (original.strip(), b""):
            path.unlink(missing_ok=True)
            raise
        if isinstance(error, KbError):
            raise type(error)(f"{str(error).rstrip('.')}. Your edit is kept in {path}") from None
        warn(f"Your edit is kept in {path}")
        raise
    path.unlink()
    return parsed


def _edit(path: Path, parse: Callable[[str], Parsed]) -> Parsed:
    while True:
        _run_editor(path)
        edited = decode(path.read_bytes(), "nothing was changed, as the edited text")
        try:
            return parse(edited)
        except InvalidCase as error:
            if not _wants_another_try(error):
                raise


def _run_editor(path: Path) -> None:
    editor = os.environ.get("VISUAL", "").strip() or os.environ.get("EDITOR", "").strip() or "vi"
    try:
        status = subprocess.call([*shlex.split(editor), str(path)])
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise BadInput(f"cannot run the editor {editor!r} ({cause}); name another in VISUAL or EDITOR") from None
    if status:
        raise BadInput(f"nothing was changed, as the editor {editor!r} ended with status {status}")


def _wants_another_try(error: InvalidCase) -> bool:
    if not sys.stdin.isatty():
        return False
    warn(str(error))
    print("Edit again? [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and not answer.strip().lower().startswith("n")
