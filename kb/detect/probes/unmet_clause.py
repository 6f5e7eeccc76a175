"""From a clause that no slot meets to its case, with what the job asks for and what the pool has instead."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from rapidfuzz.distance import OSA

from kb.detect.probes.slots import gpus_of
from kb.detect.probes.submit_typos import likely_command
from kb.model.classad import ClassAd
from kb.model.diagnosis import Evidence
from kb.model.incident import Observation
from kb.parsing.expressions import names_in
from kb.parsing.file_names import is_near_miss
from kb.patterns import regex
from kb.tables import read_table

_MOST_LISTED = 5
_KB_IN_UNIT = {"Memory": 1024, "Disk": 1}
_ABSURD_KB = 2**30  # a terabyte
_CUSTOM_REQUEST = regex(r"TARGET\.(\w+) >= Request\1", re.IGNORECASE)
# Such as `TotalGPUs == 0` or `Machine != "node1"`. A topic's case is about asking for a thing, not for its absence.
_RULES_OUT = regex(
    r"!\s*\(?\s*[\w.]+\s*\)?"
    r'|[\w.]+\s*(?:(?:!=|=!=|isnt\b)\s*(?:"[^"]*"|true)|(?:==|=\?=|is\b)\s*(?:0|false|undefined))'
    r"|(?:TARGET\.)?(?:Total)?(?:Memory|Disk|Cpus|GPUs)\s*<=?\s*[\d.]+",
    re.IGNORECASE,
)
_STRING = regex(r'"([^"\\]+)"')


@dataclass(frozen=True, slots=True)
class Topic:
    case: str
    names: str
    resource: str | None = None
    shows: Sequence[str] = ()


@cache
def topics() -> list[Topic]:
    return [Topic(**fields) for fields in read_table("idle")["topics"]]


def overruled_cases() -> frozenset[str]:
    return frozenset([*read_table("idle")["matchmaking_cases"], *(topic.case for topic in topics())])


def topic_of(clause: str) -> Topic | None:
    named = [one for one in topics() if any(re.fullmatch(one.names, name, re.IGNORECASE) for name in names_in(clause))]
    return named[0] if len(named) == 1 and not _RULES_OUT.fullmatch(clause) else None


def unmet_clause(clause: str, job: ClassAd, slots: Sequence[ClassAd], known: Collection[str] = ()) -> Observation:
    """`slots` are those that suit the job otherwise. `known` is every slot attribute, if the ads are at hand."""
    topic = topic_of(clause)
    asked = [name for name in names_in(clause) if name not in job]
    values = {"clause": clause, "job_values": job_values(clause, job)}
    evidence = job.evidence(*names_in(clause))
    if topic and topic.resource:
        figures, lines = _size(topic.resource, job, slots)
        return Observation(topic.case, (), [*evidence, *lines], values | figures)
    shown = list(dict.fromkeys([*asked, *(topic.shows if topic else ())]))
    values |= {"offered": offered(shown, slots), "meant_value": _value_meant(clause, asked, slots)}
    evidence += slots[0].evidence(*shown)[:2] if slots else []
    if topic:
        return Observation(topic.case, (), evidence, values)
    if (custom := _CUSTOM_REQUEST.fullmatch(clause)) and (meant := likely_command(f"request_{custom[1]}")):
        slip = {"written": f"request_{custom[1]}", "meant": meant, "submit_file": job.text("JobSubmitFile") or ""}
        if custom[1].lower() not in map(str.lower, known):
            return Observation("submit-command-misspelt", (), evidence, values | slip)
    candidates = {name.lower(): name for name in [*read_table("idle")["slot_attributes"], *known]}
    for name in (name for name in asked if name != values["meant_value"]):
        meant = closest(name, candidates.values())
        if name.lower() not in candidates and (known or meant):
            values |= {"attribute": name, "meant": meant}
            return Observation("requirement-names-unknown-attribute", (), evidence, values)
    return Observation("requirements-match-nothing", (), evidence, values)


def job_values(clause: str, job: ClassAd) -> str:
    return ", ".join(str(attribute) for name in names_in(clause) if (attribute := job.get(name)))


def offered(names: Iterable[str], slots: Sequence[ClassAd]) -> str:
    """Such as `OpSysMajorVer = 9 (120 slots), 8 (4 slots)`."""
    counts = {name: Counter(found.expression for slot in slots if (found := slot.get(name))) for name in names}
    return "; ".join(f"{name} = {_listed(counted, 'slot')}" for name, counted in counts.items() if counted)


def _size(resource: str, job: ClassAd, slots: Sequence[ClassAd]) -> tuple[dict[str, str], list[Evidence]]:
    values: dict[str, str] = {}
    evidence = []
    wanted = job.number(f"Request{resource}")
    # An analysis shows only what a slot has left, which says nothing of its size.
    if sized := [slot for slot in slots if "Name" in slot]:
        largest = max(sized, key=lambda slot: slot.number(resource) or 0)
        evidence = largest.evidence(f"TotalSlot{resource}", resource)[:1]
        if most := largest.number(resource):
            values |= {"largest": str(most), "largest_slot": largest.text("Name") or ""}
            values |= {"largest_size": _in_units(most, resource)}
        else:
            values["slots_without"] = _counted(len(sized), "slot")
        if resource == "GPUs":
            values["offered"] = _listed(Counter(_gpu(slot, name) for slot in sized for name in gpus_of(slot)), "GPU")
    if resource == "GPUs" and (demand := job.text("RequireGPUs")):
        values["gpu_demand"] = job_values(demand, job)
    if wanted and resource in _KB_IN_UNIT:
        values |= {f"request_{resource.lower()}": str(wanted), "wanted_size": _in_units(wanted, resource)}
        if wanted * _KB_IN_UNIT[resource] >= _ABSURD_KB:
            unit = "bytes" if wanted >= 2**26 else "kilobytes"
            values[f"from_{unit}"] = f"{-(-wanted // (2**20 if unit == 'bytes' else 2**10))}MB"
    return values, evidence


def _gpu(slot: ClassAd, name: str) -> str:
    properties = dict(re.findall(r'(\w+) = ("[^"]*"|[^;\] ]+)', (slot.text(name) or "")[:2000]))
    return " ".join(f"{each}={properties[each]}" for each in read_table("idle")["gpu_properties"] if each in properties)


def _in_units(amount: int, resource: str) -> str:
    if resource not in _KB_IN_UNIT:
        return ""
    size, unit = amount * _KB_IN_UNIT[resource] / 1024, 0
    while size >= 1024 and unit < 3:
        size, unit = size / 1024, unit + 1
    return f"{size:.1f}".removesuffix(".0") + f" {'MGTP'[unit]}B"


def _value_meant(clause: str, asked: Sequence[str], slots: Sequence[ClassAd]) -> str:
    """A slot's value that the clause misspells, leaves unquoted or cuts short, as a host name without its domain."""
    present = sorted({text for slot in slots for name in asked if (text := slot.text(name))})
    if unquoted := next((text for text in present if text in asked), None):
        return unquoted
    for written in _STRING.findall(clause)[:_MOST_LISTED]:
        longer = (text for text in present if text.lower().startswith(f"{written.lower()}."))
        other_case = (text for text in present if text != written and text.lower() == written.lower())
        if meant := next(longer, None) or next(other_case, None) or closest(written, present):
            return meant
    return ""


def closest(written: str, candidates: Iterable[str]) -> str:
    plain = written.lower().replace("_", "")
    by_plain = {each.lower().replace("_", ""): each for each in sorted(candidates) if each.lower() != written.lower()}
    near = (each for each in by_plain if each == plain or is_near_miss(plain, each))
    return by_plain.get(min(near, key=lambda each: OSA.distance(plain, each), default=""), "")


def _listed(counts: Counter[str], noun: str) -> str:
    listed = [f"{value[:100]} ({_counted(count, noun)})" for value, count in counts.most_common(_MOST_LISTED) if value]
    return ", ".join([*listed, "..."] if len(counts) > _MOST_LISTED else listed)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
