"""From targets to documents."""

import getpass
import os
import re
import stat
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from kb.errors import BadInput, reason_of
from kb.investigate import bundle, folders
from kb.investigate.dags import Dags, dag_of
from kb.investigate.disk import MB, Disk, joined, shown
from kb.investigate.gathered import Gathered
from kb.investigate.idle import gather_for_idle_jobs
from kb.investigate.job_files import Finder, JobFiles, log_of, paths_of_saved_ad
from kb.investigate.logs import EventLog, cluster_of, is_event_log, jobs_in, of_latest_submissions, read_log
from kb.investigate.pool import MOST_WHOLE_ADS, Ads, Pool, gather_daemon_logs
from kb.investigate.scripts import read_scripts
from kb.investigate.streams import read_streams
from kb.investigate.submit_files import Paths, describe, files_named, is_named_like_submit_file, written_path
from kb.investigate.surroundings import gather_surroundings
from kb.investigate.tools import Tool, Tools
from kb.model.job import ENDED, WAITING, Job
from kb.parsing.times import local_seconds

JOB_OR_CLUSTER = re.compile(r"\d{1,10}(?:\.\d{1,10})?", re.ASCII)
_SCHEDULER_UNIVERSE = 7
_NOT_IN_POOL = "it is in neither the queue nor the history; --name asks another access point"
_FOR_A_USER = ". For another user's jobs, give their ids, or run `condor_q <user> -hold | condor-kb scan -`"


def gather(targets: Sequence[str | os.PathLike[str]], schedd: str | None = None, pool: str | None = None) -> Gathered:
    """With no target, the user's own held, idle and lately failed jobs."""
    investigation = _Investigation(schedd, pool)
    ids = [target for target in targets if isinstance(target, str) and JOB_OR_CLUSTER.fullmatch(target)]
    steps = {", ".join(ids): partial(investigation.add_ids, ids)} if ids else {}
    steps |= {
        os.fspath(one): partial(investigation.add_path, os.fspath(one), len(targets) == 1)
        for one in targets
        if one not in ids
    }
    errors = {}
    for target, add in steps.items():
        try:
            add()
        except BadInput as error:
            errors[target] = error
    if errors and len(errors) == len(steps):
        raise next(iter(errors.values()))
    for target, problem in errors.items():
        investigation.gathered.note_skipped(target, str(problem))
    if not targets:
        investigation.add_own_jobs()
    return investigation.finish()


