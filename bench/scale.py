"""30,000 generated cases against the stock cases alone, and the growth of `match` with the size of a paste."""

import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from bench.process import measure
from bench.startup import ROOT
from kb import Case, KnowledgeBase
from kb.curation import Curator
from kb.layers import CaseLayers
from kb.model.case import Entry

CASES = 30_000


def generated_cases(stock: list[Case], count: int) -> Iterator[Case]:
    """Each signature mixes the stock cases' own words, as often as they use them, with two words of its own."""
    chance = random.Random(1)
    words = [word for case in stock for signature in case.signatures for word in signature.split() if word.isalpha()]

    def signature() -> str:
        own = ["".join(chance.choices("bcdfghklmnprtvz", k=7)) for _ in range(2)]
        return " ".join(chance.sample([*chance.choices(words, k=7), *own], 9))

    for number in range(count):
        yield Case(id=f"made-{number}", title="Generated", cause="C", fix=("F",), signatures=(signature(), signature()))


def timed(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def compare(label: str, few: Callable[[], float], many: Callable[[], float]) -> None:
    small, large = map(statistics.median, zip(*[(few(), many()) for _ in range(11)], strict=True))
    print(f"{label}: {small * 1000:.0f} ms, then {large * 1000:.0f} ms; ratio {large / small:.1f} (target: at most 5)")


def many_cases(folder: Path) -> None:
    stock, large = KnowledgeBase(folder / "none.db", []), KnowledgeBase(folder / "large.db", [])
    *cases, last = generated_cases(stock.cases(), CASES + 1)
    curator = Curator(CaseLayers(folder / "large.db", []))
    rebuild = timed(lambda: curator.import_entries([Entry(case.id, case) for case in cases]))
    lines = [
        line for name in ("mail.txt", "held-job.log") for line in (ROOT / "examples" / name).read_text().splitlines()
    ]
    lines += [f"03/04/26 10:11:12 {case.signatures[0]}" for case in stock.cases()[::20] if case.signatures]
    paste = folder / "paste.log"
    paste.write_text("\n".join("\n".join(lines).splitlines()[:50]))

    print(f"A 50-line paste with {len(stock.cases())} stock cases, then with {CASES:,} more")
    few, many = (partial(timed, partial(knowledge.diagnose, paste.read_text())) for knowledge in (stock, large))
    compare("  in a running process", few, many)

    def command(**settings: str) -> float:
        match = [sys.executable, "-m", "service", "match", str(paste)]
        return measure(match, folder, PYTHONPATH=str(ROOT), **settings).cpu

    compare("  as a whole process", command, partial(command, CONDOR_KB_DB=str(folder / "large.db")))
    adding = timed(lambda: large.add(last))
    assert large.diagnose(last.signatures[0]).matches[0].id == last.id
    print(
        f"  adding one: {adding * 1000:.0f} ms, 1/{rebuild / adding:.0f} of storing and indexing all ({rebuild:.0f} s)"
    )


def long_pastes(folder: Path) -> None:
    knowledge = KnowledgeBase(folder / "none.db", [])
    log = (ROOT / "examples" / "mail.txt").read_text()
    print("Time for 1 MB against 100 kB (linear: 10)")
    for label, piece in {
        "a log": log,
        "on one line": log.replace("\n", " "),
        "one word": "a",
        "errors": "error ",
    }.items():
        small, large = (timed(partial(knowledge.diagnose, piece * (size // len(piece)))) for size in (10**5, 10**6))
        print(f"  {label}: {large:.2f} s; ratio {large / small:.1f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        os.environ["XDG_CACHE_HOME"] = str(Path(name) / "cache")
        many_cases(Path(name))
        long_pastes(Path(name))


if __name__ == "__main__":
    main()
