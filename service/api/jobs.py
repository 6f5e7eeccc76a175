"""What workers do for the routes."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from kb import Diagnosis, analyze
from kb.ask import diagnose_gathered
from kb.curation import Added, Curator
from kb.errors import BadInput
from kb.investigate.gathered import Gathered
from kb.model.gap import Feedback, Gap
from kb.privacy import SHARING
from kb.review.feedback import redacted_feedback
from kb.review.gaps import Gaps
from kb.review.misses import keep_misses, miss_in
from kb.store.usage import AnswerKind, UsageStore
from service.api.case_files import unpacked
from service.api.worker import WorkerContext


class Paste(NamedTuple):
    """Logs, or what a bundle holds, and how many matches to give."""

    gathered: Gathered
    top: int

    @property
    def logs(self) -> dict[str, str]:
        return {document.name: document.text for document in self.gathered.documents}

    @property
    def text(self) -> str:
        """Several logs stand under their names, as `tail` prints them."""
        logs = {unread.file: f"({unread.reason})" for unread in self.gathered.skipped} | self.logs
        if len(logs) == 1:
            return "".join(logs.values())
        return "\n".join(f"==> {name} <==\n{text.rstrip()}\n" for name, text in logs.items())

    @property
    def size(self) -> int:
        return sum(len(document.text) for document in self.gathered.documents)


def warm_up(context: WorkerContext) -> None:
    analyze.diagnose({"-": "ERROR: nothing is wrong yet"}, context.catalog())


def diagnose(context: WorkerContext, paste: Paste) -> Diagnosis:
    return diagnose_gathered(paste.gathered, context.catalog(), paste.top)


def redacted(_: WorkerContext, log: str) -> str:
    return SHARING.clean(log)


def add_from_log(context: WorkerContext, log: str, fields: Mapping[str, object], vary: Sequence[str]) -> Added:
    return Curator(context.layers).add_from_log(log, fields, vary)


def teach(
    context: WorkerContext,
    case_id: str,
    log: str | None,
    signatures: Sequence[str],
    vary: Sequence[str],
    revision: int | None,
) -> Added:
    return Curator(context.layers).teach(case_id, log, signatures, vary, revision)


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
