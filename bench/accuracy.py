"""Accuracy on labelled excerpts, beside plain TF-IDF and BM25 over the same cases.

Each line of a file is JSON: `id`, `text`, and for a fault `key` (pieces of its decisive lines) and `mention` (patterns
that a right answer's title, cause and fix all satisfy). An excerpt without `key` shows no fault.
"""

import argparse
import hashlib
import json
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from unittest.mock import patch

from bench.baselines import bm25, plain_tfidf
from kb import Case, Diagnosis, Match
from kb.analyze import diagnose
from kb.detect import finding, signatures
from kb.index.catalog import Catalog
from kb.index.stock import load_stock
from kb.model.case import Entry

Excerpt = dict[str, Any]
_LONGEST_SPAN = 30  # lines; longer evidence points at nothing
_FALSE_ANSWERS = 0.05


def load(path: Path, part: str) -> list[Excerpt]:
    """The held-out part is every third excerpt in the order of the SHA-256 of its id."""
    excerpts = [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]
    excerpts.sort(key=lambda excerpt: hashlib.sha256(excerpt["id"].encode()).hexdigest())
    return [one for at, one in enumerate(excerpts) if part == "all" or (at % 3 == 0) == (part == "held-out")]


def is_on_topic(case: Case | Match, excerpt: Excerpt) -> bool:
    words = " ".join([case.title, case.cause, *case.fix])
    return all(re.search(pattern, words, re.IGNORECASE | re.DOTALL) for pattern in excerpt["mention"])


def first_case(diagnosis: Diagnosis) -> Match | None:
    return None if diagnosis.verdict == "unknown" else next(iter(diagnosis.matches or diagnosis.harmless), None)


def is_right(diagnosis: Diagnosis, excerpt: Excerpt) -> bool:
    first, lines = first_case(diagnosis), excerpt["text"].split("\n")
    if first is None or not is_on_topic(first, excerpt):
        return False
    spans = [span for span in first.evidence[:5] if span.end_line - span.line < _LONGEST_SPAN]
    return any(key in line for span in spans for line in lines[span.line - 1 : span.end_line] for key in excerpt["key"])


def outcome(diagnosis: Diagnosis, excerpt: Excerpt) -> str:
    if is_right(diagnosis, excerpt):
        return "right, hedged" if diagnosis.verdict == "possible" else "right"
    return {"match": "wrong, confident", "possible": "wrong, hedged", "clean": "called clean"}.get(
        diagnosis.verdict, "unknown"
    )


def answer(excerpt: Excerpt, catalog: Catalog) -> Diagnosis:
    return diagnose({"-": excerpt["text"]}, catalog, 1)


def shares(counts: Counter[str]) -> str:
    return "; ".join(f"{name} {count} ({count / counts.total():.0%})" for name, count in counts.most_common())


def without_true_case(excerpt: Excerpt, case_id: str, catalog: Catalog) -> str:
    """What is said of a fault whose case is taken away."""
    diagnosis = answer(excerpt, catalog.with_entries([Entry(case_id, retired=True)]))
    if diagnosis.verdict != "match":
        return diagnosis.verdict
    first = diagnosis.matches[0]
    if first.general or first.kind == "symptom":
        return "a general case or symptom"
    return "confident, another right case" if is_right(diagnosis, excerpt) else "confident and wrong"


def report_product(faults: Sequence[Excerpt], catalog: Catalog) -> None:
    answers = [(excerpt, answer(excerpt, catalog)) for excerpt in faults]
    print("  condor-kb:", shares(Counter(outcome(diagnosis, excerpt) for excerpt, diagnosis in answers)))
    removed = Counter(
        without_true_case(excerpt, first.id, catalog)
        for excerpt, diagnosis in answers
        if is_right(diagnosis, excerpt) and (first := first_case(diagnosis))
    )
    print("    with the true case removed:", shares(removed))


def report_baselines(faults: Sequence[Excerpt], cases: Sequence[Case]) -> None:
    """A baseline cites no lines, so its first case need only be on topic."""
    for name, make in (("plain TF-IDF", plain_tfidf), ("bm25s", bm25)):
        score = make(cases)
        right, false = [], []
        for excerpt in faults:
            ranked = sorted(zip(score(excerpt["text"]), cases, strict=True), key=lambda pair: -pair[0])
            right += [ranked[0][0]] if is_on_topic(ranked[0][1], excerpt) else []
            false.append(next((value for value, case in ranked if not is_on_topic(case, excerpt)), 0))
        bar = sorted(false, reverse=True)[int(len(false) * _FALSE_ANSWERS)]
        first, held = len(right) / len(faults), sum(value > bar for value in right) / len(faults)
        print(
            f"  {name}: first case on topic {first:.0%}; {held:.0%} if held to 5% answers with the true cases removed"
        )


def sweep(faults: Sequence[Excerpt], catalog: Catalog) -> None:
    for confident, possible in ((0.81, 0.6), (0.85, 0.66), (0.85, 0.72), (0.9, 0.72), (0.95, 0.8), (0.99, 0.9)):
        print(f"  match from {confident}, possible from {possible}")
        with (
            patch.object(finding, "CONFIDENT", confident),
            patch.multiple(signatures, CONFIDENT=confident, POSSIBLE=possible),
        ):
            report_product(faults, catalog)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--part", choices=("all", "tuning", "held-out"), default="all")
    parser.add_argument("--sweep", action="store_true", help="try other thresholds")
    options = parser.parse_args(arguments)
    catalog = Catalog.of_stock(load_stock())
    cases = [case for case in map(catalog.case, catalog.ids()) if case]
    for path in options.files:
        excerpts = load(path, options.part)
        print(f"{path.name}, {options.part}: {len(excerpts)} excerpts, {len(cases)} cases")
        if healthy := [excerpt for excerpt in excerpts if "key" not in excerpt]:
            print("  without a fault:", shares(Counter(answer(excerpt, catalog).verdict for excerpt in healthy)))
        if faults := [excerpt for excerpt in excerpts if "key" in excerpt]:
            (sweep if options.sweep else report_product)(faults, catalog)
            report_baselines(faults, cases)


if __name__ == "__main__":
    main()
