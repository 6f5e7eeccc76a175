"""Whether one machine is to blame for the jobs that share a fault."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import exp, lgamma

from kb.model.job import Job

_LEAST_JOBS = 3
_CHANCE = 0.02


def node_note(failed: Iterable[str], jobs: Mapping[str, Job]) -> str:
    """A sentence, or nothing where the jobs are too few or all ran on one machine."""
    failures = Counter(filter(None, (_node_of(jobs[name]) for name in failed if name in jobs)))
    if failures.total() < _LEAST_JOBS:
        return ""
    ended = (job for job in jobs.values() if job.state not in ("idle", "running") and not job.is_earlier)
    runs = Counter(filter(None, map(_node_of, ended))) | failures
    if node := blamed_node(failures, runs):
        elsewhere = f"{failures.total() - failures[node]:,} of {runs.total() - runs[node]:,} elsewhere"
        return (
            f"One machine is likely to blame: this befell {failures[node]:,} of {runs[node]:,} jobs on {node}, and "
            f"{elsewhere}. Tell the admin, and keep away from it with `requirements` meanwhile."
        )
    return f"It happened on {len(failures):,} machines, and no one of them is to blame." if len(failures) > 1 else ""


def blamed_node(failures: Counter[str], runs: Counter[str]) -> str | None:
    """The node that has most of the failures, if chance would hardly put so many on any node (Fisher's exact test)."""
    ((node, here),) = failures.most_common(1)
    failed, ran, ran_here = failures.total(), runs.total(), runs[node]
    if here * 2 <= failed or here * (ran - ran_here) <= 2 * (failed - here) * ran_here:
        return None
    chance = sum(
        exp(_log_ways(ran_here, n) + _log_ways(ran - ran_here, failed - n) - _log_ways(ran, failed))
        for n in range(here, min(failed, ran_here) + 1)
    )
    return node if chance * len(runs) < _CHANCE else None


def _log_ways(among: int, chosen: int) -> float:
    """The binomial coefficients themselves have thousands of digits in a scan."""
    return lgamma(among + 1) - lgamma(chosen + 1) - lgamma(among - chosen + 1)


def _node_of(job: Job) -> str:
    return (job.ad.text("LastRemoteHost") or "").rpartition("@")[2]
