"""Put the stock cases and their index into the wheel, so that `match` never has to fit or write anything."""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class StockIndexHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return  # a checkout indexes its own data folder on first use
        sys.path.insert(0, self.root)
        from kb.index import stock
        from kb.tables import DATA, read_table

        built = {stock.INDEX_FILE: stock.build_stock().to_bytes()}
        for name in (table.relative_to(DATA).with_suffix("").as_posix() for table in DATA.rglob("*.toml")):
            built[f"{name}.json"] = json.dumps(read_table(name)).encode()
        build_data["force_include"][str(DATA)] = "kb/data"
        for number, (name, content) in enumerate(built.items()):
            path = Path(self._scratch.name, str(number))
            path.write_bytes(content)
            build_data["force_include"][str(path)] = f"kb/data/{name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
