"""Run benchmarks one after another, each in a process of its own. It exits 1 if any misses a target."""

import argparse
import os
import platform
import subprocess
import sys

USUAL = ("startup", "release", "scan", "redaction")
# bench.accuracy is not among them: it needs labelled excerpts.
OTHERS = ("scale", "why", "ingest", "load", "search")


def main() -> int:
    parser = argparse.ArgumentParser("python -m bench", description=__doc__)
    parser.add_argument("names", nargs="*", default=USUAL, help=f"{', '.join(USUAL)}; or also {', '.join(OTHERS)}")
    parser.add_argument("--against", metavar="EARLIER", help="a git revision or a folder, for `release`")
    given = parser.parse_args()
    if unknown := set(given.names) - {*USUAL, *OTHERS}:
        parser.error(f"no benchmark is called {min(unknown)}; choose from {', '.join(USUAL + OTHERS)}")
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    statuses = []
    for name in given.names:
        print(f"\n== {name}", flush=True)
        arguments = [given.against] if name == "release" and given.against else []
        statuses.append(subprocess.run([sys.executable, "-m", f"bench.{name}", *arguments], check=False).returncode)
    return int(any(statuses))


if __name__ == "__main__":
    sys.exit(main())
