"""What idle jobs wait for: the slots, the limits of the schedd and the negotiator, and HTCondor's own analysis."""

import re
from collections.abc import Iterable, Sequence

from kb.investigate.tools import Tools
from kb.model.classad import quoted
from kb.model.job import Job
from kb.parsing.classads import read_verbatim
from kb.parsing.expressions import names_in, names_reached
from kb.parsing.facts import DAEMON_ADS, LIMITS_IN_USE, NEGOTIATOR_LIMITS, NO_SLOTS
from kb.tables import read_table

MOST_WHOLE_SLOTS = 50
_MOST_ROUNDS = 3  # of asking for the attributes that those of the round before name
_MOST_ATTRIBUTES = 500
_NOT_DYNAMIC = "DynamicSlot =!= true"
_NAME = re.compile(r"^Name = .*", re.MULTILINE)


def gather_for_idle_jobs(tools: Tools, jobs: Sequence[Job]) -> None:
    failures = len(tools.gathered.skipped)
    whole = _ask_slots(tools, _NOT_DYNAMIC, "-limit", str(MOST_WHOLE_SLOTS + 1))
    slots = _by_name(whole)
    if len(slots) > MOST_WHOLE_SLOTS:
        slots = _brief_slots(tools, jobs, whole) | slots
    # Part of a pool would pass for all of it, and the slot that fits may be in the rest.
    if len(tools.gathered.skipped) == failures:
        if slots:
            tools.gathered.add("condor_status -long", "".join(f"{ad}\n\n" for ad in slots.values()), "ads")
            _gather_limits(tools, jobs)
        else:
            tools.gathered.add(NO_SLOTS, "", "facts")
    if (analysis := tools.run("condor_q", "-better-analyze", jobs[0].id)).strip():
        tools.gathered.add(f"condor_q -better-analyze {jobs[0].id}", analysis, "analysis", [jobs[0].id])


def _brief_slots(tools: Tools, jobs: Sequence[Job], known: str) -> dict[str, str]:
    """Of every slot, the attributes that matching needs. `known` is the text of some slots' ads."""
    needed = {name.lower() for name in read_table("idle")["slot_attributes"]}
    needed.update(name for job in jobs for name in names_reached("Requirements", job.ad.definitions))
    # condor_status prints each name as it was asked for.
    spelling = {each.name.lower(): each.name for ad in read_verbatim(known, "-") for each in ad}
    asked: set[str] = set()
    for _ in range(_MOST_ROUNDS):
        needed.update(_named_by(needed, known))
        if needed == asked:
            break
        asked = set(needed)
        names = [spelling.get(name, name) for name in sorted(needed)[:_MOST_ATTRIBUTES]]
        known = _ask_slots(tools, _NOT_DYNAMIC, "-attributes", ",".join(names))
    slots = _by_name(known)
    if "requestgpus" in {name.lower() for job in jobs for name in names_in(job.ad.text("Requirements") or "")}:
        # Each GPU is an attribute with a name of its own, which cannot be asked for.
        slots |= _by_name(_ask_slots(tools, f"{_NOT_DYNAMIC} && TotalSlotGPUs > 0"))
    return slots


def _named_by(attributes: set[str], ads: str) -> list[str]:
    definitions: dict[str, set[str]] = {}
    for ad in read_verbatim(ads, "-"):
        for attribute in ad:
            definitions.setdefault(attribute.name.lower(), set()).add(attribute.expression)
    resources = {each for text in definitions.get("machineresources", ()) for each in text.strip('"').split()}
    definitions.pop("availablegpus", None)
    start = [*attributes, *resources, *(f"TotalSlot{each}" for each in resources)]
    return names_reached(" ".join(start), lambda name: definitions.get(name, ()))


def _gather_limits(tools: Tools, jobs: Sequence[Job]) -> None:
    names = set()
    for job in jobs:
        user, _, domain = (job.ad.text("User") or "").partition("@")
        account = job.ad.text("AccountingGroup") or user
        names |= {f"{account}@{domain}", account.rpartition(".")[0]}
    daemons = 'MyType == "Scheduler" || MyType == "Negotiator"'
    constraint = f'{daemons} || MyType == "Accounting" && member(Name, {_list(names)})'
    attributes = ",".join(read_table("idle")["daemon_attributes"])
    failures = len(tools.gathered.skipped)
    ads = tools.run("condor_status", "-any", "-constraint", constraint, "-long", "-attributes", attributes)
    if ads.strip() and len(tools.gathered.skipped) == failures:
        tools.gathered.add(DAEMON_ADS, ads, "facts")
    limits = {name for job in jobs for name in re.findall(r"[a-zA-Z][\w.]*", job.ad.text("ConcurrencyLimits") or "")}
    if limits and tools.is_local:
        settings = {*(f"{name.upper()}_LIMIT" for name in limits), "CONCURRENCY_LIMIT_DEFAULT"}
        lines = tools.run("condor_config_val", "-negotiator", "-dump", "_LIMIT").splitlines(keepends=True)
        kept = "".join(line for line in lines if line.partition(" = ")[0].upper() in settings)
        tools.gathered.add(NEGOTIATOR_LIMITS, kept, "facts")
        running = "JobStatus == 2 && isString(ConcurrencyLimits)"
        in_use = tools.run("condor_q", "-allusers", "-constraint", running, "-af", "ConcurrencyLimits")
        tools.gathered.add(LIMITS_IN_USE, in_use, "facts")


def _list(names: Iterable[str | None]) -> str:
    """As a ClassAd list of strings."""
    return "{" + ",".join(quoted(name.replace("\\", "")) for name in sorted({*filter(None, names)})[:100]) + "}"


def _ask_slots(tools: Tools, constraint: str, *more: str) -> str:
    return tools.run("condor_status", "-constraint", constraint, "-long", *more)


def _by_name(text: str) -> dict[str, str]:
    return {name[0]: ad.strip("\n") for ad in text.replace("\r\n", "\n").split("\n\n") if (name := _NAME.search(ad))}
