"""The one way from documents to an answer: parse, detect, correlate."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from kb.answer.diagnosis import diagnosis_of
from kb.correlate.analysis import Analysis, correlate
from kb.detect.examination import Examination
from kb.detect.examine import Examiner
from kb.detect.finding import findings_of, without_overruled
from kb.detect.job_output import with_job_output
from kb.detect.probes import observe
from kb.detect.signatures import find_signatures
from kb.detect.unexplained import UnexplainedErrors
from kb.errors import BadInput
from kb.index.catalog import Catalog
from kb.model.diagnosis import Diagnosis, Skipped
from kb.model.document import Document
from kb.model.incident import Incident
from kb.parsing.decode import Log
from kb.parsing.incident import decode_documents, parse

DEFAULT_TOP = 3
MOST_CAUSES = 10  # from `why`, which gives one for each cause of many jobs


def diagnose(
    documents: Sequence[Document] | Mapping[str, Log],
    catalog: Catalog,
    top: int = DEFAULT_TOP,
    *,
    skipped: Iterable[Skipped] = (),
    read: Iterable[str] = (),
    only_jobs: Collection[str] | None = None,
) -> Diagnosis:
    """Logs by name are decoded first. `skipped` and `read` are passed on, and `only_jobs` leaves other jobs out."""
    if top < 1:
        raise BadInput(f"top must be at least 1, not {top}")
    unreadable: list[Skipped] = []
    if isinstance(documents, Mapping):
        documents, unreadable = decode_documents(documents)
    incident = parse(documents)
    if only_jobs is not None:
        incident.keep_only(only_jobs)
    analysis = analyze(incident, Examiner(catalog))
    return diagnosis_of(analysis, top, [*skipped, *unreadable, *incident.skipped], list(read))


def analyze(incident: Incident | Iterable[Document], examiner: Examiner, *, is_htcondor: bool = False) -> Analysis:
    """`is_htcondor` says that the text comes from a pool, which a short excerpt may not show."""
    incident = incident if isinstance(incident, Incident) else parse(incident)
    examination = Examination(incident, examiner, is_htcondor=is_htcondor)
    signatures = find_signatures(examination)
    observations = [*observe(incident), *examination.conditions.observations()]
    signatures = without_overruled(signatures, observations)
    findings = with_job_output(signatures, examination)
    findings += (finding for seen in observations for finding in findings_of(seen, examiner.catalog))
    return correlate(findings, examination, UnexplainedErrors(signatures, examination))
