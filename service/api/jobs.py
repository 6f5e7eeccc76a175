"""What workers do for the routes."""

import tempfile
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from kb import Diagnosis, Skipped, analyze
from kb.curation import Added, Curator
from kb.errors import BadInput
from kb.model.document import Document
from kb.model.gap import Feedback, Gap
from kb.privacy import SHARING
from kb.review.feedback import redacted_feedback
from kb.review.gaps import Gaps
from kb.review.misses import keep_misses, miss_in
from kb.store.usage import AnswerKind, UsageStore
from service.api.case_files import unpacked
from service.api.worker import WorkerContext


class Paste(NamedTuple):
    """The arguments of a diagnosis. Only a bundle has `read` and `only_jobs`."""

    documents: Sequence[Document]
    top: int
    skipped: Sequence[Skipped] = ()
    read: Sequence[str] = ()
    only_jobs: Collection[str] | None = None

    @property
    def logs(self) -> dict[str, str]:
        return {document.name: document.text for document in self.documents}

    @property
    def text(self) -> str:
        """Several logs stand under their names, as `tail` prints them."""
        if len(self.documents) == 1:
            return self.documents[0].text
        return "\n".join(f"==> {each.name} <==\n{each.text.rstrip()}\n" for each in self.documents)

    @property
    def size(self) -> int:
        return sum(len(document.text) for document in self.documents)


def warm_up(context: WorkerContext) -> None:
    diagnose(context, Paste([Document("-", "ERROR: nothing is wrong yet")], 1))


def diagnose(context: WorkerContext, paste: Paste) -> Diagnosis:
    documents, top, skipped, read, only_jobs = paste
    return analyze.diagnose(documents, context.catalog(), top, skipped=skipped, read=read, only_jobs=only_jobs)


def redacted(_: WorkerContext, log: str) -> str:
    return SHARING.clean(log)


def add_from_log(context: WorkerContext, log: str, fields: Mapping[str, object]) -> Added:
    return Curator(context.layers).add_from_log(log, fields)


def record(context: WorkerContext, answers: Mapping[AnswerKind, int], missed_pastes: Sequence[str]) -> None:
    catalog = context.catalog()
    misses = [miss for paste in missed_pastes if (miss := miss_in(paste, catalog))]
    with UsageStore(context.layers.store.database).writing() as writer:
        writer.count_answers(answers)
        keep_misses(misses, writer)


def feedback(
    context: WorkerContext, case_id: str | None, helped: bool, comment: str, log: str, *, keep_log: bool
) -> Feedback:
    return redacted_feedback(case_id, helped, comment, log, context.catalog(), keep_log=keep_log)


def gaps(context: WorkerContext, since: str | None, *, dismissed: bool) -> list[Gap]:
    return Gaps(context.layers).list(since, dismissed=dismissed)


def import_zipped_mail(context: WorkerContext, body: bytes) -> dict[str, Any]:
    """The files lie in a private temporary folder meanwhile, under names that are ours but for their last part."""
    from ingest.importer import import_mail

    with tempfile.TemporaryDirectory(prefix="condor-kb-") as folder:
        names = {}
        for number, (name, data) in enumerate(unpacked(body, lambda member: not member.is_dir()).items()):
            last_part = PurePosixPath(name).name.strip(".")[-60:] or "mail"
            path = Path(folder, str(number), last_part)
            path.parent.mkdir()
            path.write_bytes(data)
            names[path] = name
        try:
            report = import_mail(context.layers, list(names))
        except BadInput:
            raise BadInput("found no mail in the files that were sent") from None
    report.skipped = [skipped._replace(file=names[Path(skipped.file)]) for skipped in report.skipped]
    return report.to_dict()
