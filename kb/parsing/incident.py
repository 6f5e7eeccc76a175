"""From documents to an incident: each document's kind, and its messages, jobs and slots."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from kb.errors import BadInput, EmptyInput, InputTooLarge
from kb.model.diagnosis import Skipped
from kb.model.document import Document, DocumentKind
from kb.model.incident import Incident
from kb.model.message import Message
from kb.parsing.analysis import SIGN_OF_AN_ANALYSIS, split_by_job
from kb.parsing.decode import Log, decode
from kb.parsing.job_output import read_job_output
from kb.parsing.jobs import assign_jobs, build_jobs, without_outdated
from kb.parsing.output_owners import OutputOwners
from kb.parsing.split import read_messages
from kb.patterns import regex

_ONLY_FOR_PROBES = ("submit", "dag", "script", "facts")
_JOB_OUTPUT = ("stderr", "stdout")
_KIND_BY_NAME: dict[DocumentKind, re.Pattern[str]] = {
    "dagman_out": regex(r"\.dagman\.out$"),
    "stderr": regex(r"(?:^|[._-])(?:std)?err(?:or)?(?:[._-][\d._]+|\.log|\.txt)?$", re.IGNORECASE),
    "stdout": regex(r"(?:\.|^_condor_)(?:std)?out(?:put)?(?:[._-][\d._]+)?$|^stdout", re.IGNORECASE),
    "submit": regex(r"\.(?:sub|submit|submit_file|jdl)$"),
    "dag": regex(r"\.dag$"),
}
_SIGN_OF_A_LOG = regex(
    r"^(?:0\d\d \(\d+\.\d+\.\d+\) |\d\d/\d\d/\d\d \d\d:\d\d:\d\d .*(?:CONDOR_|DaemonCore|\(pid:|\(\d+\.\d+\) \(\d)"
    r"|Submitting job\(s\)|-- Schedd: |JobStatus = )",
    re.MULTILINE,
)


def decode_documents(logs: Mapping[str, Log | BadInput]) -> tuple[list[Document], list[Skipped]]:
    """A file that is no text, or could not be read, is skipped and an empty one is kept, if there is anything else."""
    documents, errors = [], {}
    for name, log in logs.items():
        try:
            if isinstance(log, BadInput):
                raise log
            documents.append(Document(name, decode(log, "the log" if name == "-" else name)))
        except InputTooLarge:
            raise
        except BadInput as error:
            errors[name] = error
    if errors and not documents:
        raise next(iter(errors.values()))
    documents += [Document(name, "") for name, error in errors.items() if isinstance(error, EmptyInput)]
    return documents, [Skipped(name, str(error)) for name, error in errors.items() if not isinstance(error, EmptyInput)]


def parse(documents: Iterable[Document]) -> Incident:
    incident = Incident([])
    for document in documents:
        kind = document.kind or kind_by_name(document)
        if kind in _ONLY_FOR_PROBES:
            messages = []
        elif kind in _JOB_OUTPUT:
            messages = read_job_output(document.text, document.name)
        else:
            messages = list(split_by_job(read_messages(document.text, document.name)))
            assign_jobs(messages)
        kind = kind or _kind_by_content(document, messages)
        if kind == "dagman_out":
            from kb.parsing.dagman_out import parse_dagman_out  # slow to import

            settled = parse_dagman_out(document.text).settled_lines()
            messages = [message for message in messages if message.lines[0] not in settled] or messages
        incident.documents.append(replace(document, kind=kind))
        for message in messages:
            if message.ad and message.ad.text("MyType") in ("Machine", "Slot"):
                incident.slots.append(message.ad)
            else:
                incident.messages.append(message)
    incident.messages = without_outdated(incident.messages)
    incident.jobs = build_jobs(incident.messages)
    owners = OutputOwners(incident.jobs.values())
    for at, document in enumerate(incident.documents):
        if document.kind in _JOB_OUTPUT and not document.jobs and (job := owners.of(document.name, document.kind)):
            incident.documents[at] = replace(document, jobs=(job.id,))
    return incident


def kind_by_name(document: Document) -> DocumentKind | None:
    name = document.name.replace("\\", "/").rpartition("/")[2]
    kind = next((kind for kind, pattern in _KIND_BY_NAME.items() if pattern.search(name)), None)
    return kind if kind in (None, "dagman_out") or not _SIGN_OF_A_LOG.search(document.text, 0, 20_000) else None


def _kind_by_content(document: Document, messages: list[Message]) -> DocumentKind:
    if any(message.form == "event" or (message.ad and "EventTypeNumber" in message.ad) for message in messages):
        return "event_log"
    if SIGN_OF_AN_ANALYSIS.is_in(document.text):
        return "analysis"
    forms = {message.form for message in messages}
    if "record" in forms:
        return "dagman_out" if "CONDOR_DAGMAN" in document.text or "ULOG_" in document.text else "daemon_log"
    return "ads" if "ad" in forms else "listing" if "row" in forms else "text"
