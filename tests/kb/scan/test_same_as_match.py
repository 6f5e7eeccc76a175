"""`scan` and `match` name the same faults."""

import random
from pathlib import Path

import pytest

from kb.analyze import analyze
from kb.detect.examine import Examiner
from kb.model.document import Document
from tests import joblogs
from tests.joblogs import crashed_and_retried, exited, held, life, released, removed, started, submitted
from tests.lab import recording

RECORDINGS = sorted(recording.FOLDER.glob("*/*"))
LIVES = [
    [started(), exited(0)],
    [started(), exited(1)],
    [started(), exited(127)],
    [held()],
    [held(), removed()],
    [held(), released()],
    [held(), released(), started(), exited(0)],
    [held(), released(), started(), held(joblogs.OVER_MEMORY, 34, 102)],
    [started(), held(joblogs.OUTPUT_MISSING, 12, 2)],
    [started(), held("Allocation has no service units left", 26, 0)],
    [started(), crashed_and_retried(), started(), exited(0)],
    [started(), crashed_and_retried(), started(), exited(3)],
    [removed()],
    [],
]


def by_scan(site, logs):
    for name, text in logs.items():
        Path(name).write_text(text)
    groups = site.scan_paths(logs)["groups"]
    faults = {}
    for group in groups:
        case = site.catalog.case(group["case"] or group["general_case"] or "")
        if case and case.kind != "harmless":
            faults.setdefault(case.id, set()).update(group["jobs"])
    return faults


def by_match(site, logs):
    """Without the second readings that `match` offers of the same messages: in a scan, a message counts once."""
    analysis = analyze([Document(name, text) for name, text in logs.items()], Examiner(site.catalog))
    examination, faults, taken = analysis.examination, {}, set()

    def place(span):
        message = examination.messages[span.message]
        return span.message, examination.rows_of(span)[0] if message.form == "text" else 0

    for fault in analysis.faults:
        own = {(one.job, place(one.spans[0]) if one.spans else one.case.id) for one in fault.findings}
        if not own <= taken:
            faults[fault.case.id] = set(fault.jobs)
        taken |= own
    return faults


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_over_a_recording(site, path):
    logs = {name.replace("/", "_"): text for name, text in recording.load(path).items() if text.strip()}
    assert by_scan(site, logs).keys() == by_match(site, logs).keys()


@pytest.mark.parametrize("form", [*joblogs.EVENT_FORMATS, *joblogs.AD_FORMATS], ids=lambda form: form.__name__)
@pytest.mark.parametrize("seed", range(3))
def test_over_many_jobs_in_one_log(site, form, seed):
    chance = random.Random(seed)
    events = []
    for cluster in (8, 9, 10):  # a log that is used again
        lives = [life(f"{cluster}.{proc}", submitted(), *chance.choice(LIVES)) for proc in range(15)]
        while lives := [steps for steps in lives if steps]:
            events.append(chance.choice(lives).pop(0))
    logs = {"job.log": form(events)}
    assert len(by_match(site, logs)) > 3
    assert by_scan(site, logs) == by_match(site, logs)
