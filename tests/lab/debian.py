"""Unpacks Debian's HTCondor into a private root folder, leaving the host's own packages alone."""

import fcntl
import shutil
import subprocess
import tempfile
from pathlib import Path

LAB_FOLDER = (Path(__file__).resolve().parents[2] / ".lab").resolve()  # Pools cannot follow a link to it.
SUITES = {"23.9": "trixie", "25.14": "sid"}
PACKAGES = (
    "condor base-files base-passwd bash coreutils dash findutils grep gzip hostname libc-bin mount openssl procps sed "
    "tar util-linux"
).split()
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
UNUSED = ("./usr/share/doc", "./usr/share/man", "./usr/share/locale")


class LabError(Exception):
    """The lab itself could not do its work, as opposed to a scenario that failed."""


def htcondor_root(version: str) -> Path:
    """The root folder that holds this HTCondor version, fetched on first use."""
    root = LAB_FOLDER / SUITES[version]
    LAB_FOLDER.mkdir(exist_ok=True)
    with open(root.with_suffix(".lock"), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not root.exists():
            with tempfile.TemporaryDirectory(dir=LAB_FOLDER) as work:
                packages = _download(SUITES[version], Path(work))
                # Renamed last, so that an interrupted fetch leaves no half-made root.
                _unpack(packages, Path(work) / "root").rename(root)
    return root


def _mirror() -> str:
    query = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Created-By: Packages", "Label: Debian"]
    mirrors = _run(query).split()
    if not mirrors:
        raise LabError("apt knows no Debian mirror. The lab needs a Debian host on which `apt-get update` has run.")
    return mirrors[0]


def _download(suite: str, work: Path) -> list[Path]:
    (work / "lists/partial").mkdir(parents=True)
    (work / "archives/partial").mkdir(parents=True)
    (work / "status").touch()
    (work / "sources.list").write_text(f"deb [signed-by={KEYRING}] {_mirror()} {suite} main\n")
    # The host's settings are kept for their proxy, but its hooks would act on the host's own apt state.
    (work / "apt.conf").write_text(f"""
        #clear APT::Update::Pre-Invoke; #clear APT::Update::Post-Invoke; #clear APT::Update::Post-Invoke-Success;
        Dir::Etc::SourceList "{work}/sources.list"; Dir::Etc::SourceParts "-";
        Dir::State "{work}"; Dir::State::Lists "{work}/lists"; Dir::State::Status "{work}/status";
        Dir::Cache "{work}"; Dir::Log "{work}"; APT::Sandbox::User "root"; Acquire::Retries "3";
    """)
    apt = ["apt-get", "--quiet", "--yes", "--config-file", str(work / "apt.conf")]
    _run([*apt, "update", "--error-on=any"])
    _run([*apt, "install", "--download-only", "--no-install-recommends", *PACKAGES])
    return sorted((work / "archives").glob("*.deb"))


def _unpack(packages: list[Path], root: Path) -> Path:
    for folder in ("bin", "sbin", "lib", "lib64"):
        (root / "usr" / folder).mkdir(parents=True)
        (root / folder).symlink_to(f"usr/{folder}")
    untar = ["tar", "-x", "--keep-directory-symlink", *(f"--exclude={folder}" for folder in UNUSED), "-C", str(root)]
    for package in packages:
        _run(["bash", "-o", "pipefail", "-c", 'dpkg-deb --fsys-tarfile "$0" | "$@"', str(package), *untar])
    # No maintainer script runs, so do the little of their work that HTCondor needs.
    shutil.copy(root / "usr/share/base-passwd/passwd.master", root / "etc/passwd")
    shutil.copy(root / "usr/share/base-passwd/group.master", root / "etc/group")
    _run(["chroot", str(root), "/sbin/ldconfig"])
    return root


def _run(command: list[str]) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise LabError(f"`{' '.join(command)}` failed:\n{done.stderr}")
    return done.stdout
