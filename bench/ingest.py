"""Import time and memory at two sizes of a generated list archive: python -m bench.ingest [SMALL [LARGE]].

It fails if the large import needs 500 MB, or over 1.2 times the small one's CPU time per message.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from email.utils import formatdate
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

MOST_MEGABYTES = 500
MOST_SLOWDOWN = 1.2
_COMMAND = (sys.executable, "-m", "service")
_TALK = (
    "Our pool has about {n} cores, and most of the jobs come from two groups.",
    "We moved the access point to a new machine {n} days ago and kept the configuration.",
    "Is there a recommended way to share {n} GPUs fairly between them?",
    "I have read the manual's section on this and could not find an answer.",
)


class Measure(NamedTuple):
    messages: int
    threads: int
    drafts: int
    cpu_seconds: float
    wall_seconds: float
    megabytes: float


def main() -> None:
    small = int(sys.argv[1]) if sys.argv[1:] else 5000
    large = int(sys.argv[2]) if sys.argv[2:] else small * 10
    with tempfile.TemporaryDirectory() as folder:
        # Not in this process: a child's peak memory starts from its parent's.
        cases = json.loads(subprocess.check_output([*_COMMAND, "list", "--json", "--db", f"{folder}/unused.db"]))
        known = [case["signatures"][0] for case in cases if case["kind"] == "cause" and case["signatures"]]
        first, second = (_measure(Path(folder), size, known) for size in (small, large))
    for each in (first, second):
        print(
            f"{each.messages:,} messages, {each.threads:,} threads, {each.drafts:,} drafts:"
            f" {each.cpu_seconds:.1f} s CPU, {each.wall_seconds:.1f} s wall, {each.megabytes:.0f} MB"
        )
    ratio = second.cpu_seconds / first.cpu_seconds
    print(f"{large / small:g} times the messages took {ratio:.1f} times the CPU time")
    sys.exit(second.megabytes >= MOST_MEGABYTES or ratio > MOST_SLOWDOWN * large / small)


def _measure(folder: Path, size: int, known: list[str]) -> Measure:
    archive = folder / f"{size}.mbox"
    with archive.open("w") as file:
        file.writelines(islice(_messages(known), size))
    command = [*_COMMAND, "ingest", str(archive), "--json", "--db", str(folder / f"{size}.db")]
    started = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        report = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    if report["messages"] != size or report["skipped"]:
        sys.exit(f"the import of {size} messages went wrong: {report}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    seconds = usage.ru_utime + usage.ru_stime
    return Measure(size, report["threads"], report["drafts"], seconds, time.monotonic() - started, megabytes)


def _messages(known: list[str]) -> Iterator[str]:
    """Threads of one to six messages, each quoting the last. A third show a known fault, and a third a new one."""
    chance = random.Random(5)
    for thread in count():
        word = "".join(chance.choices("bdfgklmnprstvz", k=7))
        fault = (chance.choice(known), f"ERROR: the {word} broker refused lease renewal for {word[::-1]}", "")[
            thread % 3
        ]
        log = [f"Started shadow for job {thread}.{n} on slot1@node{n}.example.org" for n in range(10)] + fault.split(
            "\n"
        )
        body = "\n".join(chance.choice(_TALK).format(n=chance.randrange(999)) for _ in range(4))
        if fault:
            body += "\n\n" + "\n".join(f"03/04/24 10:{thread % 60:02}:{n:02} {line}" for n, line in enumerate(log))
        subject = "Jobs go on hold" if thread % 30 == 0 else f"Trouble with {word}"
        for number in range(chance.randint(1, 6)):
            if number:
                answer = f"Set {word.upper()}_TIMEOUT = 600 and restart." if number % 2 else "That fixed it, thanks."
                body = f"{answer}\n\nOn Monday, 4 March 2024, someone wrote:\n> " + body.replace("\n", "\n> ")
            yield _message(thread, number, subject, body)


def _message(thread: int, number: int, subject: str, body: str) -> str:
    sender = f"helper{thread % 40}" if number % 2 else f"asker{thread}"
    references = " ".join(f"<{thread}.{earlier}@example.org>" for earlier in range(number))
    return (
        f"From {sender}@example.org Mon Mar  4 10:00:00 2024\nFrom: {sender} <{sender}@example.org>\n"
        f"Date: {formatdate(1_200_000_000 + thread * 30_000 + number * 3600)}\n"
        f"Subject: {'Re: ' if number else ''}[HTCondor-users] {subject}\n"
        f"Message-ID: <{thread}.{number}@example.org>\nReferences: {references}\n\n{body}\n\n"
    )


if __name__ == "__main__":
    main()
