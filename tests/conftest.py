import io
import sys
from typing import NamedTuple

import pytest

from kb import KnowledgeBase
from service.cli.main import main


@pytest.fixture(scope="session", autouse=True)
def private_home(tmp_path_factory):
    """No test reads or writes the user's own data, and all share one build of the stock index."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in ("XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"):
            patch.setenv(name, str(home / name.lower()))
        for name in ("CONDOR_KB_DB", "CONDOR_KB_CASES", "CONDOR_KB_TOKEN", "CONDOR_KB_SERVER"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture
def db(tmp_path, monkeypatch):
    """The path of a database that does not exist yet, which commands use too."""
    path = tmp_path / "cases.db"
    monkeypatch.setenv("CONDOR_KB_DB", str(path))
    return path


@pytest.fixture
def knowledge(db):
    return KnowledgeBase(db)


@pytest.fixture(scope="session")
def stock(private_home, tmp_path_factory):
    """The stock cases alone, for tests that write nothing."""
    return KnowledgeBase(tmp_path_factory.mktemp("stock") / "unused.db", [])


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(db, capsys, monkeypatch):
    """Run `condor-kb` in this process: run("match", "--json", stdin="...")."""

    def command(*arguments, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Run(stop.value.code or 0, *capsys.readouterr())

    return command