class _Investigation:
    def __init__(self, schedd: str | None, pool: str | None) -> None:
        self.gathered = Gathered()
        self._disk = Disk(self.gathered)
        self._tools = Tools(self.gathered, schedd, pool)
        self._pool = Pool(self._tools)
        self._finder = Finder()
        self._dags = Dags(self._finder.submits)
        self._logs: dict[Path, EventLog] = {}
        self._live: dict[str, Job] = {}  # from the pool
        self._saved: dict[str, tuple[Job, Path, Disk]] = {}  # from ads in files, each with its file's folder
        self._wanted: dict[str, None] = {}
        self._is_selection = False  # whether the documents may show jobs that were not asked about

    def add_ids(self, given: list[str]) -> None:
        ids = [".".join(str(int(number)) for number in each.split(".")) for each in given]
        found = self._add_from_pool(self._pool.by_id(ids))
        missing = [each for each in ids if not any(each in (job, cluster_of(job)) for job in found)]
        for log in folders.event_logs(Path.cwd(), self._disk, depth=1) if missing else ():
            if own := [job for job in log.jobs if job in missing or cluster_of(job) in missing]:
                self._logs[log.path] = log
                self._wanted |= dict.fromkeys(own)
                found += own
        reason = next(iter(self._tools.failures.values()), _NOT_IN_POOL)
        if not found:
            raise BadInput(f"cannot find job {ids[0]} ({reason}). Give its event log or its folder instead")
        for each in missing:
            if not any(each in (job, cluster_of(job)) for job in found):
                self.gathered.note_skipped(each, reason)

    def add_own_jobs(self) -> None:
        found = self._add_from_pool(self._pool.of_owner(getpass.getuser()))
        if not found and (reason := self._tools.failures.get("condor_q")):
            raise BadInput(f"cannot ask for your jobs ({reason}). Give an event log or a folder instead")
        over = [job.id for log in self._logs.values() for job in log.jobs.values() if job.is_earlier]
        for job in self._live.values():  # the nodes of a DAG that has been run again
            if job.id not in self._dags.jobs and dag_of(Path(job.ad.text("DAGManNodesLog") or "-")) in self._dags.seen:
                over.append(job.id)
        for name in over:
            self._wanted.pop(name, None)

    def add_path(self, target: str, is_alone: bool) -> None:
        path = Path(os.path.abspath(target))
        try:
            status = path.stat()
        except (OSError, ValueError) as error:
            reason = reason_of(error) if isinstance(error, OSError) else str(error)
            hint = _FOR_A_USER if isinstance(error, FileNotFoundError) and target.isalnum() else ""
            raise BadInput(f"cannot read {target}: {reason}{hint}") from None
        disk = self._disk.as_user(status.st_uid)
        if stat.S_ISDIR(status.st_mode):
            self._add_folder(path, disk)
        elif bundle.is_zip(disk.read_bytes(path, 4)):
            if not is_alone:
                raise BadInput(f"{target} is a bundle, which must be the only target")
            self.gathered = bundle.unpack(disk.read_bytes(path, bundle.MOST_BYTES), target)
        elif dag := dag_of(path):
            if not self._add_dag(dag, disk):
                raise BadInput(f"{shown(dag)} has not been run here: there is no {dag.name}.dagman.out")
        elif is_event_log(start := disk.start_of(path)):
            self._add_logs(filter(None, [read_log(path, disk)]))
        elif is_named_like_submit_file(path) or re.search(r"(?im)^\s*(?:queue\b|executable\s*=)", start):
            self._add_submit_file(path, disk)
        elif not start.strip():
            raise BadInput(f"{target} is empty")
        else:
            self._add_saved_output(path, disk)

    def finish(self) -> Gathered:
        self._ask_pool_about_logs()
        for log in self._logs.values():
            self.gathered.add(shown(log.path), log.text, "event_log")
        everyone = self._locate_jobs()
        wanted = [files for files in everyone if files.job.id in self._wanted]
        for files in wanted:
            for name, text in files.submit.texts.items() if files.submit else ():
                self.gathered.add(name, text, "submit", [files.job.id])
        read_scripts(wanted)
        stderr = read_streams(everyone, wanted, "error")
        gather_surroundings(wanted, stderr, read_streams(everyone, wanted, "output"))
        self._ask_pool_about_idle_jobs([files for files in wanted if files.is_live and files.job.state in WAITING])
        if self._is_selection:
            self.gathered.asked = self._wanted
        return self.gathered

    def _add_folder(self, folder: Path, disk: Disk) -> None:
        content = folders.content_of(folder, disk)
        has_dags = [self._add_dag(dag, disk) for dag in content.dags]
        logs = [log for log in content.logs if not (has_dags and folders.is_of_dag_nodes(log))]
        self._add_logs(of_latest_submissions(logs))
        for path in content.saved_outputs:
            self._add_saved_output(path, disk)
        if not (has_dags or self._wanted):
            self._add_without_log(folder, content.submit_files, disk)
        if not (has_dags or self._wanted or self.gathered.documents):
            raise BadInput(f"{shown(folder)} holds no event log, submit file or DAG, and no saved output of HTCondor")

    def _add_submit_file(self, path: Path, disk: Disk) -> None:
        if not (submit := self._finder.submits.load(path, disk)):
            return
        self._finder.named.append(submit)
        written = written_path(describe(submit, None), "log") or ""
        # It may have been submitted from a folder above its own, or moved together with its log.
        places = [joined(folder, written) for folder in (path.parent, *path.parents[1:2])]
        places += [joined(path.parent, "/".join(Path(written).parts[-depth:])) for depth in (2, 1)]
        paths = next(filter(None, (files_named(place, disk) for place in places if written)), [])
        logs = folders.read_logs(paths, disk)
        self._add_logs(of_latest_submissions(logs))
        if not logs:
            self._add_without_log(path.parent, [path], disk, path.name)

    def _add_without_log(self, folder: Path, submit_files: list[Path], disk: Disk, named: str | None = None) -> None:
        if self._tools.has("condor_q"):
            found = self._pool.in_folder(folder, named)
            latest = max((int(cluster_of(job)) for ads in found.values() for job in ads), default=0)
            found["condor_history"] = {k: v for k, v in found["condor_history"].items() if k.startswith(f"{latest}.")}
            if self._add_from_pool(found):
                return
        for submit in filter(None, (self._finder.submits.load(path, disk) for path in submit_files)):
            for name, text in submit.texts.items():
                self.gathered.add(name, text, "submit")
            self.gathered.note_skipped(f"the event log of {shown(submit.path)}", "none was found, so no job is known")
            if written := written_path(describe(submit, None), "error"):
                for path in files_named(joined(submit.path.parent, written), disk)[-1:]:
                    self.gathered.add(shown(path), disk.read(path, MB) or "", "stderr")

    def _add_saved_output(self, path: Path, disk: Disk) -> None:
        if text := disk.read(path, 16 * MB):
            self.gathered.add(shown(path), text, None)
            for job in jobs_in(shown(path), text, None).values():
                if "Iwd" in job.ad:
                    self._saved[job.id] = job, path.parent, disk
                if not (self._dags.seen and (_is_dagman(job) or "DAGNodeName" in job.ad)):
                    self._wanted[job.id] = None

    def _add_logs(self, logs: Iterable[EventLog]) -> None:
        for log in logs:
            self._logs[log.path] = log
            self._wanted |= {job.id: None for job in log.jobs.values() if not job.is_earlier}

    def _add_dag(self, path: Path, disk: Disk) -> bool:
        if not self._dags.follow(path, disk):
            return False
        self._is_selection = True
        self._logs |= {log.path: log for log in self._dags.logs}
        self._wanted |= {job: None for job, node in self._dags.jobs.items() if node.matters(job)}
        return True

    def _add_from_pool(self, found: dict[Tool, Ads]) -> list[str]:
        """Wants these jobs, and reads their logs. A DAGMan job stands for its DAG."""
        self._is_selection = True
        jobs = self._add_ads(found)
        of_log: dict[tuple[Path, Disk], list[Job]] = defaultdict(list)
        for job in sorted(jobs, key=lambda job: "DAGManJobId" in job.ad):  # a DAG before its sub-DAGs and nodes
            disk, path = self._disk_of(job), log_of(job)
            dag = dag_of(path) if path and _is_dagman(job) else None
            if dag and self._add_dag(dag, disk) and job.state != "held" and job.starts:
                continue
            if job.id not in self._dags.jobs:
                self._wanted[job.id] = None
                if path and (len(jobs) <= MOST_WHOLE_ADS or "Cmd" in job.ad):
                    of_log[path, disk].append(job)
        for (path, disk), own in of_log.items():
            if path not in self._logs and (log := read_log(path, disk, {job.id for job in own})):
                if any(job.id in log.jobs for job in own):
                    self._logs[path] = log
                else:
                    self.gathered.note_skipped(shown(path), f"it has no events of job {own[0].id}")
        return [job.id for job in jobs]

    def _add_ads(self, found: dict[Tool, Ads]) -> list[Job]:
        jobs: dict[str, Job] = {}
        for tool, ads in found.items():
            if text := "".join(f"{ad}\n\n" for job, ad in ads.items() if job not in self._live):
                is_first = not any(each.name == f"{tool} -long" for each in self.gathered.documents)
                name = f"{tool} -long" if is_first else f"{tool} -long ({len(self._live)})"
                self.gathered.add(name, text, "ads")
                jobs |= jobs_in(name, text, "ads")
                self._live |= jobs
        return list(jobs.values())

    def _ask_pool_about_logs(self) -> None:
        """The ads say more than the events. Another access point has the same ids, so an ad must name the log."""
        queued: dict[str, None] = {}
        ended: dict[str, None] = {}
        since = time.time()
        for log in self._logs.values() if self._tools.has("condor_q") else ():
            status = log.disk.status(log.path)
            is_in_place = status is not None and abs(local_seconds(status.st_mtime) - log.span[1]) < 600
            for job in log.jobs.values():
                if job.id not in self._wanted or job.id in self._live:
                    continue
                if job.state not in ENDED:
                    queued[cluster_of(job.id)] = None
                elif status and is_in_place and job.state != "succeeded":
                    ended[cluster_of(job.id)] = None
                    since = min(since, status.st_mtime - (log.span[1] - log.span[0]) - 600)
        logs = {os.path.realpath(path) for path in self._logs}
        found = self._pool.of_clusters(queued, ended, since)
        settled = {job.id for log in self._logs.values() for job in log.jobs.values() if job.state in (*ENDED, "held")}
        for tool, ads in found.items():
            own = {job: ad for job, ad in ads.items() if job in self._wanted and _names_one_of(logs, ad)}
            if len(own) > MOST_WHOLE_ADS:  # a brief ad says no more than the event that ended or held its job
                own = {job: ad for job, ad in own.items() if job not in settled or "\nCmd = " in ad}
            self._add_ads({tool: own})

    def _ask_pool_about_idle_jobs(self, idle: list[JobFiles]) -> None:
        if idle:
            gather_for_idle_jobs(self._tools, [each.job for each in idle])
        # A job that goes back to idle before it starts leaves the reason only in the daemons' logs.
        unstarted = [each.job.id for each in idle if (each.job.ad.number("NumShadowStarts") or 0) > each.job.starts]
        if unstarted and self._tools.is_local:
            gather_daemon_logs(self._tools, idle[0].disk, unstarted[:MOST_WHOLE_ADS])

    def _locate_jobs(self) -> list[JobFiles]:
        logged = {job: log for log in self._logs.values() for job in log.jobs}
        everyone = []
        for name in {**logged, **self._saved, **self._live}:
            log, node = logged.get(name), self._dags.jobs.get(name)
            if job := self._live.get(name):
                files = JobFiles(job, self._disk_of(job), log, is_live=True)
                self._finder.by_ad(files, Paths("/", Path("/"), Path("/")))
            elif name in self._saved:
                job, folder, disk = self._saved[name]
                files = JobFiles(job, disk, log)
                self._finder.by_ad(files, paths_of_saved_ad(job, folder, log))
            elif log:
                files = JobFiles(log.jobs[name], log.disk, log)
                if node and node.fit:
                    self._finder.by_submit_file(files, node.fit)
                elif name in self._wanted or not self._is_selection:
                    self._finder.by_log(files, log)
                if node and not node.fit:
                    self._finder.by_node_name(files, log)
            if node and node.fit:
                files.take(node.fit)
            everyone.append(files)
        return everyone

    def _disk_of(self, job: Job) -> Disk:
        return self._disk.as_user(job.ad.text("Owner") or "nobody")


def _is_dagman(job: Job) -> bool:
    return job.ad.number("JobUniverse") == _SCHEDULER_UNIVERSE and (job.ad.text("UserLog") or "").endswith(
        ".dagman.log"
    )


def _names_one_of(logs: set[str], ad: str) -> bool:
    names = re.findall(r'^(?:UserLog|DAGManNodesLog) = "(.*)"$', ad, re.MULTILINE)
    return any(name in logs or os.path.realpath(name) in logs for name in names)
