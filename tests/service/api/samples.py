"""Made-up faults that no stock case knows."""

import time
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

BUNDLE = Path(__file__).parents[2] / "fixtures" / "1.1" / "bundle.zip"
ROUTINE = "03/02/26 09:15:31 Create_Process succeeded, pid=5124\n"
HELD = """012 (4711.000.000) 2026-03-02 09:23:18 Job was held.
\tError from slot1@node57.example.org: Job has gone over cgroup memory limit of 2048 megabytes.
\tCode 34 Subcode 102
...
"""
HELD_CASE = "memory-limit-exceeded"


def message(word):
    """Each word gives a fault of its own."""
    return f"{word} {word}ish gateway refused {word}ling checkout of {word}ery"


def log(word):
    return f"{ROUTINE}03/02/26 09:15:32 ERROR: {message(word)}\n{ROUTINE}"


def case(word, **fields):
    own = {"id": word, "title": f"The {word} gateway is down", "cause": "It ran dry.", "fix": ["Refill it."]}
    return own | {"signatures": [message(word)]} | fields


def mail(word, *, is_solved=True):
    """A thread as an mbox."""

    def post(number, sender, body):
        reference = f"In-Reply-To: <{word}{number - 1}@example.org>\n" if number else ""
        return (
            f"From {sender}@example.org Mon Mar  2 1{number}:00:00 2026\nFrom: {sender}@example.org\n"
            f"Date: Mon, 2 Mar 2026 1{number}:00:00 +0000\nMessage-ID: <{word}{number}@example.org>\n{reference}"
            f"Subject: {'Re: ' if number else ''}Jobs die at the {word} gateway\n\n{body}\n\n"
        )

    question = post(0, "asker", f"All my jobs fail. The StarterLog says:\n\n{log(word)}\nAny idea why?")
    answer = post(1, "helper", "The gateway ran dry. Set GATEWAY_REFILL = True and run condor_reconfig.")
    return question + (answer + post(2, "asker", "Thanks, that fixed it!") if is_solved else "")


def answer_to(server, text):
    """The id of the case that this log gets, if any."""
    diagnosis = server.anyone.post("/v1/match", content=text).raise_for_status().json()
    return diagnosis["matches"][0]["id"] if diagnosis["verdict"] == "match" else None


def metric(server, name, **labels):
    families = text_string_to_metric_families(server.anyone.get("/metrics").text)
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


def eventually(test):
    """Wait for it to hold. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + 60
    while not (result := test()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result
