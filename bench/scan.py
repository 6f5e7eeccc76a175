"""The speed and memory of whole `condor-kb scan` processes, as ratios within one run.

Run `python -m bench.scan`. `--quick` takes a tenth of each size, and `--drain` only compares with Drain3. It writes its
logs to a temporary folder (1.2 GB) and exits 1 if a target is missed. Times are CPU seconds, so that a busy machine
does not decide the result.
"""

import json
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import mean
from typing import Any

from bench import logs
from bench.logs import FAULTY_CASE, write_log
from bench.process import Run, measure
from bench.startup import install_wheel

_PROGRAM = "condor-kb"  # installed from a wheel, beside the logs
_MB = 1_000_000
_TURNS = 5  # of which each program's quickest counts, since a shared machine changes its pace
_MOST_GROWTH = 12  # for ten times the input
_MOST_MEMORY = 300 * _MB
# With the two masks of Drain3's documentation, and with the time stamp cut off as it advises.
_DRAIN = r"""
import sys
from drain3 import TemplateMiner
from drain3.masking import MaskingInstruction
from drain3.template_miner_config import TemplateMinerConfig

apart = "((?<=[^A-Za-z0-9])|^)({})((?=[^A-Za-z0-9])|$)".format
config = TemplateMinerConfig()
config.masking_instructions = [
    MaskingInstruction(apart(r"\d{1,3}(?:\.\d{1,3}){3}"), "IP"),
    MaskingInstruction(apart(r"[-+]?\d+"), "NUM"),
]
miner, start = TemplateMiner(config=config), int(sys.argv[2])
for line in open(sys.argv[1]):
    miner.add_log_message(line[start:].rstrip())
"""
_STAMP, _ROW_START = len("03/14/26 09:26:53 "), len("1000.0   ada            03/14 09:26 ")

Groups = list[dict[str, Any]]


def main(*, quick: bool = False, growth: bool = True) -> bool:
    """Print the figures, and say whether they meet their targets."""
    share = 10 if quick else 1
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "ShadowLog"
        log.with_name(_PROGRAM).symlink_to(install_wheel(log.parent) / _PROGRAM)
        met = list(_against_drain(log, share))
        if growth:
            met += [_growth(log, 100 * _MB // share, repeats=True), _growth(log, 2 * _MB // share, repeats=False)]
    return all(met)


def _against_drain(log: Path, share: int) -> Iterator[bool]:
    for size, target in ((50 // share, None), (200 // share, 20)):  # at the smaller, starting up is half of the time
        is_found = partial(_is_found, line=write_log(log, size * _MB))
        yield _compare(f"{size} MB of daemon log that repeats", log, target, is_found)
    lines = 200_000 // share
    faulty = {logs.PATH_CASE: logs.write_paths(log, lines)}
    yield _compare(f"{lines:,} lines, each with a new path", log, 2, lambda groups: _counts(groups) == faulty)
    jobs = 50_000 // share
    held = logs.write_holds(log, jobs)
    yield _compare(
        f"{jobs:,} held jobs, each with its path", log, 1, lambda groups: _counts(groups) == held, _ROW_START
    )
    for errors in (10_000 // share, 100_000 // share):
        logs.write_errors(log, errors)
        yield _compare(f"{errors:,} errors that never repeat", log, 0.2, partial(_add_up, total=errors))


def _compare(
    name: str, log: Path, target: float | None, is_right: Callable[[Groups], bool], header: int = _STAMP
) -> bool:
    drain: list[str | Path] = [sys.executable, "-c", _DRAIN, log, str(header)]
    ours, theirs = map(min, zip(*[(_scan(log), measure(drain, log.parent)) for _ in range(_TURNS)], strict=True))
    speed, is_exact = theirs.cpu / ours.cpu, is_right(_groups(ours))
    print(
        f"{name}: scan {ours.cpu:.2f} s, Drain3 {theirs.cpu:.2f} s: {speed:.2f} times as fast"
        f"{f' (target {target})' if target else ''}; the counts are {'exact' if is_exact else 'WRONG'}"
    )
    return is_exact and speed >= (target or 0)


def _counts(groups: Groups) -> dict[str, int]:
    return {group["case"]: group["count"] for group in groups}


def _add_up(groups: Groups, total: int) -> bool:
    return bool(sum(group["count"] for group in groups) == total)


def _is_found(groups: Groups, line: int) -> bool:
    """The one faulty line, and nothing else."""
    return [(group["case"], group["count"], group["example"]["line"]) for group in groups] == [(FAULTY_CASE, 1, line)]


def _growth(log: Path, size: int, *, repeats: bool) -> bool:
    small_log = log.with_suffix(".small")
    small_line, line = write_log(small_log, size, repeats=repeats), write_log(log, 10 * size, repeats=repeats)
    # A shared machine changes its pace, so the short run is taken on both sides of the long one.
    before = [_scan(small_log) for _ in range(2)]
    large = _scan(log)
    smalls = [*before, *(_scan(small_log) for _ in range(2))]
    small = smalls[0]._replace(cpu=mean(run.cpu for run in smalls))
    growth, memory = large.cpu / small.cpu, max(run.memory for run in (*smalls, large))
    is_found = _is_found(_groups(small), small_line) and _is_found(_groups(large), line)
    print(
        f"{size / _MB:g} MB and {10 * size / _MB:g} MB of lines that {'repeat' if repeats else 'never repeat'}:"
        f" {small.cpu:.1f} s and {large.cpu:.1f} s: {growth:.1f} times (target {_MOST_GROWTH}), in {memory // _MB} MB"
        f" (target {_MOST_MEMORY // _MB}); the faulty line alone was {'found' if is_found else 'NOT FOUND'}"
    )
    if repeats and (cores := min(os.cpu_count() or 1, 4)) > 1:
        shared = _scan(log, cores)
        print(f"  the larger on {cores} cores: {shared.wall:.1f} s by the clock, against {large.wall:.1f} s on one")
        is_found &= _is_found(_groups(shared), line)
    return is_found and growth <= _MOST_GROWTH and memory < _MOST_MEMORY


def _scan(log: Path, cores: int = 1) -> Run:
    return measure([log.with_name(_PROGRAM), "scan", "--json", "--cores", str(cores), log], log.parent)


def _groups(run: Run) -> Groups:
    groups: Groups = json.loads(run.output)["groups"]
    return groups


if __name__ == "__main__":
    sys.exit(0 if main(quick="--quick" in sys.argv[1:], growth="--drain" not in sys.argv[1:]) else 1)
