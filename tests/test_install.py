"""The installed product, away from the checkout. Dependencies come from the test environment, so no index is needed."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest

from tests.pastes import EXAMPLES

ROOT = EXAMPLES.parent
SOURCES = ("kb", "ingest", "service", "data", "pyproject.toml", "hatch_build.py", "README.md", "LICENSE", ".gitignore")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """pip clones the repository, builds the wheel and installs it."""
    folder = tmp_path_factory.mktemp("install")
    repository = folder / "repository"
    repository.mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, repository / name)
    git = ["git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        subprocess.run([*git, *command], check=True, capture_output=True)
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--no-index"]
    subprocess.run([*pip, "--target", folder / "site", f"git+{repository.as_uri()}"], check=True, capture_output=True)
    shutil.rmtree(repository)
    return folder / "site"


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed, so installing from a git URL is left out")
def test_it_matches_from_another_folder_and_writes_nothing(installed, tmp_path):
    # -S leaves out the editable install of the checkout.
    paths = os.pathsep.join([str(installed), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")])
    command = [
        sys.executable,
        "-S",
        "-B",
        installed / "bin" / "condor-kb",
        "match",
        "--json",
        EXAMPLES / "held-job.log",
    ]
    for home in (tmp_path, Path(os.devnull) / "home"):
        environment = {"HOME": str(home), "PYTHONPATH": paths}
        result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=True)
        assert json.loads(result.stdout)["matches"][0]["id"] == "memory-limit-exceeded"
    assert list(tmp_path.iterdir()) == []
    assert (installed / "service" / "web").is_dir()
    tables = {path: path.with_suffix(".json") for path in (installed / "kb" / "data").rglob("*.toml")}
    assert tables
    assert all(tomllib.loads(toml.read_text()) == json.loads(copy.read_text()) for toml, copy in tables.items())
