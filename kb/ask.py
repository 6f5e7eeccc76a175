"""`why`: gather the documents, then judge them like any others."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kb import analyze
from kb.index.catalog import Catalog
from kb.investigate import bundle
from kb.investigate.gathered import Gathered
from kb.model.diagnosis import Diagnosis, Match

_WHY = r"`condor-kb why [^`]*`"
_WORDS = r"(?:[^.`]|`[^`]*`)*"
_RUN_WHY = re.compile(rf"; {_WHY}{_WORDS}|^(?:Run|On the access point run) {_WHY}(?:[^.`]*, or (?=\w)|{_WORDS}\.\s*)")


def why(
    targets: Sequence[str | os.PathLike[str]],
    catalog: Catalog,
    top: int,
    *,
    name: str | None = None,
    pool: str | None = None,
    bundle_path: str | os.PathLike[str] | None = None,
) -> Diagnosis:
    from kb.investigate.gather import gather  # a server that only reads bundles never loads it

    gathered = gather(targets, name, pool)
    if bundle_path:
        bundle.save(gathered, Path(bundle_path))
    return diagnose_gathered(gathered, catalog, top)


def diagnose_gathered(gathered: Gathered, catalog: Catalog, top: int) -> Diagnosis:
    """Safe for an upload: it runs nothing and looks at no file."""
    diagnosis = analyze.diagnose(
        gathered.documents, catalog, top, skipped=gathered.skipped, read=gathered.read, only_jobs=gathered.asked
    )
    of_dagman = {each.name for each in gathered.documents if each.kind == "dagman_out"}
    if gathered.asked == {} and not (of_dagman or diagnosis.matches or diagnosis.unexplained):
        return replace(diagnosis, verdict="clean")
    # Nobody asked about the lines with which every DAGMan starts.
    harmless = [match for match in diagnosis.harmless if not any(one.file in of_dagman for one in match.evidence)]
    return replace(diagnosis, matches=list(map(_without_asking_why, diagnosis.matches)), harmless=harmless)


def _without_asking_why(match: Match) -> Match:
    """Cases tell those who pasted a log to run `why`, which this user just did."""
    steps = [step[:1].upper() + step[1:] for text in match.fix if (step := _RUN_WHY.sub("", text))]
    return replace(match, fix=steps or match.fix) if any(map(_RUN_WHY.search, match.fix)) else match
