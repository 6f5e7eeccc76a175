import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx
import pytest

TOKEN = "made-up-test-token"
_ROOT = Path(__file__).parents[2]


class Server(NamedTuple):
    """A real `condor-kb serve` on loopback. `staff` sends the token and `anyone` does not."""

    url: str
    db: Path
    process: subprocess.Popen
    output: Path  # all that it printed
    anyone: httpx.Client
    staff: httpx.Client


@contextmanager
def serving(db, *arguments, **environment):
    """Serve this database. A variable given as None is unset."""
    environment = os.environ | {"CONDOR_KB_DB": db, "CONDOR_KB_TOKEN": TOKEN} | environment
    command = [sys.executable, "-m", "service", "serve", "--port", "0", "--workers", "1", *map(str, arguments)]
    output = db.parent / f"serve-{time.monotonic_ns()}.out"
    with output.open("w") as stream:
        variables = {name: str(value) for name, value in environment.items() if value is not None}
        process = subprocess.Popen(command, cwd=_ROOT, env=variables, stdout=stream, stderr=stream)
    try:
        while not (address := re.search(r"Serving on (\S+)/ ", output.read_text())):
            assert process.poll() is None, output.read_text()
            time.sleep(0.02)
        options = {"base_url": address[1], "timeout": 120, "trust_env": False, "verify": False}
        # The server may close an idle connection just as the next request is sent, and httpx does not retry.
        options["limits"] = httpx.Limits(max_keepalive_connections=0)
        with (
            httpx.Client(**options) as anyone,
            httpx.Client(**options, headers={"Authorization": f"Bearer {TOKEN}"}) as staff,
        ):
            anyone.get("/healthz").raise_for_status()
            yield Server(address[1], db, process, output, anyone, staff)
    finally:
        process.terminate()
        try:
            process.wait(60)
        finally:
            process.kill()


@pytest.fixture
def serve(db):
    """Start servers on the test's own database: serve("--workers", 2, CONDOR_KB_CASES=folder)."""
    with ExitStack() as servers:
        yield lambda *arguments, **environment: servers.enter_context(serving(db, *arguments, **environment))


@pytest.fixture(scope="module")
def server(private_home, tmp_path_factory):
    """One server for a module's tests, which should each use cases of their own."""
    with serving(tmp_path_factory.mktemp("server") / "cases.db") as running:
        yield running
