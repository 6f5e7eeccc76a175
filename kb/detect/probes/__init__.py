"""Probes work out what no signature can show. Each names a case and supplies values; the words stay in the case."""

from collections.abc import Callable, Iterable

from kb.model.incident import Incident, Observation

Probe = Callable[[Incident], Iterable[Observation]]

PROBES: list[Probe] = []
