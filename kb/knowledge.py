"""The public Python interface. The project's own packages use the modules behind it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from kb import analyze
from kb.analyze import DEFAULT_TOP, MOST_CAUSES
from kb.layers import AnyPath, CaseLayers, default_case_folders, default_database
from kb.model.case import Case
from kb.model.diagnosis import Diagnosis
from kb.parsing.decode import Log


class KnowledgeBase:
    """The stock cases, then the site's folders, then the database. One instance serves many threads.

    `db` and `case_folders` default to `CONDOR_KB_DB` and `CONDOR_KB_CASES`.
    """

    def __init__(self, db: AnyPath | None = None, case_folders: Iterable[AnyPath] | None = None) -> None:
        self._layers = CaseLayers(db, case_folders)

    def diagnose(self, log: Log | Mapping[str, Log], *, top: int = DEFAULT_TOP) -> Diagnosis:
        """Diagnose one log, or several by name as one incident. Nothing of them is stored."""
        return analyze.diagnose(log if isinstance(log, Mapping) else {"-": log}, self._layers.current(), top)

    def why(
        self,
        *targets: AnyPath,
        top: int = MOST_CAUSES,
        name: str | None = None,
        pool: str | None = None,
        bundle: AnyPath | None = None,
    ) -> Diagnosis:
        """Gather the evidence about jobs, clusters, logs, submit files, DAGs, folders or bundles, and diagnose it.

        With no target, the user's own jobs. `name` and `pool` are those of `condor_q`; `bundle` saves what was read.
        """
        from kb.ask import why

        return why(targets, self._layers.current(), top, name=name, pool=pool, bundle_path=bundle)

    def case(self, case_id: str) -> Case:
        """The case with this id, retired or not."""
        return self._layers.case(case_id)

    def cases(self, *, retired: bool = False) -> list[Case]:
        """The cases that answer, or those that are retired, by id."""
        return self._layers.cases(retired=retired)

    def search(self, words: str) -> list[Case]:
        """The cases closest to these words or this question, best first."""
        from kb.index.search import search

        return search(self.cases(), words)

    def add(self, case: Case) -> Case:
        """Store a new case, without its secrets. It answers at once."""
        from kb.curation import Curator

        return Curator(self._layers).add(case).case

    def teach(self, case_id: str, log: Log, *, vary: Sequence[str] = ()) -> Case:
        """Add the log's wording to a case. `vary` are words in it that will differ next time."""
        from kb.curation import Curator

        return Curator(self._layers).teach(case_id, log, vary=vary).case


def diagnose(log: Log | Mapping[str, Log], *, top: int = DEFAULT_TOP) -> Diagnosis:
    """Diagnose with the knowledge base that the environment names."""
    return _knowledge_base(default_database(), tuple(default_case_folders())).diagnose(log, top=top)


def why(
    *targets: AnyPath,
    top: int = MOST_CAUSES,
    name: str | None = None,
    pool: str | None = None,
    bundle: AnyPath | None = None,
) -> Diagnosis:
    """`KnowledgeBase.why`, with the knowledge base that the environment names."""
    knowledge = _knowledge_base(default_database(), tuple(default_case_folders()))
    return knowledge.why(*targets, top=top, name=name, pool=pool, bundle=bundle)


@lru_cache(maxsize=1)
def _knowledge_base(db: Path, case_folders: tuple[Path, ...]) -> KnowledgeBase:
    return KnowledgeBase(db, case_folders)
