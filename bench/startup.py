"""A whole `condor-kb match` process, installed from a wheel, against importing numpy and rapidfuzz; in CPU time."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.process import measure

ROOT = Path(__file__).parent.parent
ROUNDS = 21
_MOST_RATIO = 2
_ONE_CORE = {"OPENBLAS_NUM_THREADS": "1"}  # or the idle threads of numpy count as work


def install_wheel(folder: Path) -> Path:
    """A new environment with only the wheel and what it needs. Gives its `bin` folder."""
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
    programs = folder / "venv" / "bin"
    subprocess.run([*pip, "--python", programs / "python", "install", *folder.glob("*.whl")], check=True)
    return programs


def main() -> bool:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        programs = install_wheel(folder)
        baseline = [str(programs / "python"), "-c", "import numpy, rapidfuzz"]
        match = [str(programs / "condor-kb"), "match", str(ROOT / "examples" / "mail.txt")]
        rounds = [
            (measure(baseline, folder, **_ONE_CORE).cpu, measure(match, folder, **_ONE_CORE).cpu) for _ in range(ROUNDS)
        ]
    imports, whole = (float(statistics.median(times)) for times in zip(*rounds, strict=True))
    print(f"import numpy, rapidfuzz {imports * 1000:.0f} ms; condor-kb match {whole * 1000:.0f} ms")
    print(f"ratio {whole / imports:.2f} (target: under {_MOST_RATIO})")
    return whole / imports < _MOST_RATIO


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
