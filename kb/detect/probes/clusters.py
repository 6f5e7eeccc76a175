"""Clusters whose jobs are made a few at a time, and for which the schedd has stopped making them."""

from collections.abc import Iterator

from kb.model.diagnosis import Evidence
from kb.model.document import Document
from kb.model.incident import Incident, Observation
from kb.patterns import regex

_REMOVED, _PAUSED = "036", "037"
_EVENT = regex(r"(?m)^(03[678]) \((\d{1,12})\.-0*1\..*\n((?:\t.*\n)*)")  # these, or 038: it was resumed


def paused_clusters(incident: Incident) -> Iterator[Observation]:
    """A cluster with a held job is left to that hold."""
    states: dict[int, set[str | None]] = {}
    for job in (job for job in incident.jobs.values() if not job.is_earlier):
        states.setdefault(int(job.id.partition(".")[0]), set()).add(job.state)
    for log in incident.documents_of("event_log"):
        for cluster, reason in _pauses(log).items():
            is_asked_about = cluster in states or not incident.jobs
            if is_asked_about and states.get(cluster, set()).isdisjoint(("held", "removed")):
                values = {"cluster": str(cluster), "reason": reason.text}
                yield Observation("cluster-materialization-paused", [], [reason], values)


def _pauses(log: Document) -> dict[int, Evidence]:
    """The reason of each cluster that is still paused, or that left the queue for that reason with jobs unmade."""
    pauses: dict[int, Evidence] = {}
    for event in _EVENT.finditer(log.text):
        cluster, lines = int(event[2]), [" ".join(line.replace("|", " ").split()) for line in event[3].split("\n")]
        if event[1] == _PAUSED:
            number = log.text.count("\n", 0, event.start(3)) + 1
            pauses[cluster] = Evidence(log.name, number, number, lines[0])
        elif cluster in pauses and not (event[1] == _REMOVED and pauses[cluster].text in filter(None, lines)):
            del pauses[cluster]
    return pauses
