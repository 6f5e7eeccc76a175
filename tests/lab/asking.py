"""Asks `condor-kb why` inside a pool, as the job's owner, then applies the fix that it gave."""

import json
import re
import shlex
import sys
import sysconfig
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from kb.index.cache import fingerprint
from kb.index.segment import FORMAT
from kb.index.stock import load_stock
from kb.tables import DATA
from tests.lab.pool import CommandFailed, Pool
from tests.lab.scenario import SetUp
from tests.lab.trial import NotProven, Trial, mend, set_up, step

FOLDER = Path(__file__).parent / "incidents"
PROJECT = Path(__file__).resolve().parents[2]
COMMAND = f"""#!/bin/sh
export PYTHONPATH={shlex.quote(str(PROJECT))}:/mnt/packages LD_LIBRARY_PATH=/mnt/python/lib XDG_CACHE_HOME=/mnt/cache
exec /mnt/python/bin/python{sysconfig.get_python_version()} -m service "$@"
"""
INSTALL = f"""
printf %s {shlex.quote(COMMAND)} > /usr/bin/condor-kb
chmod a+rx /usr/bin/condor-kb {shlex.join(map(str, PROJECT.parents))}
ln -s {shlex.quote(str(PROJECT))} /mnt/project
"""
# What a user or a policy can change. A running job's other attributes change by themselves.
QUEUE = """
condor_q -allusers -af:jr Requirements RequestMemory RequestDisk RequestCpus JobPrio TransferInput | sort
condor_q -allusers -constraint 'JobStatus == 5 && PeriodicRelease =!= true' -af:j HoldReason NumHolds | sort
"""
HOME = "find . -type f ! -name '*.log' ! -name '*.err' ! -name '*.out' -printf '%p %s %T@\\n' | sort"
_INDEX_LOCK = threading.Lock()


@dataclass(frozen=True, kw_only=True)
class Incident(SetUp):
    """docs/lab.md describes the fields. The defaults are those of a job that fails."""

    case: str | None = None  # None: the answer must be `clean`
    says: list[str] = field(default_factory=list)
    never_says: list[str] = field(default_factory=list)
    causes: dict[str, list[str]] = field(default_factory=dict)
    ask: list[str] = field(default_factory=lambda: ["1.0", "."])
    until: str = "all_in_history"


def load_incidents() -> dict[str, Incident]:
    incidents = {}
    for path in sorted(FOLDER.glob("*.yaml")):
        entries = yaml.safe_load(path.read_text())
        defaults = entries.pop("defaults", {})
        incidents |= {
            f"why-{name}": Incident(name=f"why-{name}", **(defaults | fields)) for name, fields in entries.items()
        }
    return incidents


@contextmanager
def pool_with_condor_kb(version: str) -> Iterator[Pool]:
    """A pool, not yet started, in which `condor-kb` is this checkout."""
    with tempfile.TemporaryDirectory() as caches:
        # The index from outside holds where the checkout has the same path, so no pool has to build its own.
        index = Path(caches, "condor-kb", f"{fingerprint(str(DATA), FORMAT)}.index")
        index.parent.mkdir()
        with _INDEX_LOCK:
            index.write_bytes(load_stock().to_bytes())
        for path in (index, *index.parents[:2]):
            path.chmod(0o755)
        mounts = {sys.base_prefix: "/mnt/python", sysconfig.get_path("purelib"): "/mnt/packages", caches: "/mnt/cache"}
        with Pool(version, {PROJECT: str(PROJECT)} | {Path(host): inside for host, inside in mounts.items()}) as pool:
            pool.run(INSTALL, user="root")
            yield pool


def play(incident: Incident, version: str) -> tuple[Trial, bool]:
    """Also gives whether the answers were right."""
    trial, is_right = Trial(), False
    with pool_with_condor_kb(version) as pool:
        try:
            set_up(pool, incident)
            step(pool, incident.fault, check=False)
            pool.wait_until(incident.until)
            before = pool.run(f"{QUEUE}\n{HOME}")
            for target in incident.ask:
                answer = ask(pool, f"{target} --bundle /tmp/ticket.zip")
                trial.excerpts[f"why {target}"] = json.dumps(answer, indent=1)
                check(incident, answer, f"why {target}")
            if ask(pool, "/tmp/ticket.zip", without_htcondor=True) != answer:
                raise NotProven("the bundle got another answer")
            if pool.run(f"{QUEUE}\n{HOME}") != before:
                raise NotProven("asking changed the queue or the job's files")
            is_right = True
            if incident.case:
                mend(pool, incident)
                trial.fixed = True
        except (CommandFailed, NotProven) as problem:
            trial.problem = str(problem)
            trial.logs = pool.logs() | trial.excerpts
    return trial, is_right


def ask(pool: Pool, arguments: str, without_htcondor: bool = False) -> dict:
    path = "PATH=/nowhere " if without_htcondor else ""
    errors = pool.run(f"{path}/usr/bin/condor-kb why --json {arguments} > /tmp/answer.json", check=False)
    try:
        return json.loads(pool.run("cat /tmp/answer.json"))
    except ValueError:
        raise NotProven(f"`why {arguments}` gave no answer: {errors}") from None


def check(incident: Incident, answer: dict, question: str) -> None:
    matches = answer["matches"] if answer["verdict"] in ("match", "possible") else []
    said = " ".join([answer["verdict"], *(match["id"] for match in matches)])
    if (matches[0]["id"] if matches else answer["verdict"]) != (incident.case or "clean"):
        raise NotProven(f"{question}: {said}")
    if incident.causes and {match["id"]: match["jobs"] for match in matches} != incident.causes:
        raise NotProven(f"{question}: {[(match['id'], match['jobs']) for match in matches]}")
    for match in matches[:1]:
        advice = " ".join([match["cause"], *match["fix"]])
        text = " ".join([match["title"], advice, *(evidence["text"] for evidence in match["evidence"])])
        wrong = [f"lacks {words!r}" for words in incident.says if not re.search(words, text)]
        wrong += [f"has {words!r}" for words in incident.never_says if re.search(words, json.dumps(answer))]
        wrong += [f"does not advise {words!r}" for words in incident.fix if words.lower() not in advice.lower()]
        if wrong:
            raise NotProven(f"{question}: the answer {' and '.join(wrong)}")
