"""The stock cases' index: built with the wheel, or on first use in a source checkout."""

from collections.abc import Iterable
from functools import lru_cache

from kb.index import cache
from kb.index.folders import CaseFolder
from kb.index.segment import Record, Segment
from kb.index.signature import compile_signature
from kb.index.weights import fit_weights
from kb.tables import DATA

INDEX_FILE = "stock.index"
STOCK_CASES = DATA / "known_cases"
ROUTINE_LINES = DATA / "routine_lines.txt"


@lru_cache(maxsize=1)
def load_stock() -> Segment:
    if shipped := cache.read_segment(DATA / INDEX_FILE):
        return shipped
    version = cache.fingerprint(cache.rules_fingerprint(), CaseFolder(STOCK_CASES).stamps(), routine_lines())
    segment = cache.load(str(DATA), version)
    if segment is None:
        segment = build_stock(version=version)
        cache.save(str(DATA), segment)
    return segment


def build_stock(records: Iterable[Record] | None = None, version: str = "") -> Segment:
    """An index of these records, or of the stock cases, together with the routine lines."""
    if records is None:
        folder = CaseFolder(STOCK_CASES)
        records = (Record.compile(f"{entry.id}.yaml", "", entry) for entry in folder.entries(list(folder.stamps())))
    records = [*records, *(Record("", "", None, [compile_signature(line)]) for line in routine_lines())]
    # One document a case, so that a word is not cheapened by the many wordings of one fault.
    weights = fit_weights(
        [word for signature in record.signatures for phrase in signature.phrases for word in phrase.words]
        for record in records
    )
    return Segment.build(records, weights, weights_by_word=weights, version=version or cache.fingerprint(weights))


def routine_lines() -> list[str]:
    lines = map(str.strip, ROUTINE_LINES.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]
