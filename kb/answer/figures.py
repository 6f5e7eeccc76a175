"""A job's own figures, and how much to ask for next time."""

from collections.abc import Mapping

from kb.model.classad import ClassAd
from kb.model.job import Job

_ROUND_TO = {"memory": 128, "disk": 1024 * 100, "time": 600}  # MB, KB, seconds


def figures_of(job: Job | None, captured: Mapping[str, str]) -> dict[str, str]:
    """`captured` holds what the deciding message itself states, which comes before what the job's ad says."""
    ad = job.ad if job else ClassAd()
    known = {
        "request_memory": ad.number("RequestMemory", "MemoryProvisioned"),
        "memory_usage": ad.number("MemoryUsage") or _megabytes(ad.number("ResidentSetSize")),
        "request_disk": ad.number("RequestDisk", "DiskProvisioned"),
        "disk_usage": ad.number("DiskUsage"),
        "run_time": _run_time(job) if job else None,
        "exit_code": None if ad.is_true("ExitBySignal") else ad.number("ExitCode"),
        "signal": ad.number("ExitSignal") if ad.is_true("ExitBySignal") else None,
        "starts": job.starts or None if job else None,
    }
    stated = {name: _number(captured.get(name)) for name in known}
    figures = {name: known[name] if stated[name] is None else stated[name] for name in known}
    # Usage is sampled, and may be far below the limit that was hit. Without that limit, no figure is safe.
    for resource in ("memory", "disk"):
        provisioned = ad.number(f"{resource}Provisioned")
        limits = [known[f"request_{resource}"], stated[f"request_{resource}"], provisioned]
        usage = [known[f"{resource}_usage"], stated[f"{resource}_usage"]]
        figures[f"more_{resource}"] = _more(limits, usage, _ROUND_TO[resource])
    limits = [ad.number("AllowedJobDuration"), ad.number("AllowedExecuteDuration"), ad.number("MaxRuntime")]
    figures["more_time"] = _more([*limits, known["run_time"], stated["run_time"]], [], _ROUND_TO["time"])
    return {name: str(figure) for name, figure in figures.items() if figure is not None}


def _more(limits: list[int | None], usage: list[int | None], step: int) -> int | None:
    """Twice the limit, or half as much again as the usage if that is more, rounded up."""
    limit = max(filter(None, limits), default=0)
    wanted = max(2 * limit, max(filter(None, usage), default=0) * 3 // 2)
    return -(-wanted // step) * step if limit > 0 else None


def _run_time(job: Job) -> int | None:
    runs = [run.ended - run.started for run in job.attempts if run.started and run.ended]
    return max(runs, default=None) or job.ad.number("LastRemoteWallClockTime", "RemoteWallClockTime") or None


def _megabytes(kilobytes: int | None) -> int | None:
    return kilobytes and -(-kilobytes // 1024)


def _number(text: str | None) -> int | None:
    digits = (text or "").replace(",", "").partition(".")[0]
    return int(digits) if digits.isdecimal() and len(digits) < 19 else None
