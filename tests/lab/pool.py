"""A fresh HTCondor machine in namespaces of its own: only loopback, its own processes, writes kept in memory.

with Pool("25.14", mounts={Path("examples"): "/mnt/examples"}) as pool:
    pool.start()
    print(pool.run("condor_status"))
"""

import os
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from tests.lab.debian import LAB_FOLDER, LabError, htcondor_root

INIT = Path(__file__).parent / "sandbox/init.sh"
HOST_TOOLS = ("apt-get", "chroot", "dpkg-deb", "ip", "mount", "nsenter", "unshare")
PATIENCE = 240  # Seconds. Generous, as every wait ends when its condition holds.


class CommandFailed(Exception):
    """A command in the pool failed or ran out of time."""


def why_unavailable() -> str | None:
    """What keeps this machine from running a pool, if anything."""
    if missing := [tool for tool in HOST_TOOLS if not shutil.which(tool)]:
        return f"the lab needs a Debian host with {', '.join(missing)}"
    if os.geteuid() != 0:
        return "the lab needs root to make its namespaces (HTCondor itself runs unprivileged)"
    return None


class Pool:
    def __init__(self, version: str, mounts: Mapping[Path, str] | None = None):
        """`mounts` maps host folders to where they appear in the pool, read-only."""
        self.version = version
        self._mounts = [str(path) for host, inside in (mounts or {}).items() for path in (host.resolve(), inside)]
        self._scratch = LAB_FOLDER / "mount"  # Shared, as each pool sees only what it mounts there.

    def __enter__(self) -> "Pool":
        if reason := why_unavailable():
            raise LabError(reason)
        root = htcondor_root(self.version)
        self._scratch.mkdir(exist_ok=True)
        unshare = ["unshare", "--net", "--mount", "--uts", "--ipc", "--pid", "--fork", "--kill-child"]
        self._init = subprocess.Popen(
            [*unshare, "bash", INIT, root, self._scratch, *self._mounts],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            umask=0o022,
        )
        output = []
        for line in self._init.stdout:
            if line == "ready\n":
                return self
            output.append(line)
        self._init.communicate()
        raise LabError(f"the pool's sandbox did not start:\n{''.join(output)}")

    def __exit__(self, *_) -> None:
        self._init.communicate()  # Closes its standard input, which ends it and the whole pool.

    def start(self) -> None:
        """Starts the daemons and waits until they can run a job."""
        self.run("start_pool; await pool_is_up")

    def run(self, script: str, *, user: str = "alice", check: bool = True, timeout: int = PATIENCE) -> str:
        """Runs bash in the user's home, with the words of sandbox/verbs.sh, and returns all that it printed.

        With `check`, the first command that fails raises CommandFailed. Running out of time always does.
        """
        status, output = self._execute(f"set -e\n{script}" if check else script, user, timeout)
        if status == 124:
            raise CommandFailed(f"`{script.strip()}` did not finish in {timeout} s\n{output}")
        if status and check:
            raise CommandFailed(f"`{script.strip()}` ended with status {status}\n{output}")
        return output

    def holds(self, condition: str, *, user: str = "alice") -> bool:
        return self._execute(condition, user, PATIENCE)[0] == 0

    def wait_until(self, condition: str, *, user: str = "alice", timeout: int = PATIENCE) -> None:
        self.run(f"condition() ( {condition.strip()}\n); await condition", user=user, timeout=timeout)

    def write(self, path: str, text: str) -> None:
        """Writes a file as alice. A relative path starts at her home."""
        folder = os.path.dirname(path) or "."
        self.run(f"mkdir -p {shlex.quote(folder)}; printf %s {shlex.quote(text)} > {shlex.quote(path)}")

    def logs(self) -> dict[str, str]:
        """The daemons' logs and those in alice's home, whole, by file name."""
        home = Path(f"/proc/{self._init.pid}/root{self._scratch}/root/home/alice")
        daemon_logs = home.parents[1].glob("var/log/condor/*Log*")
        paths = sorted([*daemon_logs, *home.glob("*.log"), *home.glob("*.err"), *home.glob("*.dagman.out")])
        texts = {path.name: path.read_bytes().decode(errors="replace") for path in paths if path.is_file()}
        return {name: text for name, text in texts.items() if text}

    def _execute(self, script: str, user: str, timeout: int) -> tuple[int, str]:
        command = self._enter(user, "timeout", "--foreground", str(timeout), "bash", "-c", script)
        # A file, as a daemon that the script starts would hold a pipe open.
        with tempfile.TemporaryFile("w+", dir=LAB_FOLDER, errors="replace", newline="") as output:
            status = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output).returncode
            output.seek(0)
            return status, output.read()

    def _enter(self, user: str, *command: str) -> list[str]:
        spaces = f"/proc/{self._init.pid}/ns"
        home = "/root" if user == "root" else f"/home/{user}"
        return [
            *("nsenter", f"--pid={spaces}/pid_for_children", f"--mount={spaces}/mnt"),
            *(f"--{space}={spaces}/{space}" for space in ("net", "uts", "ipc")),
            *("chroot", str(self._scratch / "root"), "/usr/bin/setpriv", "--no-new-privs", "--clear-groups"),
            *(f"--reuid={user}", f"--regid={user}", "/usr/bin/env", "--ignore-environment", f"--chdir={home}"),
            *(f"HOME={home}", f"USER={user}", "PATH=/usr/bin:/usr/sbin", "TZ=UTC", "BASH_ENV=/lab/verbs.sh"),
            *command,
        ]
