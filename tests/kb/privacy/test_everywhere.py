"""A secret, however it is spelt and wherever it stands in a line, reaches no output and no stored byte."""

import sqlite3
from random import Random

import pytest

from kb.privacy import ANSWERS
from tests.ingest.mails import HELPER, REASON, held, mail, mbox, question
from tests.kb.privacy.spellings import spellings

KNOWN = "Job has gone over memory limit of 2048 megabytes."


def padding(random):
    """Of a length around each at which some command cuts a line."""
    length = random.choice([0, 0, 40, 150, 380, 480, 950, 1950, 4050, 20_000]) + random.randint(0, 60)
    return "".join(f"--in /data/f{number}.root " for number in range(length // 20))


def planted(seed):
    random = Random(seed)
    return [(f"{padding(random)}{text} {padding(random)}".strip(), secret) for text, secret in spellings(random)]


def shown(cases, output):
    """The secrets of which eight characters in a row are there, with their digits or with those masked."""
    letters = str.maketrans("", "", "0123456789")
    views = [
        (output, lambda text: text),
        (output.replace("<n>", "").translate(letters), lambda t: t.translate(letters)),
    ]
    return [
        line[max(line.find(secret) - 40, 0) :][:80]
        for line, secret in cases
        for seen, view in views
        if any(view(secret)[at : at + 8] in seen for at in range(len(view(secret)) - 7))
    ]


@pytest.mark.parametrize("seed", range(20))
def test_the_detector_finds_every_spelling(seed):
    cases = [(f"it ran {text} and failed", secret) for text, secret in spellings(Random(seed))]
    assert [line for line, secret in cases if shown([(line, secret)], ANSWERS.clean(line))] == []


@pytest.mark.parametrize("command", [["redact"], ["match"], ["match", "--json"], ["match", "--reply"]], ids=" ".join)
def test_no_answer_shows_a_secret(run, command):
    for number, (line, secret) in enumerate(planted(len("".join(command)))):
        status, out, err = run(*command, stdin=held(reason=f"{line} {KNOWN}" if number % 2 else f"{REASON} {line}"))
        assert status < 2
        assert shown([(line, secret)], out + err) == []


@pytest.mark.parametrize("seed", range(2))
def test_no_scan_shows_a_secret(run, tmp_path, seed):
    cases = planted(seed)
    for number, (line, _) in enumerate(cases):
        word = "".join(Random(number).choices("bcdfg", k=8))  # so that each is a group, with a title and an example
        reason = f"{word} {line} refused"
        log = held(number + 1, reason=reason) if (number + seed) % 2 else f"03/04/24 10:11:12 ERROR: {reason}\n"
        (tmp_path / f"{number}.log").write_text(log)
    _, out, _ = run("scan", "--json", "--cores", "1", *tmp_path.glob("*.log"))
    assert out.count("[removed]") > len(cases) / 4
    assert shown(cases, out) == []


def stored_bytes(run, db):
    backup = db.with_name("backup.db")
    assert run("backup", backup).status == 0
    return (db.read_bytes() + backup.read_bytes()).decode("latin-1")


def test_add_stores_no_secret(run, db):
    cases, said = planted(3), ""
    for number in range(0, len(cases) - 2, 3):
        log, cause, fix = (line for line, _ in cases[number : number + 3])
        cause, fix = (text if len(text) < 1500 else "Ask." for text in (cause, fix))
        arguments = ("--title", f"Fault {number}", "--cause", cause, "--fix", f"Run {fix}", "--log", "-")
        status, out, err = run("add", *arguments, stdin=held(reason=f"{REASON} {log}"))
        assert status == 0, err
        said += out + err
    assert shown(cases, said + stored_bytes(run, db)) == []


def test_ingest_stores_no_secret(run, db, tmp_path):
    cases, messages = planted(4), []
    for number, (line, _) in enumerate(cases):
        asked = mail(2 * number + 1, question(held(reason=f"{REASON} {line}")), subject=f"Fault {number}")
        asked.add_attachment(f"03/04/24 10:11:12 ERROR: {line}\n", filename="ShadowLog")
        messages += [asked, mail(2 * number + 2, f"Run it with {line}", HELPER, to=2 * number + 1)]
    (tmp_path / "list.mbox").write_bytes(mbox(messages))
    assert run("ingest", tmp_path / "list.mbox").status == 0
    stored = stored_bytes(run, db)
    assert stored.count("[removed]") > len(cases)
    assert shown(cases, stored) == []


def test_deleted_mail_leaves_no_trace_where_sqlite_would_keep_it(run, db, tmp_path, monkeypatch):
    def connect(*arguments, real=sqlite3.connect, **options):
        connection = real(*arguments, **options)
        connection.execute("PRAGMA secure_delete = OFF")  # as conda-forge builds it
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect)
    lunch = [mail(number, "Marzipan for lunch? " * 300, subject=f"Lunch {number}") for number in range(1, 9)]
    (tmp_path / "list.mbox").write_bytes(mbox(lunch).replace(b"[HTCondor-users] ", b""))
    assert run("ingest", tmp_path / "list.mbox").status == 0
    assert "Marzipan" not in stored_bytes(run, db)
