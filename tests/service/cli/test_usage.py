"""Help, mistakes on the command line, and streams that are closed or full."""

import os
import subprocess
import sys

import pytest

from service.cli.app import COMMANDS
from tests.pastes import EXAMPLES, NOVEL

NAMES = [name for commands in COMMANDS.values() for name in commands]
LOG = EXAMPLES / "held-job.log"


def process(*words, **streams):
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = [sys.executable, "-m", "service", *map(str, words)]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, env=buffered, **streams)


@pytest.mark.parametrize("words", [(), ("--help",), ("-h",)])
def test_the_help_lists_every_command(run, words):
    result = run(*words)
    assert result.status == 0
    assert set(NAMES) <= {line.split()[0] for line in result.out.splitlines() if line.startswith("  ")}
    assert "<" not in result.out


@pytest.mark.parametrize("name", NAMES)
def test_a_commands_help_shows_no_python(run, name):
    result = run(name, "--help")
    assert result.status == 0
    assert result.out.startswith(f"Usage: condor-kb {name} [OPTIONS]")
    assert not [mark for mark in ("<class", "{", "[[", "None") if mark in result.out]


def test_the_help_shows_what_is_optional_and_the_defaults(run):
    assert "revise [OPTIONS] ID [CASE.yaml]\n" in run("revise", "-h").out
    assert all(part in run("match", "-h").out for part in ("[FILE...]\n", "--top N ", "default: 3"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("frob",), "'frob'"),
        (("mtach",), "Did you mean 'match'?"),
        (("completion", "csh"), "bash"),
        (("show",), "ID"),
        (("match", "--bogus"), "--bogus"),
        (("match", "--top", "x"), "--top"),
        (("serve", "--port", "99999"), "--port"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(run, words, cause):
    result = run(*words)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("hist", "history"), ("match --re", "--reply"), ("show output-file-mis", "output-file-missing")],
)
def test_tab_completes_commands_options_and_case_ids_in_bash(run, stock, tmp_path, typed, offered):
    program = tmp_path / "condor-kb"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m service "$@"\n')
    program.chmod(0o755)
    script = f"""{run("completion", "bash").out}
        COMP_WORDS=(condor-kb {typed}) COMP_CWORD={len(typed.split())}
        _condor_kb_completion "{program}"
        printf '%s\\n' "${{COMPREPLY[@]}}"
    """
    assert offered in subprocess.check_output(["bash", "-c", script], text=True).split()


def test_a_log_in_place_of_a_case_file_points_to_the_option(run):
    assert "use --log" in run("add", "-", stdin=NOVEL).err


@pytest.mark.parametrize("words", [("match", LOG), ("match", "--top=2", LOG), ("list", "--json"), ("redact", LOG)])
def test_a_closed_pipe_ends_quietly_as_by_sigpipe(stock, db, words):
    reader, writer = os.pipe()
    os.close(reader)
    result = process(*words, stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, "")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("words", [("match", LOG), ("show", "output-file-missing"), ("list", "--json")])
def test_output_to_a_full_disk_gets_one_line(stock, db, words):
    with open("/dev/full", "w") as full:
        result = process(*words, stdout=full)
    assert (result.returncode, result.stderr) == (2, "condor-kb: No space left on device\n")


def test_closed_standard_streams_are_no_crash(stock, db):
    assert process("match", preexec_fn=lambda: os.close(0)).stderr == "condor-kb: standard input is empty\n"
    result = process("match", LOG, preexec_fn=lambda: os.close(1))
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="reads the size of a process in /proc")
def test_running_out_of_memory_is_one_line_and_not_the_status_of_unknown(stock, db, tmp_path):
    (tmp_path / "large.log").write_text(NOVEL * (30 * 2**20 // len(NOVEL)))
    script = (
        "import resource, service.cli.main, service.cli.match;"
        "size = int(open('/proc/self/statm').read().split()[0]) * resource.getpagesize() + 20 * 2**20;"
        "resource.setrlimit(resource.RLIMIT_AS, (size, size)); service.cli.main.main()"
    )
    result = subprocess.run([sys.executable, "-c", script, "match", tmp_path / "large.log"], capture_output=True)
    assert (result.returncode, result.stderr.count(b"\n"), b"out of memory" in result.stderr) == (2, 1, True)


def test_a_bug_shows_its_traceback_and_does_not_pass_for_unknown(run, monkeypatch):
    monkeypatch.setattr("service.cli.match.refuse_both", lambda *_: 1 / 0)
    result = run("match")
    assert (result.status, "ZeroDivisionError" in result.err) == (2, True)
