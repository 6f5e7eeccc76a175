"""Recordings: what a pool printed, kept so that the diagnosis can be tested without HTCondor.

A recording is a gzipped text file in which `==> NAME <==` opens each excerpt. Read one with `zcat`.
"""

import gzip
import re
from pathlib import Path

FOLDER = Path(__file__).parent / "recordings"
HEADING = re.compile(r"^==> (.+) <==\n", re.MULTILINE)
SECRETS = {
    "session key": re.compile(r"\b(?=\d*[a-f])[0-9a-f]{32,}\b"),
    "token": re.compile(r"eyJ[\w-]+\.[\w-]+\.[\w-]+"),
    "transfer key": re.compile(r"(?<=#)[0-9a-f]{20,}"),
}


def scrub(text: str) -> str:
    """The pool is gone by the time anyone reads this, but its keys should still not be published."""
    for secret in SECRETS.values():
        text = secret.sub("...", text)
    return text


def recording_path(version: str, name: str) -> Path:
    return FOLDER / version / f"{name}.txt.gz"


def save(path: Path, excerpts: dict[str, str]) -> None:
    text = "".join(f"==> {name} <==\n{excerpt.removesuffix(chr(10))}\n" for name, excerpt in excerpts.items())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def load(path: Path) -> dict[str, str]:
    _, *parts = HEADING.split(gzip.decompress(path.read_bytes()).decode())
    return dict(zip(parts[::2], parts[1::2], strict=True))
