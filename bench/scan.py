"""The speed and memory of whole `condor-kb scan` processes, as ratios within one run.

Run `python -m bench.scan`, or add `--quick` for a tenth of each size. It writes its logs to a temporary folder (1.2 GB)
and exits 1 if a target is missed. Times are CPU seconds, so that a busy machine does not decide the result.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from bench.logs import FAULTY_CASE, write_log

_MB = 1_000_000
_LEAST_SPEED_UP = 5
_MOST_GROWTH = 12  # for ten times the input
_MOST_MEMORY = 300 * _MB
_APART = "((?<=[^A-Za-z0-9])|^)({})((?=[^A-Za-z0-9])|$)"  # the form of the two masks in Drain3's documentation
_TRIES = 3  # of a short run; the best counts


class Run(NamedTuple):
    cpu: float
    wall: float
    memory: int
    is_found: bool  # the one faulty line, and nothing else


def main(*, quick: bool = False) -> bool:
    """Print the figures, and say whether they meet their targets."""
    scale = _MB // 10 if quick else _MB
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "ShadowLog"
        _scan(log, write_log(log, 1000))  # builds the index, if it is not there yet
        met = [
            _against_drain(log, 50 * scale),
            _growth(log, 100 * scale, repeats=True),
            _growth(log, 2 * scale, repeats=False),
        ]
    return all(met)


def _against_drain(log: Path, size: int) -> bool:
    line = write_log(log, size)
    ours = min(_scan(log, line) for _ in range(_TRIES))
    theirs = _drain(log)
    print(
        f"{size // _MB} MB on one core: scan {ours.cpu:.2f} s, Drain3 {theirs:.1f} s: {theirs / ours.cpu:.1f} times as"
        f" fast (target {_LEAST_SPEED_UP}); the faulty line alone was {'found' if ours.is_found else 'NOT FOUND'}"
    )
    return ours.is_found and theirs / ours.cpu >= _LEAST_SPEED_UP


def _growth(log: Path, size: int, *, repeats: bool) -> bool:
    small_log = log.with_suffix(".small")
    small_line, line = write_log(small_log, size, repeats=repeats), write_log(log, 10 * size, repeats=repeats)
    # A shared machine changes its pace, so the short run is taken on both sides of the long one.
    before = [_scan(small_log, small_line) for _ in range(2)]
    large = _scan(log, line)
    smalls = [*before, *(_scan(small_log, small_line) for _ in range(2))]
    small = max(smalls, key=lambda run: (not run.is_found, run.memory))._replace(cpu=mean(run.cpu for run in smalls))
    growth, memory, is_found = large.cpu / small.cpu, max(small.memory, large.memory), small.is_found and large.is_found
    print(
        f"{size / _MB:g} MB and {10 * size / _MB:g} MB of lines that {'repeat' if repeats else 'never repeat'}:"
        f" {small.cpu:.1f} s and {large.cpu:.1f} s: {growth:.1f} times (target {_MOST_GROWTH}), in {memory // _MB} MB"
        f" (target {_MOST_MEMORY // _MB}); the faulty line alone was {'found' if is_found else 'NOT FOUND'}"
    )
    if repeats and (cores := min(os.cpu_count() or 1, 4)) > 1:
        shared = _scan(log, line, cores)
        print(f"  the larger on {cores} cores: {shared.wall:.1f} s by the clock, against {large.wall:.1f} s on one")
        is_found &= shared.is_found
    return is_found and growth <= _MOST_GROWTH and memory < _MOST_MEMORY


def _scan(log: Path, faulty_line: int, cores: int = 1) -> Run:
    """A child inherits the peak memory of its parent, so a small launcher stands between."""
    launcher = (
        "import os, sys; pid = os.spawnv(os.P_NOWAIT, sys.executable, [sys.executable, *sys.argv[1:]]);"
        "_, status, used = os.wait4(pid, 0); print(used.ru_utime + used.ru_stime, used.ru_maxrss, file=sys.stderr);"
        "sys.exit(status != 0)"
    )
    command = [sys.executable, "-c", launcher, "-m", "service", "scan", "--json", "--cores", str(cores), str(log)]
    settings = os.environ | {"CONDOR_KB_DB": str(log.with_name("unused.db")), "CONDOR_KB_CASES": ""}
    settings.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    start = time.perf_counter()
    done = subprocess.run(command, env=settings, capture_output=True, text=True, check=True)
    wall = time.perf_counter() - start
    cpu, peak = done.stderr.split()[-2:]
    found = [(group["case"], group["count"], group["example"]["line"]) for group in json.loads(done.stdout)["groups"]]
    memory = int(peak) * (1 if sys.platform == "darwin" else 1024)
    return Run(float(cpu), wall, memory, found == [(FAULTY_CASE, 1, faulty_line)])


def _drain(log: Path) -> float:
    """Drain3's loop alone, without its start-up, and with the timestamp cut off as its documentation advises."""
    from drain3 import TemplateMiner
    from drain3.masking import MaskingInstruction
    from drain3.template_miner_config import TemplateMinerConfig

    config = TemplateMinerConfig()
    config.masking_instructions = [
        MaskingInstruction(_APART.format(r"\d{1,3}(?:\.\d{1,3}){3}"), "IP"),
        MaskingInstruction(_APART.format(r"[-+]?\d+"), "NUM"),
    ]
    miner = TemplateMiner(config=config)
    start = time.process_time()
    with log.open() as lines:
        for line in lines:
            miner.add_log_message(line[len("03/14/26 09:26:53 ") :].rstrip())
    return time.process_time() - start


if __name__ == "__main__":
    sys.exit(0 if main(quick="--quick" in sys.argv[1:]) else 1)
