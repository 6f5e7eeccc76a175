"""`why`: gather the documents, then judge them like any others."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kb import analyze
from kb.index.catalog import Catalog
from kb.investigate import bundle
from kb.investigate.gathered import Gathered
from kb.model.diagnosis import Diagnosis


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
    has_nothing_to_judge = gathered.asked == {} and not (diagnosis.matches or diagnosis.unexplained)
    return replace(diagnosis, verdict="clean") if has_nothing_to_judge else diagnosis
