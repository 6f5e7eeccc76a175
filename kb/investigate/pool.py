"""Asking the pool about jobs, in a number of queries that does not grow with the jobs."""

import os
import re
import time
from collections.abc import Collection, Iterable
from pathlib import Path

from kb.investigate.disk import MB, Disk, shown
from kb.investigate.tools import Tool, Tools
from kb.model.classad import quoted
from kb.tables import read_table

Ads = dict[str, str]  # the `-long` text of each job's ad, by id

MOST_WHOLE_ADS = 100
MOST_JOBS = 20_000
LATELY_SECONDS = 3 * 24 * 3600  # spans a weekend

_MOST_CLUSTERS = 500  # in one constraint, which the schedd evaluates for every job
_WHOLE_ADS_OF_A_KIND = 3
_ID = re.compile(r"^(ClusterId|ProcId) = (\d+)\s*$", re.MULTILINE)
_KIND = re.compile(r"^(?:JobStatus|HoldReason(?:Sub)?Code|ExitCode|ExitSignal|AutoClusterId) = .*", re.MULTILINE)
_FAILED = "(ExitCode =!= 0 || ExitBySignal =?= true)"
_BY_HAND = '(JobStatus == 3 && regexp("^via condor_rm", RemoveReason) =?= true)'


class Pool:
    """Each query gives the tool that answered, and its ads."""

    def __init__(self, tools: Tools) -> None:
        self.tools = tools

    def by_id(self, ids: Collection[str]) -> dict[Tool, Ads]:
        """`ids` are jobs (`12.3`) or clusters (`12`)."""
        queued = self._ads("condor_q", _constraint(ids))
        left = [each for each in ids if each not in queued and not _is_whole_cluster(each, queued)]
        # Without a limit, condor_history reads its whole file even after it has found the job.
        most = len(left) if all("." in each for each in left) else MOST_JOBS
        past = self._ads("condor_history", _constraint(left), most) if left else {}
        return {"condor_q": queued, "condor_history": past}

    def of_owner(self, owner: str) -> dict[Tool, Ads]:
        """Held and idle jobs, and those that failed lately."""
        own = f"Owner == {_string(owner)}"
        return {
            "condor_q": self._ads("condor_q", f"{own} && (JobStatus != 2 || NumJobStarts > 1 || JobUniverse == 7)"),
            "condor_history": self._ads("condor_history", f"{own} && {_FAILED} && !{_BY_HAND}", since=_lately()),
        }

    def in_folder(self, folder: Path, submit_file: str | None = None) -> dict[Tool, Ads]:
        """With a submit file's name, not the jobs that say that they come from another."""
        constraint = f"Iwd =?= {_string(str(folder))}"
        if submit_file:
            ending = f'substr(strcat("/", JobSubmitFile), -{len(os.fsencode(submit_file)) + 1})'
            constraint += f" && (JobSubmitFile =?= undefined || {ending} =?= {_string(f'/{submit_file}')})"
        past = self._ads("condor_history", constraint, since=_lately())
        return {"condor_q": self._ads("condor_q", constraint), "condor_history": past}

    def of_clusters(self, queued: Collection[str], ended: Collection[str], since: float) -> dict[Tool, Ads]:
        return {
            "condor_q": self._ads("condor_q", _constraint(queued)) if queued else {},
            "condor_history": self._ads("condor_history", _constraint(ended), since=since) if ended else {},
        }

    def _ads(self, tool: Tool, constraint: str, most: int = MOST_JOBS, since: float | None = None) -> Ads:
        """Whole ads of a few jobs. Of many, brief ads, and whole ones for a few of each kind."""

        def query(constraint: str, limit: int, *more: str) -> Ads:
            scope = ["-allusers"] if tool == "condor_q" else []
            scope += ["-since", f"EnteredCurrentStatus < {since:.0f}"] if since else []
            return split_ads(
                self.tools.run(tool, *scope, "-constraint", constraint, "-limit", str(limit), "-long", *more)
            )

        whole = query(constraint, min(most, MOST_WHOLE_ADS + 1))
        if len(whole) <= MOST_WHOLE_ADS:
            return whole
        brief = query(constraint, most, "-attributes", ",".join(read_table("why")["brief_attributes"]))
        if len(brief) == MOST_JOBS:
            self.tools.gathered.note_skipped(tool, f"only the first {MOST_JOBS:,} jobs were read")
        sample = _few_of_each_kind(brief)
        if others := [job for job in sample if job not in whole]:
            whole |= query(_constraint(others), len(others))
        return (brief | {job: whole[job] for job in sample if job in whole}) if brief else whole


def split_ads(text: str) -> Ads:
    ads: Ads = {}
    for ad in text.replace("\r\n", "\n").split("\n\n"):
        if len(numbers := dict(_ID.findall(ad))) == 2:
            ads.setdefault(f"{numbers['ClusterId']}.{numbers['ProcId']}", ad.strip("\n"))
    return ads


def gather_daemon_logs(tools: Tools, disk: Disk, job_ids: Collection[str]) -> None:
    """The lines about these jobs at the end of the access point's logs."""
    about = re.compile(r"(?<![\d.])(?:{})(?!\.?\d)".format("|".join(map(re.escape, job_ids))))
    for name in tools.run("condor_config_val", "SHADOW_LOG", "SCHEDD_LOG").splitlines():
        if (path := Path(name)).is_absolute() and (text := disk.read(path, MB, only_end=True)):
            lines = [line if about.search(line) else "" for line in text.split("\n")]
            if any(lines):
                tools.gathered.add(shown(path), "\n".join(lines), "daemon_log")


def _constraint(ids: Iterable[str]) -> str:
    procs: dict[str, list[str]] = {}
    for each in ids:
        cluster, _, proc = each.partition(".")
        procs.setdefault(cluster, []).append(proc)
    return " || ".join(
        f"ClusterId == {cluster}"
        if "" in own
        else f"ClusterId == {cluster} && "
        + (f"member(ProcId, {{{','.join(own)}}})" if own[1:] else f"ProcId == {own[0]}")
        for cluster, own in list(procs.items())[:_MOST_CLUSTERS]
    )


def _is_whole_cluster(cluster: str, ads: Ads) -> bool:
    own = [ad for job, ad in ads.items() if job.startswith(f"{cluster}.")]
    return any(re.search(rf"^TotalSubmitProcs = {len(own)}$", ad, re.MULTILINE) for ad in own[:1])


def _few_of_each_kind(ads: Ads) -> list[str]:
    kinds: dict[tuple[str, ...], list[str]] = {}
    for job, ad in ads.items():
        kinds.setdefault(tuple(_KIND.findall(ad)), []).append(job)
    ranks = range(_WHOLE_ADS_OF_A_KIND)
    return [jobs[rank] for rank in ranks for jobs in kinds.values() if rank < len(jobs)][:MOST_WHOLE_ADS]


def _string(text: str) -> str:
    return quoted(text.replace("\\", "\\\\"))


def _lately() -> float:
    return time.time() - LATELY_SECONDS
