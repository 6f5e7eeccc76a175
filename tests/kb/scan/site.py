"""A made-up site with cases of its own, its logs, and scans of them."""

import json
from pathlib import Path

from kb.model.case import parse_entry
from kb.parsing.times import parse_since
from kb.scan.files import find_files
from kb.scan.report import build_report
from kb.scan.run import scan
from kb.scan.saved import as_json, merge_into
from kb.scan.tally import Tally

GONE = "Gizmo cartridge /srv/a.dat could not be mounted on the turntable: (errno 2)"
LOCKED = GONE.replace("errno 2", "errno 13")
STALLED = "Turntable conveyor stalled before the gantry was ready"
UNKNOWN = "ERROR: quibble lattice refused the zorple at 192.0.2.9"
CALM_REASON = "Paused for the quarterly sprocket audit"
HEALTHY = "Using config source: /etc/condor/condor_config"
FIRST_OF_TWO, SECOND_OF_TWO = "Pelican wrangler entered the aviary wing", "Kumquat hopper reads empty"

_CASES = {
    "gizmo-gone": {"signatures": [GONE], "explains": ["job-held", "job-evicted", "conveyor-stalled"]},
    "gizmo-locked": {"signatures": [LOCKED], "explains": ["job-held", "job-evicted"]},
    "conveyor-stalled": {"signatures": [STALLED], "kind": "symptom", "explains": ["job-held"]},
    "conveyor-restarted": {
        "signatures": ["Turntable conveyor resumed its lazy orbit"],
        "kind": "harmless",
        "explains": ["conveyor-stalled"],
    },
    "hopper-empty": {"signatures": [f"{FIRST_OF_TWO}\n{SECOND_OF_TWO}"]},
    "gantry-crashed": {"signatures": ["Gantry juggler bowed out, leaving 3221225477"]},
    "gantry-trouble": {"signatures": ["Marmalade supervisor gave up on everything"], "general": True, "area": "other"},
}


class Site:
    def __init__(self, catalog):
        self.catalog = catalog

    @staticmethod
    def catalog_over(stock):
        cases = [{"id": name, "title": name, "cause": "c", "fix": ["f"]} | rest for name, rest in _CASES.items()]
        return stock._layers.current().with_entries([parse_entry(case) for case in cases])

    def scan(self, *texts, since=None, cores=1, **named):
        """The JSON report of these texts, written to files in the current folder."""
        files = {f"log{number}": text for number, text in enumerate(texts)} | named
        for name, text in files.items():
            Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return self.scan_paths(files, since=since, cores=cores)

    def scan_paths(self, paths, since=None, cores=1):
        tally = Tally(since and parse_since(since))
        scan(list(find_files(paths)), self.catalog, tally, cores)
        return self._report(tally)

    def merge(self, *reports):
        tally = Tally()
        for report in reports:
            merge_into(tally, json.dumps(report).encode(), "part.json")
        return self._report(tally)

    def counts(self, *texts, **named):
        return counts(self.scan(*texts, **named))

    def _report(self, tally):
        return as_json(build_report(tally, self.catalog), tally)


def counts(report):
    return [(group["case"], group["count"]) for group in report["groups"]]


def record(text, job=None, at="09:00:00"):
    return f"03/14/26 {at} {f'({job}) (4242): ' if job else ''}{text}\n"


def event(number, job, *lines, at="09:00:00"):
    cluster, proc = map(int, job.split("."))
    return f"{number:03} ({cluster:03}.{proc:03}.000) 2026-03-14 {at} " + "\n\t".join(lines) + "\n...\n"


def held(job, reason, at="09:00:00"):
    return event(12, job, "Job was held.", reason, "Code 77 Subcode 0", at=at)


def released(job, at="09:00:00"):
    return event(13, job, "Job was released.", "via condor_release (by user ada)", at=at)
