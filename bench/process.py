"""The CPU time and peak memory of a whole process."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

# A child inherits the peak memory of its parent, so this small launcher stands between.
_LAUNCHER = """
import os, sys
_, status, used = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)
print(used.ru_utime + used.ru_stime, used.ru_maxrss, file=sys.stderr)
sys.exit(status != 0)
"""


class Run(NamedTuple):
    cpu: float
    wall: float
    memory: int  # bytes
    output: str


def measure(command: Sequence[str | Path], folder: Path, **settings: str) -> Run:
    """Run it in a temporary folder, which also takes its database and cache. The user's own settings are left out."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("CONDOR_KB", "PYTHON"))}
    environment |= {"CONDOR_KB_DB": str(folder / "none.db"), "XDG_CACHE_HOME": str(folder / "cache"), **settings}
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", _LAUNCHER, *command], cwd=folder, env=environment, capture_output=True, text=True
    )
    wall = time.perf_counter() - start
    if done.returncode:
        sys.exit(f"a measured process failed:\n{done.stderr}")
    cpu, peak = done.stderr.split()[-2:]
    return Run(float(cpu), wall, int(peak) * (1 if sys.platform == "darwin" else 1024), done.stdout)
