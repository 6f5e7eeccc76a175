"""What workers do with a paste."""

from collections.abc import Mapping

from kb import Diagnosis
from kb.curation import Added, Curator
from kb.matching import diagnose as matching
from kb.redact import redact
from service.api.worker import Keeper


def warm_up(keeper: Keeper) -> None:
    diagnose(keeper, {"-": "ERROR: nothing is wrong yet"}, 1)


def diagnose(keeper: Keeper, logs: Mapping[str, str], top: int) -> Diagnosis:
    return matching.diagnose(logs, keeper.catalog(), top)


def redacted(_: Keeper, log: str) -> str:
    return redact(log)


def add_from_log(keeper: Keeper, log: str, fields: Mapping[str, object]) -> Added:
    return Curator(keeper.knowledge).add_from_log(log, fields)
