"""Diagnosing against an earlier release, and the memory of the largest pastes: `python -m bench.release [EARLIER]`.

EARLIER is a git revision, or the folder of an unpacked release. It exits 1 if a target is missed.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from bench.pastes import KINDS, paste
from bench.process import measure
from bench.startup import ROOT
from kb.parsing.decode import MAX_EXCERPT_BYTES
from tests.lab import recording

EARLIER = "037c66b"
_MB = 1_000_000
_MOST_SHARE = 1 / 3  # of the earlier release's time
_MOST_MEMORY = 600 * _MB
_PASTES = 300
_PASTE_LINES = 60
# Diagnoses each file of a folder once. Start-up is left out, as bench.startup measures it.
_DIAGNOSE = """
import json, pathlib, sys, time
import kb

knowledge = kb.KnowledgeBase()
knowledge.diagnose("ERROR: starting up")
pastes = [path.read_text(encoding="utf-8") for path in sorted(pathlib.Path(sys.argv[1]).iterdir())]
start = time.process_time()
verdicts = [knowledge.diagnose(paste).verdict for paste in pastes]
print(json.dumps([time.process_time() - start, verdicts.count("match")]))
"""


class Result(NamedTuple):
    cpu: float
    matches: int
    memory: int

    def __str__(self) -> str:
        return f"{self.cpu:.2f} s, {self.memory // _MB} MB, {self.matches} matched"


def main(earlier: str = EARLIER) -> bool:
    """Print the figures, and say whether they meet their targets."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        old = Path(earlier).resolve() if Path(earlier).is_dir() else _unpack(earlier, folder / "earlier")
        for tree in (old, ROOT):
            _diagnose(tree, [], folder)  # builds its index
        met = [
            _compare(f"{_PASTES} different pastes", _recorded_pastes(), old, folder, rounds=5),
            _compare("1.2 MB on one line of <a.1:/", [paste("one line of <a.1:/", 1_200_000)], old, folder, rounds=5),
            _compare("10 MB of event log", [paste("event log", 10 * _MB)], old, folder, rounds=1, most_share=None),
        ]
        print(f"32 MB (target: under {_MOST_MEMORY // _MB} MB)")
        for kind in KINDS:
            result = _diagnose(ROOT, [paste(kind, MAX_EXCERPT_BYTES)], folder)
            print(f"  {kind}: {result}", flush=True)
            met.append(result.memory < _MOST_MEMORY)
    return all(met)


def _unpack(revision: str, folder: Path) -> Path:
    archive = subprocess.run(["git", "-C", ROOT, "archive", revision], capture_output=True)
    if archive.returncode:
        sys.exit(f"{revision} is neither a folder nor a revision of this repository")
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


def _recorded_pastes() -> list[str]:
    """The ends of what real pools printed, taken evenly from the lab's recordings."""
    excerpts = (text for path in sorted(recording.FOLDER.glob("*/*.txt.gz")) for text in recording.load(path).values())
    pastes = list(dict.fromkeys("\n".join(text.splitlines()[-_PASTE_LINES:]) for text in excerpts if text.strip()))
    return [pastes[number * len(pastes) // _PASTES] for number in range(_PASTES)]


def _compare(
    name: str, pastes: list[str], old: Path, folder: Path, rounds: int, most_share: float | None = _MOST_SHARE
) -> bool:
    turns = [(_diagnose(ROOT, pastes, folder), _diagnose(old, pastes, folder)) for _ in range(rounds)]
    now, before = map(min, zip(*turns, strict=True))
    share = now.cpu / before.cpu
    target = f" (target {most_share:.2f})" if most_share else ""
    print(f"{name}: {share:.2f} of the time{target}; now {now}; earlier {before}", flush=True)
    return most_share is None or share <= most_share


def _diagnose(tree: Path, pastes: list[str], folder: Path) -> Result:
    with tempfile.TemporaryDirectory(dir=folder) as name:
        for number, text in enumerate(pastes):
            Path(name, f"{number:04}").write_text(text, encoding="utf-8")
        run = measure([sys.executable, "-c", _DIAGNOSE, name], folder, PYTHONPATH=str(tree))
    cpu, matches = json.loads(run.output)
    return Result(cpu, matches, run.memory)


if __name__ == "__main__":
    sys.exit(0 if main(*sys.argv[1:2]) else 1)
