"""How often a question in everyday words finds a case that fits, beside plain BM25 over the same cases.

Run `python -m bench.search [FILE...]`. Each line of a file is JSON: a `question`, and in `case` a pattern for the ids
that fit. Tune on `tuning.jsonl` only.
It exits 1 if a fitting case is first for under 70%, or among three for under 85%.
"""

import json
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import bm25s

from kb import Case
from kb.index.catalog import Catalog
from kb.index.search import search
from kb.index.stock import load_stock
from kb.model.case import all_signatures

_QUESTIONS = Path(__file__).parent / "questions"
_TARGETS = {1: 0.70, 3: 0.85}

Ranker = Callable[[str], Sequence[Case]]


def _bm25(cases: Sequence[Case]) -> Ranker:
    def words(texts: list[str]) -> list[list[str]]:
        return list(bm25s.tokenize(texts, stopwords="en", return_ids=False, show_progress=False))

    texts = [" ".join([case.id, case.title, case.cause, *case.fix, *all_signatures(case)]) for case in cases]
    retriever = bm25s.BM25()
    retriever.index(words(texts), show_progress=False)
    return lambda question: [cases[at] for at in (-retriever.get_scores(words([question])[0])).argsort()]


def _shares(rank: Ranker, file: Path) -> dict[int, float]:
    rows = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    fits = [[bool(re.search(row["case"], case.id)) for case in rank(row["question"])[:3]] for row in rows]
    return {top: sum(any(fit[:top]) for fit in fits) / len(rows) for top in _TARGETS}


def main() -> None:
    catalog = Catalog.of_stock(load_stock())
    cases = [case for case in map(catalog.case, catalog.ids()) if case]
    baseline, is_short = _bm25(cases), False
    print(f"{f'{len(cases)} cases':24}{'first':>8}{'in three':>10}{'bm25s first':>14}{'in three':>10}")
    for file in [Path(name) for name in sys.argv[1:]] or sorted(_QUESTIONS.glob("*.jsonl")):
        own, plain = _shares(lambda question: search(cases, question), file), _shares(baseline, file)
        print(f"{file.name:24}{own[1]:8.0%}{own[3]:10.0%}{plain[1]:14.0%}{plain[3]:10.0%}")
        is_short |= any(own[top] < target for top, target in _TARGETS.items())
    sys.exit(is_short)


if __name__ == "__main__":
    main()
