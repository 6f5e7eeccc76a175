"""Put the stock cases and their index into the wheel, so that `match` never has to fit or write anything."""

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
        from kb.tables import DATA

        index = Path(self._scratch.name) / stock.INDEX_FILE
        index.write_bytes(stock.build_stock().to_bytes())
        build_data["force_include"] |= {str(DATA): "kb/data", str(index): f"kb/data/{stock.INDEX_FILE}"}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
