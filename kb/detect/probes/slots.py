"""Which slots meet an expression. Slots that are alike in what it names are evaluated once."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from kb.detect.evaluator import Evaluator, Scope, is_true, scope_of
from kb.model.classad import ClassAd
from kb.parsing.expressions import clauses_of, names_in, names_reached
from kb.patterns import regex

SlotSet = int  # one bit for each slot

_GPU = regex(r"GPUs_\w+", re.IGNORECASE)


class Slots:
    """Each as it would be with no job on it: a job that would fit then has only to wait."""

    def __init__(self, ads: Sequence[ClassAd]) -> None:
        by_name = {ad.text("Name") or id(ad): ad for ad in ads}.values()
        self.ads = [_emptied(ad) for ad in by_name if not ad.is_true("DynamicSlot")] or list(by_name)
        self.all: SlotSet = (1 << len(self.ads)) - 1
        self._evaluator = Evaluator()
        self._definitions: dict[str, set[str]] = {}
        self._alike: dict[tuple[str, ...], dict[Scope, SlotSet]] = {}
        self._meeting: dict[tuple[str, Scope, SlotSet], SlotSet] = {}

    def among(self, slots: SlotSet) -> list[ClassAd]:
        return [ad for ad, bit in zip(self.ads, reversed(f"{slots:b}"), strict=False) if bit == "1"]

    def names_reached(self, expression: str, job: ClassAd) -> list[str]:
        return names_reached(expression, lambda name: [*self._defined(name), *job.definitions(name)])

    def meeting(self, clause: str, job: ClassAd, *, own_to: SlotSet = 0) -> SlotSet:
        """The slots for which the job's clause is true; or, of the slots whose own clause it is, those."""
        names = self.names_reached(clause, job)
        job_scope = scope_of(job, names)
        key = clause, job_scope, own_to
        if key not in self._meeting:
            groups = {scope: own for scope, alike in self._groups(names).items() if (own := alike & (own_to or -1))}
            pairs = [(scope, job_scope) if own_to else (job_scope, scope) for scope in groups]
            values = self._evaluator.values(clause, pairs, job.number("ServerTime"))
            self._meeting[key] = sum(own for own, value in zip(groups.values(), values, strict=True) if is_true(value))
        return self._meeting[key]

    def number(self, name: str, job: ClassAd) -> int | None:
        """A job's attribute, which may be an expression."""
        if name not in job or job.number(name) is not None:
            return job.number(name)
        [value] = self._evaluator.values(
            name, [(scope_of(job, self.names_reached(name, job)), ())], job.number("ServerTime")
        )
        return int(value) if isinstance(value, int | float) and abs(value) < 2**63 else None

    @cached_property
    def clauses(self) -> dict[tuple[str, str], SlotSet]:
        """Those of the slots' own Requirements, each under the attribute that it comes from, such as START."""
        owners: dict[tuple[str, str], SlotSet] = defaultdict(int)
        names = self.names_reached("Requirements", ClassAd())
        expressions = [name for name in names if any(map(names_in, self._defined(name)))]
        for slots in self._groups([*expressions, "requirements", "start"]).values():
            slot = self.among(slots)[0]
            for part in clauses_of(slot.text("Requirements") or "true"):
                for clause in clauses_of(part, slot.definitions):
                    owners[part, clause] |= slots
        return owners

    @cached_property
    def names(self) -> set[str]:
        return {attribute.name for ad in self.ads for attribute in ad}

    def _defined(self, name: str) -> set[str]:
        if name not in self._definitions:
            self._definitions[name] = {found.expression for ad in self.ads if (found := ad.get(name))}
        return self._definitions[name]

    def _groups(self, names: Iterable[str]) -> dict[Scope, SlotSet]:
        key = tuple(sorted(set(filter(self._defined, names))))
        if key not in self._alike:
            groups = self._alike[key] = defaultdict(int)
            for at, ad in enumerate(self.ads):
                groups[scope_of(ad, key)] |= 1 << at
        return self._alike[key]


def gpus_of(slot: ClassAd) -> list[str]:
    """The attributes that each describe one of its GPUs."""
    return [each.name for each in slot if each.expression.startswith("[") and _GPU.fullmatch(each.name)]


def _emptied(slot: ClassAd) -> ClassAd:
    """A partitionable slot advertises only what its running jobs have left over."""
    if not slot.is_true("PartitionableSlot"):
        return slot
    emptied = ClassAd(slot)
    for resource in (slot.text("MachineResources") or "Cpus Memory Disk GPUs").split():
        if (left := slot.get(resource)) and (whole := slot.get(f"TotalSlot{resource}")):
            emptied.set(left._replace(expression=whole.expression.removesuffix(".0")))
    if (available := slot.get("AvailableGPUs")) and (gpus := gpus_of(slot)):
        emptied.set(available._replace(expression="{" + ",".join(gpus) + "}"))
    return emptied
