"""A real server on loopback under load: many clients while cases are added, a large paste, an index rebuild, a flood.

Every answer is checked, and the exit status is 1 if one was wrong or failed.
"""

import argparse
import itertools
import json
import os
import random
import re
import secrets
import statistics
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any

from bench.logs import FAULTY_CASE, write_log
from bench.scale import generated_cases
from kb import KnowledgeBase

_ROOT = Path(__file__).parent.parent
_TOKEN = secrets.token_hex()
_PASTE_BYTES = 4_000  # about 45 lines
_LARGE_PASTE_BYTES = 8_000_000
_IMPORTED_CASES = 10_000
_FLOOD = 3_000
_SECONDS_BETWEEN_ADDS = 0.2

Step = Callable[[HTTPConnection], None]


class WrongAnswer(Exception):
    pass


def post(connection: HTTPConnection, path: str, body: object, *, may_be_refused: bool = False) -> Any:
    headers = {"Authorization": f"Bearer {_TOKEN}", "Content-Type": "application/json"}
    connection.request("POST", path, json.dumps(body).encode(), headers)
    response = connection.getresponse()
    answer = json.load(response)
    if response.status >= 300 and not (may_be_refused and response.status == 429):
        raise WrongAnswer(f"{path}: {response.status} {answer}")
    return answer


def match(connection: HTTPConnection, log: str, expected: str) -> None:
    found = [each["id"] for each in post(connection, "/v1/match", {"text": log})["matches"][:1]]
    if found != [expected]:
        raise WrongAnswer(f"expected {expected}, got {found}")


def made_up_words() -> str:
    return " ".join("".join(random.choices(string.ascii_lowercase, k=8)) for _ in range(5))


def add_and_match(connection: HTTPConnection) -> None:
    words = made_up_words()
    log = f"03/14/26 09:26:53 ERROR: {words} failed"
    match(
        connection, log, post(connection, "/v1/cases", {"title": words, "log": log, "cause": "C", "fix": ["F"]})["id"]
    )


def flood(connection: HTTPConnection) -> None:
    """Misses that all differ, each with a complaint. Most of the complaints are over the limit on rate."""
    for _ in range(_FLOOD):
        log = f"03/14/26 09:26:53 ERROR: {made_up_words()} failed"
        post(connection, "/v1/match", {"text": log})
        post(connection, "/v1/feedback", {"case": FAULTY_CASE, "helped": False, "log": log}, may_be_refused=True)


def made_up_log(folder: Path, size: int, seed: int) -> str:
    write_log(folder / "made-up.log", size, seed=seed)
    return (folder / "made-up.log").read_text()


@contextmanager
def serving(folder: Path, workers: int) -> Iterator[int]:
    """Gives the port."""
    settings = {
        "CONDOR_KB_DB": str(folder / "cases.db"),
        "CONDOR_KB_TOKEN": _TOKEN,
        "CONDOR_KB_CASES": "",
        "XDG_CACHE_HOME": str(folder),
    }
    command = [sys.executable, "-m", "service", "serve", "--port", "0", "--workers", str(workers), "--keep-misses"]
    output = folder / "serve.out"
    with (
        output.open("w") as stream,
        subprocess.Popen(command, cwd=_ROOT, env=os.environ | settings, stderr=stream) as server,
    ):
        try:
            while not (address := re.search(r"Serving on \S+:(\d+)/", output.read_text())):
                if server.poll() is not None:
                    sys.exit(output.read_text())
                time.sleep(0.1)
            yield int(address[1])
        finally:
            server.terminate()


class Clients:
    def __init__(self, port: int) -> None:
        self._port = port
        self.errors: list[str] = []

    def repeat(self, step: Step, goes_on: Callable[[], bool], pause: float = 0) -> list[float]:
        """One client. It takes the step at least once, and gives the seconds that each took."""
        seconds: list[float] = []
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=600)) as connection:
            while not seconds or goes_on():
                start = time.perf_counter()
                try:
                    step(connection)
                except (WrongAnswer, HTTPException, OSError, ValueError) as error:
                    self.errors.append(repr(error))
                    connection.close()
                seconds.append(time.perf_counter() - start)
                time.sleep(pause)
        return seconds

    def beside(self, step: Step, long_step: Step) -> tuple[list[float], float]:
        """The times of `step` while another client takes `long_step`, and the time of that."""
        with ThreadPoolExecutor(1) as thread:
            long = thread.submit(self.repeat, long_step, lambda: False)
            return self.repeat(step, lambda: not long.done()), long.result()[0]


def lasting(seconds: float) -> Callable[[], bool]:
    end = time.monotonic() + seconds
    return lambda: time.monotonic() < end


def latency(seconds: Sequence[float]) -> str:
    ordered = sorted(seconds)
    median, p99, most = (ordered[int(share * (len(ordered) - 1))] * 1000 for share in (0.5, 0.99, 1))
    return f"median {median:.0f} ms, p99 {p99:.0f} ms, most {most:.0f} ms"


def measure(clients: Clients, folder: Path, count: int, seconds: float) -> None:
    pastes = itertools.cycle([made_up_log(folder, _PASTE_BYTES, seed) for seed in range(500)])

    def paste(connection: HTTPConnection) -> None:
        match(connection, next(pastes), FAULTY_CASE)

    clients.repeat(paste, lasting(1))
    alone = clients.repeat(paste, lasting(3))
    print(f"1 client, pastes of {_PASTE_BYTES // 1000} kB: {len(alone) / sum(alone):.0f} a second; {latency(alone)}")

    with ThreadPoolExecutor(count + 1) as threads:
        start, goes_on = time.perf_counter(), lasting(seconds)
        adding = threads.submit(clients.repeat, add_and_match, goes_on, _SECONDS_BETWEEN_ADDS)
        crowd = [taken for own in threads.map(lambda _: clients.repeat(paste, goes_on), range(count)) for taken in own]
        rate = len(crowd) / (time.perf_counter() - start)
    print(f"{count} clients for {seconds:.0f} s: {len(crowd):,} pastes, {rate:.0f} a second; {latency(crowd)}")
    print(f"  meanwhile {len(adding.result())} cases were added and matched at once; {latency(adding.result())}")

    large = made_up_log(folder, _LARGE_PASTE_BYTES, 1)
    cases = generated_cases(KnowledgeBase(folder / "none.db", []).cases(), _IMPORTED_CASES)
    files = {f"{case.id}.yaml": json.dumps(case.to_dict()) for case in cases}
    long_steps: dict[str, Step] = {
        f"{_FLOOD:,} distinct misses and complaints": flood,
        f"a paste of {_LARGE_PASTE_BYTES // 10**6} MB": lambda connection: match(connection, large, FAULTY_CASE),
        f"an import of {_IMPORTED_CASES:,} cases": lambda connection: post(connection, "/v1/import", {"files": files}),
    }
    for name, long_step in long_steps.items():
        times, long = clients.beside(paste, long_step)
        ratio = statistics.median(times) / statistics.median(alone)
        print(f"1 client beside {name} ({long:.1f} s): {latency(times)}; median {ratio:.1f} times that alone")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args(arguments)
    with tempfile.TemporaryDirectory() as name, serving(Path(name), options.workers) as port:
        clients = Clients(port)
        measure(clients, Path(name), options.clients, options.seconds)
    print(f"{len(clients.errors)} errors", *clients.errors[:10], sep="\n  ")
    if clients.errors:
        sys.exit(1)


if __name__ == "__main__":
    main()
