import shlex

import pytest

from kb import Case
from kb.answer.filling import fill
from tests.pastes import held, records

NAMES = "{job} {path} {file} {dir} {host} {slot} {ip} {port} {user} {url}"


@pytest.fixture
def filled(knowledge):
    knowledge.add(
        Case(id="voucher", title="T", cause="C", fix=(NAMES,), signatures=("quorum ledger rejected ... voucher",))
    )
    return lambda log: knowledge.diagnose(log).matches[0].fix[0]


def test_a_fix_names_the_users_own_values(filled):
    reason = (
        "Error from slot1_2@node7.example.org: quorum ledger rejected '/home/ada/my runs/a.txt' of ada@example.org"
        " at <192.0.2.7:9618?sock=x> for https://ada:pw@data.example.org/f?sig=abc voucher"
    )
    assert filled(held(reason)) == (
        "4711.3 /home/ada/my runs/a.txt a.txt /home/ada/my runs node7.example.org slot1_2@node7.example.org"
        " 192.0.2.7 9618 ada@example.org https://data.example.org/f"
    )


def test_missing_and_redacted_values_read_as_stand_ins(filled):
    assert filled(records("slot2@xxxxxxxx: quorum ledger rejected voucher")) == (
        "<job id> <path> <file> <folder> <host> <slot> <address> <port> <user> <url>"
    )


def test_the_job_comes_from_the_rest_of_the_paste_only_if_it_is_the_only_one(filled):
    fault = "quorum ledger rejected voucher"
    assert filled(records("Remote job ID is 94.0", fault)).startswith("94.0 ")
    assert filled(records("Remote job ID is 94.0", "Remote job ID is 95.0", fault)).startswith("<job id> ")


@pytest.mark.parametrize("path", ["/a b/c", "/a/$(touch x)", "/a/it's", "/a;b", "/a/*", "~ada/x"])
def test_a_value_in_a_command_stays_one_word(path):
    command = fill("`ls -l {path}`", {"path": path}).strip("`")
    assert shlex.split(command) == ["ls", "-l", path]
    assert command.startswith("ls -l '")


@pytest.mark.parametrize(
    ("text", "path", "expected"),
    [
        ('`echo "{path}"`', "/a/$HOME", '`echo "<path>"`'),
        ("`rm {path}`", "-rf", "`rm <path>`"),
        ("`ls {path}`", "/a`b`", "`ls <path>`"),
        ("`dir {path}`", r"C:\My Jobs\a.exe", r'`dir "C:\My Jobs\a.exe"`'),
        ("Look at {path}.", "/a b", "Look at /a b."),
        ("`echo ${path} {other} $(Item)`", "/a", "`echo ${path} {other} $(Item)`"),
    ],
)
def test_filling(text, path, expected):
    assert fill(text, {"path": path}) == expected
