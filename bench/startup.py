"""A whole `condor-kb match` process, installed from a wheel, against importing numpy and rapidfuzz."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent
ROUNDS = 21


def install_wheel(folder: Path) -> Path:
    """A new environment with only the wheel and what it needs. Gives its `bin` folder."""
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
    programs = folder / "venv" / "bin"
    subprocess.run([*pip, "--python", programs / "python", "install", *folder.glob("*.whl")], check=True)
    return programs


def seconds(command: list[str], folder: Path, **settings: str) -> float:
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("CONDOR_KB", "PYTHON"))}
    environment |= {"CONDOR_KB_DB": str(folder / "none.db"), "XDG_CACHE_HOME": str(folder / "cache"), **settings}
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        programs = install_wheel(folder)
        baseline = [str(programs / "python"), "-c", "import numpy, rapidfuzz"]
        match = [str(programs / "condor-kb"), "match", str(ROOT / "examples" / "mail.txt")]
        rounds = [(seconds(baseline, folder), seconds(match, folder)) for _ in range(ROUNDS)]
    imports, whole = map(statistics.median, zip(*rounds, strict=True))
    print(f"import numpy, rapidfuzz {imports * 1000:.0f} ms; condor-kb match {whole * 1000:.0f} ms")
    print(f"ratio {whole / imports:.2f} (target: at most 2.5)")


if __name__ == "__main__":
    main()
