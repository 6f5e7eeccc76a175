"""Running HTCondor's read-only tools: without a shell, and with limits on time and output."""

import os
import shlex
import shutil
import signal
import subprocess
import textwrap
import threading
import time
from contextlib import suppress
from typing import IO, Literal

from kb.errors import BadInput, reason_of
from kb.investigate.gathered import Gathered

# The only programs that `why` runs. It only ever queries with them.
Tool = Literal["condor_q", "condor_history", "condor_status", "condor_config_val"]

TOOL_SECONDS = 15.0
ALL_TOOLS_SECONDS = 40.0
MOST_OUTPUT = 24 * 1024 * 1024


class Tools:
    """Notes in `gathered` each command that it runs, and why one gave no answer."""

    def __init__(self, gathered: Gathered, schedd: str | None = None, pool: str | None = None) -> None:
        for flag, value in (("--name", schedd), ("--pool", pool)):
            if value is not None and (not value.isprintable() or value[:1] in ("", "-")):
                raise BadInput(f"{flag} takes the name of a machine or daemon, not {value!r}")
        self.is_local = schedd is None
        self.failures: dict[Tool, str] = {}
        self.gathered = gathered
        self._seconds_left = ALL_TOOLS_SECONDS
        in_pool = ["-pool", pool] if pool else []
        at_schedd = [*in_pool, "-name", schedd] if schedd else in_pool
        self._addresses: dict[Tool, list[str]] = {
            "condor_q": at_schedd,
            "condor_history": at_schedd if schedd else [],
            "condor_status": in_pool,
            "condor_config_val": [],
        }

    def has(self, tool: Tool) -> bool:
        return _find(tool) is not None

    def run(self, tool: Tool, *arguments: str) -> str:
        """What the tool printed. If it fails or reaches a limit, the whole records that it had printed by then."""
        arguments = (*self._addresses[tool], *arguments)
        command = shlex.join([tool, *(each if len(each) < 200 else each[:60] + "..." for each in arguments)])
        program = _find(tool)
        output, problem = "", "it is not installed, or not on PATH"
        if program and self._seconds_left <= 0:
            problem = "the other tools had used up the time"
        elif program:
            self.gathered.note_read(command)
            started = time.monotonic()
            output, problem = _run([program, *arguments], min(TOOL_SECONDS, self._seconds_left))
            self._seconds_left -= time.monotonic() - started
        if not problem:
            return output
        self.failures[tool] = f"{tool}: {problem}"
        self.gathered.note_skipped(command, problem)
        return output.rpartition("\n\n")[0]


def _find(tool: Tool) -> str | None:
    """With `.` on PATH, a file in someone's job folder could pose as the tool."""
    folders = [folder for folder in os.get_exec_path() if os.path.isabs(folder)]
    return shutil.which(tool, path=os.pathsep.join(folders))


def _run(command: list[str], seconds: float) -> tuple[str, str]:
    """The output, and what went wrong if anything did."""
    try:
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True
        )
    except OSError as error:
        return "", reason_of(error)
    output, errors = bytearray(), bytearray()
    deadline = time.monotonic() + seconds
    readers = [
        threading.Thread(target=_drain, args=pair, daemon=True)
        for pair in ((process.stdout, output), (process.stderr, errors))
    ]
    problem = ""
    try:
        for reader in readers:
            reader.start()
        for reader in readers:
            reader.join(max(deadline - time.monotonic(), 0))
        if process.wait(max(deadline - time.monotonic(), 0.1)):
            problem = _first_sentences(errors) or f"it exited with {process.returncode}"
    except subprocess.TimeoutExpired:
        problem = f"it gave no whole answer in {seconds:.0f} seconds"
    finally:
        if process.poll() is None:
            _stop(process)
    if len(output) > MOST_OUTPUT:
        problem = f"only the first {MOST_OUTPUT >> 20} MB of its answer were read"
    return output.decode(errors="replace"), problem


def _first_sentences(errors: bytearray) -> str:
    """The tools go on with pages of advice."""
    return textwrap.shorten(errors[:2000].decode(errors="replace"), 160, placeholder=" ...")


def _drain(pipe: IO[bytes], kept: bytearray) -> None:
    """Closing the pipe ends a tool that prints too much."""
    with pipe:
        while len(kept) <= MOST_OUTPUT and (chunk := os.read(pipe.fileno(), 1 << 16)):
            kept += chunk


def _stop(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError, AttributeError):  # a site's tool may be a script with children; Windows has no groups
        os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
