"""Seeded properties: no fix lowers a request that it means to raise, and no command names a part of a path."""

import json
import random
import re
import shlex

import pytest

from tests.joblogs import OUTPUT_MISSING, Event, classic, held, life, long_ads, released, started
from tests.pastes import INPUT_MISSING

MEMORY_REASONS = [
    ("Job has gone over cgroup memory limit of {request} megabytes. Peak usage: {usage} megabytes.", 34, 102),
    ("Job has gone over memory limit of {request} megabytes. Peak usage: {usage} megabytes.", 34, 0),
    ("Docker job has gone over memory limit of {request} Mb", 34, 0),
    ("Job has encountered an out-of-memory event.", 34, 0),
    ("memory usage exceeded request_memory", 21, 102),
]
DISK_REASONS = [
    ("disk usage exceeded request_disk", 21, 103),
    ("Job has exceeded request_disk ({request} KB)", 34, 104),
]
TIME_REASONS = [("The job exceeded allowed job duration of {clock}", 46, 0)]
RESOURCES = {
    "RequestMemory": (MEMORY_REASONS, "Memory (MB)", r"(?:request_memory = |RequestMemory )(\S+?)`"),
    "RequestDisk": (DISK_REASONS, "Disk (KB)", r"(?:request_disk = |RequestDisk )(\S+?)`"),
    "AllowedJobDuration": (TIME_REASONS, None, r"(?:allowed_job_duration = |AllowedJobDuration )(\S+?)`"),
}


@pytest.mark.parametrize("attribute", RESOURCES)
@pytest.mark.parametrize("seed", range(40))
def test_a_fix_asks_for_more_than_the_job_had_or_leaves_a_gap(stock, attribute, seed):
    chance = random.Random(seed)
    reasons, row, asked = RESOURCES[attribute]
    request = max(int(10 ** chance.uniform(0, 8)), 1)
    usage = int(request * chance.choice([0.01, 0.9, 1.01, 5]))
    wording, code, subcode = chance.choice(reasons)
    clock = f"{request // 86400}+{request // 3600 % 24:02}:{request // 60 % 60:02}:{request % 60:02}"
    clock = clock.lstrip("0+").removeprefix(":")  # as HTCondor shortens it: 1:00:00, 30:00, 00:02
    hold = held(wording.format(request=request, usage=usage, clock=clock), code, subcode)
    table = "Job was evicted.\n\tPartitionable Resources :    Usage  Request Allocated\n"
    table += f"\t   {row} : {usage} {request} {request}"
    sampled = Event(6, f"Image size of job updated: 1\n\t{usage}  -  MemoryUsage of job (MB)", {}, {})
    views = {
        "ad": long_ads(life("7.0", started(), hold)) + f"{attribute} = {request}\n",
        "table": classic(life("7.0", started(), *[Event(4, table, {}, {})] * bool(row), hold)),
        "usage alone": classic(life("7.0", started(), sampled, hold)),
    }
    for view, log in views.items():
        figures = re.findall(asked, " ".join(stock.diagnose(log).matches[0].fix))
        is_shown = view == "ad" or (view == "table" and row) or "{request}" in wording or "{clock}" in wording
        assert figures, view
        for figure in figures:
            assert int(figure) > request if is_shown or figure.isdecimal() else figure.startswith("<"), (view, log)


def test_a_sites_limit_in_two_parts_is_not_taken_for_minutes(stock):
    log = classic(life("7.0", held("The job exceeded allowed job duration of the queue, a limit of 48:00", 46, 0)))
    assert "AllowedJobDuration <seconds>" in " ".join(stock.diagnose(log).matches[0].fix)


@pytest.mark.parametrize(("module", "is_told"), [("numpy._core", True), ("numpy", False)])
def test_only_a_dotted_module_is_said_to_be_part_of_a_package(stock, module, is_told):
    cause = stock.diagnose(f"ModuleNotFoundError: No module named '{module}'").matches[0].cause
    assert f"`{module}`" in cause
    assert ("did find `numpy`" in cause) == is_told


def test_figures_for_several_jobs_say_whose_they_are(stock):
    small, large = (
        life(job, held(MEMORY_REASONS[0][0].format(request=size, usage=size), 34, 102))
        for job, size in [("7.0", 2048), ("8.0", 32768)]
    )
    assert "figures are for job 7.0 alone" in stock.diagnose(classic([*small, *large])).matches[0].cause
    assert "figures are for" not in stock.diagnose(classic(small)).matches[0].cause


def test_commands_for_several_jobs_say_whose_they_are(stock):
    first, second = (life(job, held(INPUT_MISSING, 13, 2)) for job in ("7.0", "7.1"))
    assert "commands name job 7.0;" in stock.diagnose(classic([*first, *second])).matches[0].cause
    assert "commands name" not in stock.diagnose(classic(first)).matches[0].cause
    second = life("7.1", held(), released())
    assert "commands name" not in stock.diagnose(classic([*first, *second])).matches[0].cause


def test_a_missing_output_keeps_its_folder_below_the_scratch_folder(stock):
    log = classic(life("7.0", held(OUTPUT_MISSING.replace("fit.json", "out/fit.json"), 12, 2)))
    assert "writes `out/fit.json`" in " ".join(stock.diagnose(log).matches[0].fix)


PIECES = ["data", "run 2", "tokens (old)", "a,b", "it's", "x: y", "[1]", "-rf", "file", "is", "é", 'q"r', "a;b", "v1.2"]
MESSAGES = [
    "Transfer input files failure at access point ap1 while sending files to execution point slot1@n7.example.org."
    " Details: reading from file {}: (errno 13) Permission denied",
    "Error from slot1@n7.example.org: Failed to execute '{}' with arguments 7: (errno=13: 'Permission denied')",
    "Error from slot1@n7.example.org: Failed to open '{}' as standard output: No such file or directory (errno 2)",
    "Cannot access initial working directory {}: No such file or directory",
    "Failed to initialize user log to {}",
]


@pytest.mark.parametrize("message", MESSAGES)
@pytest.mark.parametrize("seed", range(60))
def test_a_command_names_a_whole_path_or_none(stock, message, seed):
    chance = random.Random(seed)
    root, separator = chance.choice([("/zq", "/"), ("/zq", "/"), ("C:\\zq", "\\")])
    path = separator.join([root, *chance.sample(PIECES, chance.randint(1, 3))]) + chance.choice(["", ".sh"])
    first = stock.diagnose(classic(life("7.0", held(message.format(path), 0, 0)))).matches[0]
    for command in re.findall(r"`([^`]*zq[^`]*)`", " ".join(first.fix)):
        is_a_command = not command.startswith(root) and " = " not in command
        words = shlex.split(command) if is_a_command else [command.rpartition(" = ")[2]]
        named = [word for word in words if "zq" in word]
        assert set(named) <= {path, path.rpartition(separator)[0]}, json.dumps(command)


@pytest.mark.parametrize("message", MESSAGES[:4])
@pytest.mark.parametrize("path", ["/zq/run/fit.sh", "/zq/tokens (old)/pool, a.token", "C:\\zq\\Ada Lovelace\\x.bat"])
def test_a_path_whose_end_the_message_shows_is_given(stock, message, path):
    first = stock.diagnose(classic(life("7.0", held(message.format(path), 0, 0)))).matches[0]
    assert path.replace("\\", "/").rpartition("/")[0] in (first.cause + " ".join(first.fix)).replace("\\", "/")
