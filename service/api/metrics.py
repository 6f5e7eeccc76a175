"""Prometheus metrics. The server process counts for all its workers, so they are whole."""

from contextlib import suppress
from typing import get_args

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

from kb import KbError
from kb.layers import CaseLayers
from kb.model.diagnosis import Verdict
from service.api.pool import Pool

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60)


class Metrics:
    def __init__(self, layers: CaseLayers, pool: Pool) -> None:
        self._layers = layers
        self._pool = pool
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "condor_kb_requests", "Requests answered.", ["method", "route", "status"], registry=registry
        )
        self.seconds = Histogram(
            "condor_kb_request_seconds", "Time to answer.", ["route"], registry=registry, buckets=_SECONDS
        )
        self.diagnoses = Counter("condor_kb_diagnoses", "Pastes diagnosed.", ["verdict"], registry=registry)
        for verdict in get_args(Verdict):
            self.diagnoses.labels(verdict)
        self.dropped_misses = Counter("condor_kb_dropped_misses", "Misses that could not be kept.", registry=registry)
        self._jobs = Gauge("condor_kb_jobs", "Work that is running or waiting.", ["lane"], registry=registry)
        self._cases = Gauge("condor_kb_cases", "Cases that answer; 0 while they cannot be read.", registry=registry)

    def exposition(self) -> bytes:
        for name, lane in zip(self._pool._fields, self._pool, strict=True):
            self._jobs.labels(name).set(lane.jobs)
        cases = 0
        with suppress(KbError):
            cases = len(self._layers.cases())
        self._cases.set(cases)
        return generate_latest(self._registry)
