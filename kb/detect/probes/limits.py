"""What keeps a job from the slots that fit it: a limit that is used up, or a daemon that is not there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from kb.model.classad import ClassAd
from kb.model.incident import Incident, Observation
from kb.parsing.classads import read_verbatim
from kb.parsing.facts import DAEMON_ADS, LIMITS_IN_USE, NEGOTIATOR_LIMITS
from kb.patterns import regex

_LIMIT = regex(r"([\w.]+)(?::(\d{1,9}(?:\.\d{1,9})?))?")
_PARALLEL_UNIVERSE = 11


class Limits:
    def __init__(self, incident: Incident) -> None:
        self._daemons: dict[str | None, list[ClassAd]] = {}
        self._settings = ClassAd()
        self._used: dict[str, float] = defaultdict(float)  # by this access point's jobs; others may use more
        for document in incident.documents_of("facts"):
            if document.name == DAEMON_ADS:
                for ad in read_verbatim(document.text, document.name):
                    self._daemons.setdefault(ad.text("MyType"), []).append(ad)
            elif document.name == LIMITS_IN_USE:
                for name, amount in _LIMIT.findall(document.text):
                    self._used[name.lower()] += float(amount or 1)
            elif document.name == NEGOTIATOR_LIMITS:
                self._settings = ClassAd(each for ad in read_verbatim(document.text, document.name) for each in ad)

    def of(self, job: ClassAd, fitting: Sequence[ClassAd]) -> Iterator[Observation]:
        """The surest first."""
        yield from self._schedd(job)
        if job.number("JobUniverse") == _PARALLEL_UNIVERSE:
            yield from _dedicated_slots(job, fitting)
            return
        yield from self._concurrency(job)
        yield from self._shares(job)
        if "Scheduler" in self._daemons and "Negotiator" not in self._daemons:
            yield Observation("negotiator-missing", (), job.evidence("JobStatus"), {"fitting": str(len(fitting))})

    def _schedd(self, job: ClassAd) -> Iterator[Observation]:
        for schedd in self._named("Scheduler", (job.text("GlobalJobId") or "").partition("#")[0]):
            most, running = schedd.number("MaxJobsRunning"), schedd.number("TotalRunningJobs") or 0
            if most is not None and running >= most:
                evidence = schedd.evidence("MaxJobsRunning", "TotalRunningJobs")
                yield Observation("max-jobs-running-reached", (), evidence, {"most": str(most), "used": str(running)})

    def _concurrency(self, job: ClassAd) -> Iterator[Observation]:
        # The reason stays in the ad after a later match, and of alike jobs only the first is given one.
        is_current = (job.number("LastRejMatchTime") or 0) >= (job.number("LastMatchTime") or 0)
        words = (job.text("LastRejMatchReason") or "").lower().replace(",", " ").split() if is_current else []
        for name, amount in _LIMIT.findall(job.text("ConcurrencyLimits") or ""):
            # The limit for a name with a dot may come from a default for its first part, which is not read.
            names = [f"{name}_LIMIT", *(["CONCURRENCY_LIMIT_DEFAULT"] if "." not in name else [])]
            size, used = self._settings.number(*names), self._used[name.lower()]
            if name.lower() in words or (size is not None and used + float(amount or 1) > size):
                settings = self._settings.evidence(*names)[:1]
                values = {"limit": name, "amount": amount or "1", "setting": "".join(each.text for each in settings)}
                values["whole"] = str(size) if size is not None and float(amount or 1) > size else ""
                values["used"] = f"{used:g}" if used else ""
                evidence = [*job.evidence("ConcurrencyLimits", "LastRejMatchReason"), *settings]
                yield Observation("concurrency-limit-reached", (), evidence, values)

    def _shares(self, job: ClassAd) -> Iterator[Observation]:
        user, _, domain = (job.text("User") or "").partition("@")
        account, cpus = job.text("AccountingGroup") or user, job.number("RequestCpus") or 1
        for submitter in self._named("Accounting", f"{account}@{domain}"):
            most, used = submitter.number("Ceiling") or 0, submitter.number("WeightedResourcesUsed") or 0
            if 0 < most <= used:
                values = {"user": account, "most": str(most), "used": str(used)}
                yield Observation(
                    "user-ceiling-reached", (), submitter.evidence("Ceiling", "WeightedResourcesUsed"), values
                )
        for group in self._named("Accounting", account.rpartition(".")[0]):
            quota, used = group.number("EffectiveQuota"), group.number("WeightedResourcesUsed") or 0
            # A group that uses nothing is granted one job, however large.
            if quota is not None and used + (cpus if used else 1) > quota and group.text("SurplusPolicy") == "no":
                values = {"group": group.text("Name") or "", "most": str(quota), "used": str(used), "amount": str(cpus)}
                evidence = [
                    *job.evidence("AccountingGroup"),
                    *group.evidence("EffectiveQuota", "WeightedResourcesUsed"),
                ]
                yield Observation("group-quota-used-up", (), evidence, values)

    def _named(self, kind: str, name: str) -> list[ClassAd]:
        return [ad for ad in self._daemons.get(kind, ()) if (ad.text("Name") or "").lower() == name.lower()]


def _dedicated_slots(job: ClassAd, fitting: Sequence[ClassAd]) -> Iterator[Observation]:
    scheduler, needed = job.text("Scheduler"), job.number("MinHosts") or 1
    named = [slot for slot in fitting if slot.text("DedicatedScheduler")]
    own = [slot for slot in named if scheduler in (None, slot.text("DedicatedScheduler"))]
    room = sum(_room(job, slot) for slot in own)
    if room < needed:
        values = {"needed": str(needed), "room": str(room), "scheduler": scheduler or ""}
        others = [slot for slot in named[:1] if not own]
        values["other_scheduler"] = "".join(slot.text("DedicatedScheduler") or "" for slot in others)
        evidence = job.evidence("JobUniverse", "MinHosts", "Scheduler")
        yield Observation("parallel-job-lacks-dedicated-slots", (), evidence, values)


def _room(job: ClassAd, slot: ClassAd) -> int:
    """How many of a parallel job's processes the slot holds."""
    if not slot.is_true("PartitionableSlot"):
        return 1
    return min((slot.number(name) or 0) // (job.number(f"Request{name}") or 1) for name in ("Cpus", "Memory"))
