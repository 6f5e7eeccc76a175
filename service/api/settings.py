"""What a server is started with."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Settings:
    db: Path
    token: str = field(repr=False)
    workers: int = 1
    path_prefix: str = ""  # empty, or with a leading slash and no trailing one
    keep_misses: bool = False
