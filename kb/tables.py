"""The `data` folder: in the package once installed, beside it in a source checkout."""

import json
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"


@cache
def read_table(name: str) -> dict[str, Any]:
    """A word list or code table, from `data/NAME.toml`. The wheel has it as JSON too, which is quicker to read."""
    try:
        table: dict[str, Any] = json.loads((DATA / f"{name}.json").read_bytes())
    except FileNotFoundError:
        import tomllib

        table = tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))
    return table
