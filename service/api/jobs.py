"""What workers do with a paste."""

from collections.abc import Mapping

from kb import Diagnosis, analyze
from kb.curation import Added, Curator
from kb.privacy import SHARING
from service.api.worker import WorkerContext


def warm_up(context: WorkerContext) -> None:
    diagnose(context, {"-": "ERROR: nothing is wrong yet"}, 1)


def diagnose(context: WorkerContext, logs: Mapping[str, str], top: int) -> Diagnosis:
    return analyze.diagnose(logs, context.catalog(), top)


def redacted(_: WorkerContext, log: str) -> str:
    return SHARING.clean(log)


def add_from_log(context: WorkerContext, log: str, fields: Mapping[str, object]) -> Added:
    return Curator(context.layers).add_from_log(log, fields)
