"""Built segments kept between runs. The cache is only ever a short cut: it may be missing, damaged or unwritable."""

import contextlib
import os
import zlib
from functools import cache
from pathlib import Path

from kb.index.segment import FORMAT, Segment
from kb.tables import DATA


def fingerprint(*parts: object) -> str:
    data = repr(parts).encode()
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


@cache
def rules_fingerprint() -> str:
    """Changes with any code that decides what a segment holds."""
    package = Path(__file__).parent.parent
    files = [path for folder in ("parsing", "index") for path in sorted((package / folder).glob("*.py"))]
    return fingerprint(
        [
            zlib.crc32(path.read_bytes())
            for path in [*files, package / "model" / "case.py", *sorted(DATA.glob("*.toml"))]
        ]
    )


def read_segment(path: Path) -> Segment | None:
    try:
        return Segment.from_bytes(path.read_bytes())
    except OSError:
        return None


def load(name: str, version: str) -> Segment | None:
    segment = read_segment(_path(name))
    return segment if segment and segment.header.get("version") == version else None


def save(name: str, segment: Segment) -> None:
    import tempfile

    path = _path(name)
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=path.parent)
        try:
            with open(handle, "wb") as file:
                file.write(segment.to_bytes())
            os.replace(draft, path)
        finally:
            Path(draft).unlink(missing_ok=True)


def _path(name: str) -> Path:
    import platformdirs

    # Releases that share a cache folder must not open each other's files.
    return platformdirs.user_cache_path("condor-kb", appauthor=False) / f"{fingerprint(name, FORMAT)}.index"
