"""A job's own figures, and how much to ask for next time."""

from collections.abc import Iterator, Mapping
from math import ceil

from kb.model.classad import ClassAd
from kb.model.job import Job
from kb.patterns import regex

_KB, _MB = 1024, 1024**2
# HTCondor prints a duration under an hour as mm:ss. Elsewhere, two parts may be hours and minutes.
_QUANTITY = regex(
    r"(?<![\w.:])(?:(?:(?P<days>\d{1,5})\+)?(?P<clock>\d{1,4}:\d\d:\d\d|(?<=duration of )\d\d:\d\d)"
    r"|(?P<number>\d{1,15}(?:\.\d+)?) ?(?P<unit>(?i:[kmgt]i?b|(?:kilo|mega|giga)bytes|second|sec|minute|hour|day))s?\b)"
)
_UNITS = {"k": _KB, "m": _MB, "g": _KB * _MB, "t": _MB**2, "sec": 1, "min": 60, "hou": 3600, "day": 86400}
_ROLE = regex(r"(?i)(?P<limit>limit|request|allocat|maximum|allowed|exceed|longer than|more than)|usage|used")


def figures_of(job: Job | None, captured: Mapping[str, str], message: str) -> dict[str, str]:
    """What the deciding `message` states, `captured` or not, comes before what the job's ad says."""
    ad = job.ad if job else ClassAd()
    known = {
        "request_memory": ad.number("RequestMemory", "MemoryProvisioned"),
        "memory_usage": ad.number("MemoryUsage") or ceil((ad.number("ResidentSetSize") or 0) / 1024) or None,
        "request_disk": ad.number("RequestDisk", "DiskProvisioned"),
        "disk_usage": ad.number("DiskUsage"),
        "run_time": _run_time(job) if job else None,
        "exit_code": None if ad.is_true("ExitBySignal") else ad.number("ExitCode"),
        "signal": ad.number("ExitSignal") if ad.is_true("ExitBySignal") else None,
        "starts": job.starts or None if job else None,
    }
    stated = {name: _number(captured.get(name)) for name in known}
    figures = {name: known[name] if stated[name] is None else stated[name] for name in known}
    sizes, times = _limits(message)
    for resource, unit, step in (("memory", _MB, 128), ("disk", _KB, 100 * 1024)):
        request, usage = f"request_{resource}", f"{resource}_usage"
        limits = [known[request], stated[request], ad.number(f"{resource}Provisioned"), ceil(sizes / unit)]
        figures[f"more_{resource}"] = _more(limits, [known[usage], stated[usage]], step)
    limits = [ad.number(name) for name in ("AllowedJobDuration", "AllowedExecuteDuration", "MaxRuntime")]
    figures["more_time"] = _more([*limits, known["run_time"], stated["run_time"], ceil(times)], [], 600)
    return {name: str(figure) for name, figure in figures.items() if figure is not None}


def _more(limits: list[int | None], usage: list[int | None], step: int) -> int | None:
    """Twice the limit, or half as much again as the usage if that is more, rounded up.

    Usage is sampled, and may be far below the limit that was hit. So without that limit no figure is safe.
    """
    limit = max(filter(None, limits), default=0)
    wanted = max(2 * limit, max(filter(None, usage), default=0) * 3 // 2)
    return -(-wanted // step) * step if limit > 0 else None


def _limits(message: str) -> tuple[float, float]:
    """The largest size in bytes, and time in seconds, that the message gives as a limit."""
    found = list(_stated_limits(message))
    size, time = (max((value for is_time, value in found if is_time == wanted), default=0) for wanted in (False, True))
    return size, time


def _stated_limits(message: str) -> Iterator[tuple[bool, float]]:
    for found in _QUANTITY.finditer(message):
        roles = list(_ROLE.finditer(message, max(found.start() - 40, 0), found.start()))
        if not (roles and roles[-1]["limit"]):
            continue
        if found["clock"]:
            hours, minutes, seconds = map(int, f"0:{found['clock']}".split(":")[-3:])
            yield True, ((int(found["days"] or 0) * 24 + hours) * 60 + minutes) * 60 + seconds
        else:
            unit = found["unit"].lower()
            yield unit[:3] in _UNITS, float(found["number"]) * (_UNITS.get(unit[:3]) or _UNITS[unit[0]])


def _run_time(job: Job) -> int | None:
    runs = [run.ended - run.started for run in job.attempts if run.started and run.ended]
    return max(runs, default=None) or job.ad.number("LastRemoteWallClockTime", "RemoteWallClockTime") or None


def _number(text: str | None) -> int | None:
    digits = (text or "").replace(",", "").partition(".")[0]
    return int(digits) if digits.isdecimal() and len(digits) < 19 else None
