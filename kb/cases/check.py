"""Check that cases prove themselves: each signature finds its own case, and no other as well."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kb.analyze import analyze
from kb.cases.advice_checks import advice_problems
from kb.detect.conditions import condition_problems
from kb.detect.examine import Examiner
from kb.errors import InvalidCase
from kb.index.catalog import Catalog
from kb.index.folders import case_files
from kb.index.segment import Record
from kb.index.signature import CAPTURE, Signature, compile_case
from kb.index.stock import STOCK_CASES, build_stock, load_stock
from kb.model.case import Case, Entry, repeated_id
from kb.model.document import Document
from kb.parsing.case_files import read_entry


class Problem(NamedTuple):
    file: str
    message: str  # names the file too


class CheckResult(NamedTuple):
    cases: int
    problems: list[Problem]


def check_folders(folders: Sequence[Path]) -> CheckResult:
    """Check the stock folder on its own, or a site's folders on top of the stock cases."""
    entries: dict[str, tuple[str, Entry]] = {}
    problems = []
    for file in (item.path for folder in folders for item in case_files(folder)):
        try:
            entry = read_entry(Path(file))
        except InvalidCase as error:
            problems.append(Problem(file, str(error)))
            continue
        first, _ = entries.setdefault(entry.id, (file, entry))
        if first != file:
            problems.append(Problem(file, str(repeated_id(entry.id, first, file))))
    if [folder.resolve() for folder in folders] == [STOCK_CASES.resolve()]:
        catalog = Catalog.of_stock(build_stock(Record.compile(file, "", entry) for file, entry in entries.values()))
    else:
        catalog = Catalog.of_stock(load_stock()).with_entries([entry for _, entry in entries.values()])
    examiner = Examiner(catalog)
    for file, entry in entries.values():
        case = catalog.case(entry.id)
        if case is None:
            problems.append(Problem(file, f"{file}: id: no earlier layer has a case {entry.id}"))
        elif (entry.case or entry.signatures) and not case.retired:
            problems += [Problem(file, f"{file}: {problem}") for problem in case_problems(case, examiner)]
    return CheckResult(len(entries), problems)


def case_problems(case: Case, examiner: Examiner) -> Iterator[str]:
    """The examiner's catalog must hold the case."""
    yield from unknown_explained(case, examiner.catalog)
    if case.id in examiner.catalog.explained_by(case):
        yield "explains: leads back to this case"
    yield from advice_problems(case)
    yield from condition_problems(case)
    if case.when:  # the signatures are tried on their own
        case = replace(case, when=None)
        examiner = Examiner(examiner.catalog.with_entries([Entry(case.id, case)]))
    for signature in compile_case(case):
        if signature.role != "keyword" and (problem := _signature_problem(case, signature, examiner)):
            yield f"signature {signature.text!r} {problem}"


def unknown_explained(case: Case, catalog: Catalog) -> Iterator[str]:
    return (f"explains: no case has the id {case_id}" for case_id in case.explains if not catalog.case(case_id))


def _signature_problem(case: Case, signature: Signature, examiner: Examiner) -> str | None:
    if not signature.phrases:
        return "has no words left after masking"
    example = Document("-", CAPTURE.sub("...", signature.text), "text")
    analysis = analyze([example], examiner, is_htcondor=True)
    ranked = [
        fault for fault in (*analysis.faults, *analysis.harmless) if fault.best.signature and not fault.best.is_guess
    ]
    if not ranked:
        routine = next((one.signature.text for one in analysis.findings if one.signature and not one.case), None)
        return f"is taken for the routine line {routine!r}" if routine else "does not match itself"
    first = ranked[0]
    if first.case.id != case.id:
        return f"finds {first.case.id} first, by {first.best.signature and first.best.signature.text!r}"
    if first.best.rival:
        return f"fits {first.best.rival.id} as well"
    return None if first.best.is_confident else "matches itself only in part"
