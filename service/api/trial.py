"""Trying out a case on a log before it is saved."""

from collections.abc import Sequence
from dataclasses import dataclass

from kb import Case, Diagnosis
from kb.analyze import DEFAULT_TOP, diagnose
from kb.cases.compose import is_distinctive, lines_as_signatures, new_id, telling_lines
from kb.cases.overlap import near_duplicates, warning_about
from kb.model.case import Entry, Kind
from kb.parsing.decode import decode
from kb.privacy import ANSWERS
from service.api.worker import WorkerContext


@dataclass(frozen=True, slots=True)
class TriedSignature:
    text: str
    distinctive: bool  # a case cannot be saved with one that is not
    line: int | None = None  # of the log, if it was made from there
    end_line: int | None = None
    warning: str | None = None  # if it would also match where the fault is not


@dataclass(frozen=True, slots=True)
class Preview:
    """`diagnosis` is what the log would get; the new case is called `id` in it. `duplicates` already answer it."""

    id: str
    signatures: list[TriedSignature]
    duplicates: list[Case]
    diagnosis: Diagnosis


def try_out(
    context: WorkerContext, log: str, lines: Sequence[int] | None, signatures: Sequence[str] | None, kind: Kind
) -> Preview:
    log, catalog = ANSWERS.clean(decode(log)), context.catalog()
    if lines is None and signatures is None:
        picked = telling_lines(log, catalog)
    else:
        picked = lines_as_signatures(log, lines, catalog) if lines else []
    places: dict[str, tuple[int | None, int | None]] = {
        ANSWERS.clean(text.strip()): (None, None) for text in signatures or ()
    }
    places |= {line.signature: (line.line, line.end_line) for line in picked}
    tried = [
        TriedSignature(text, is_distinctive(text, catalog), *place, None if kind == "harmless" else warning_about(text))
        for text, place in places.items()
        if text
    ]
    case = Case(
        id=new_id("new case", set(catalog.ids())),
        title="The new case",
        kind=kind,
        cause="Not written yet.",
        fix=("Not written yet.",),
        signatures=tuple(signature.text for signature in tried if signature.distinctive),
    )
    with_case = catalog.with_entries([Entry(case.id, case)]) if case.signatures else catalog
    return Preview(case.id, tried, near_duplicates(case, catalog), diagnose({"-": log}, with_case, DEFAULT_TOP))
