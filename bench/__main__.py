"""Run the benchmarks one after another, each in a process of its own: `python -m bench [NAME...]`."""

import os
import platform
import subprocess
import sys

# bench.accuracy is not among them: it needs labelled excerpts.
NAMES = ("startup", "why", "scale", "scan", "ingest", "load", "redaction", "search")


def main() -> int:
    names = sys.argv[1:] or NAMES
    if unknown := set(names) - set(NAMES):
        sys.exit(f"no benchmark is called {min(unknown)}; choose from {', '.join(NAMES)}")
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    statuses = []
    for name in names:
        print(f"\n== {name}", flush=True)
        statuses.append(subprocess.run([sys.executable, "-m", f"bench.{name}"], check=False).returncode)
    return int(any(statuses))


if __name__ == "__main__":
    sys.exit(main())
