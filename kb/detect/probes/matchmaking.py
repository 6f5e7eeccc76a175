"""Why no slot and a job accept each other, worked out clause by clause from their ads."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from operator import and_

from kb.detect.probes.slots import Slots, SlotSet
from kb.detect.probes.unmet_clause import closest, job_values, offered, topic_of, unmet_clause
from kb.model.classad import Attribute, ClassAd
from kb.model.diagnosis import Evidence
from kb.model.incident import Observation
from kb.parsing.expressions import clauses_of, names_in

_SIZE_POLICY = "withinresourcelimits"
_REQUESTS = ("RequestMemory", "RequestDisk", "RequestCpus", "RequestGPUs")


class Matchmaking:
    """Of one job."""

    def __init__(self, job: ClassAd, requirements: Attribute, slots: Slots) -> None:
        self._job, self._slots, self._requirements = job, slots, requirements
        clauses = clauses_of(requirements.expression, job.definitions)
        if (slots.number("DeferralTime", job) or 0) > (job.number("ServerTime") or 0):  # the wait has a case of its own
            clauses = [clause for clause in clauses if "DeferralTime" not in names_in(clause)]
        self._meeting = {clause: slots.meeting(clause, job) for clause in clauses}
        self._wanted = self._meeting_all(clauses)
        self._refusing = {
            (policy, clause): refusing
            for (policy, clause), owners in slots.clauses.items()
            if owners & self._wanted
            and (refusing := owners & self._wanted & ~slots.meeting(clause, job, own_to=owners))
        }
        self.fitting: SlotSet = self._wanted & ~self._refusing_any(self._refusing)

    def obstacles(self) -> list[Observation]:
        """Why no slot fits. There are several if each of several clauses is met by none."""
        if unmet := [clause for clause, meeting in self._meeting.items() if not meeting]:
            suitable = self._meeting_all(clause for clause in self._meeting if clause not in unmet) or self._slots.all
            return [self._unmet(clause, suitable, self._quote(self._requirements, clause)) for clause in unmet[:3]]
        return [self._refusal() if self._wanted else self._conflict()]

    def _unmet(self, clause: str, suitable: SlotSet, quoted: Evidence) -> Observation:
        job = ClassAd(self._job)
        for name in _REQUESTS:
            if (request := job.get(name)) and (amount := self._slots.number(name, job)) is not None:
                job.set(request._replace(expression=str(amount)))
        seen = unmet_clause(clause, job, self._slots.among(suitable), self._slots.names)
        as_written = {(each.file, each.line): each.as_evidence() for each in self._job}
        evidence = [as_written.get((each.file, each.line), each) for each in seen.evidence]
        return replace(seen, evidence=[quoted, *evidence])

    def _conflict(self) -> Observation:
        """The fewest clauses that no slot meets together. The user's own come first, so the others go first."""
        needed = list(self._meeting)
        for clause in reversed(self._meeting):
            if not self._meeting_all(other for other in needed if other != clause):
                needed.remove(clause)
        first, *others = needed
        rest = " && ".join(f"({clause})" if len(others) > 1 else clause for clause in others)
        sides = {"first": (first, self._meeting[first], rest), "second": (rest, self._meeting_all(others), first)}
        values = {"job_values": job_values(f"{first} {rest}", self._job)}
        for side, (clause, meeting, other) in sides.items():
            asked = [name for name in names_in(other) if name not in self._job]
            values |= {side: clause, f"{side}_slots": str(meeting.bit_count())}
            values[f"{side}_offers"] = offered(asked, self._slots.among(meeting))
        evidence = [
            self._quote(self._requirements, " [...] ".join(needed)),
            *self._job.evidence(*names_in(f"{first} {rest}")),
        ]
        return Observation("requirements-conflict", (), evidence, values)

    def _refusal(self) -> Observation:
        """What the slots that the job wants have against it: their policy, or else their size."""
        of_size = [key for key in self._refusing if key[0].lower() == _SIZE_POLICY]
        large_enough = self._wanted & ~self._refusing_any(of_size)
        considered = large_enough or self._wanted
        candidates = [key for key in self._refusing if (key in of_size) != bool(large_enough)]
        # A clause about the job is one that its owner can act on.
        policy, clause = max(
            candidates,
            key=lambda key: (
                (refusing := (self._refusing[key] & considered).bit_count()) > 0 and self._asks_job(key[1]),
                refusing,
            ),
        )
        slots = self._slots.among(self._refusing[policy, clause] & considered)
        source = slots[0].get(policy) or slots[0].get("Requirements")
        assert source
        if not large_enough:
            resource = topic.resource if (topic := topic_of(clause)) else None
            plain = f"TARGET.{resource} >= Request{resource}" if resource else clause
            return self._unmet(plain, considered, self._quote(source, clause))
        values = {"policy": clause, "refusing_slots": str(len(slots)), "slot": slots[0].text("Name") or ""}
        evidence = [self._quote(source, clause)]
        if not self._asks_job(clause):
            values["offered"] = offered([*names_in(clause), "State"], slots)
            return Observation("matching-slots-closed", (), [*evidence, *slots[0].evidence("State")], values)
        reached = self._slots.names_reached(clause, self._job)
        lacking = [name for name in names_in(clause) if name not in self._job and name not in slots[0]]
        values |= {"job_values": job_values(" ".join(reached), self._job), "lacking": ", ".join(lacking)}
        values["misspelt"] = closest(lacking[0], (each.name for each in self._job)) if lacking else ""
        values["offered"] = "; ".join(str(own) for name in names_in(clause) if (own := slots[0].get(name)))
        return Observation("machines-refuse-job", (), [*evidence, *self._job.evidence(*reached)], values)

    def _asks_job(self, clause: str) -> bool:
        own = set(map(str.lower, self._slots.names))
        return "target." in clause.lower() or not own.issuperset(self._slots.names_reached(clause, ClassAd()))

    def _meeting_all(self, clauses: Iterable[str]) -> SlotSet:
        return reduce(and_, map(self._meeting.__getitem__, clauses), self._slots.all)

    def _refusing_any(self, keys: Iterable[tuple[str, str]]) -> SlotSet:
        return reduce(int.__or__, map(self._refusing.__getitem__, keys), 0)

    @staticmethod
    def _quote(attribute: Attribute, clause: str) -> Evidence:
        """Of a long expression, only the deciding part."""
        is_all = clause == attribute.name or clauses_of(attribute.expression) == [clause]
        text = str(attribute) if is_all else f"{attribute.name} = [...] {clause} [...]"
        return replace(attribute.as_evidence(), text=text)
