import shlex

import pytest

from tests.kb.investigate.folders import write


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The current folder, on a machine without HTCondor."""
    (tmp_path / "run").mkdir()
    monkeypatch.chdir(tmp_path / "run")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return tmp_path / "run"


@pytest.fixture
def why(stock, folder):
    def ask(files, *targets, **options):
        write(folder, files)
        return stock.why(*targets, **options)

    return ask


@pytest.fixture
def tools(tmp_path):
    """Installs stand-ins that print these texts, or run these commands; gives the command lines that were run."""
    calls = tmp_path / "calls"

    def install(scripts=None, **outputs):
        commands = dict.fromkeys(("condor_q", "condor_history", "condor_status", "condor_config_val"), "true")
        for tool, output in outputs.items():
            commands[tool] = f"cat {shlex.quote(str(write(tmp_path, {tool: output}) / tool))}"
        for tool, command in (commands | (scripts or {})).items():
            write(tmp_path, {f"bin/{tool}": f'#!/bin/sh\nPATH=/usr/bin:/bin\necho {tool} "$@" >> {calls}\n{command}\n'})
            (tmp_path / "bin" / tool).chmod(0o755)
        calls.write_text("")
        return lambda: calls.read_text().splitlines()

    return install
