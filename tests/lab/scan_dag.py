"""Runs examples/scan-dag on a real pool, and holds its merged report to a single scan of the same logs.

Run `python -m tests.lab.scan_dag [VERSION...]`. The pool also holds some jobs, to show that each form of `condor_q`
gives the same groups and that each group's constraint selects its jobs.
"""

import json
import shlex
import sys

from tests.lab.asking import pool_with_condor_kb
from tests.lab.debian import SUITES, LabError
from tests.lab.pool import CommandFailed, Pool

HELD_JOBS = "executable = /bin/true\nshould_transfer_files = yes\nlog = job.log\n{}\nqueue {}\n"
# The three logs of each hold go to different jobs of the DAG, and the release of 1.1 to a fourth.
GATHER_LOGS = """
mkdir -p scan/logs/{ap,node,user,later}
cp /mnt/project/examples/scan-dag/* scan
cp $LOGS/{Sched,Shadow}Log scan/logs/ap
cp $LOGS/Start*Log* scan/logs/node
gzip scan/logs/node/StartLog
mv job.log scan/logs/user
sleep 2
condor_qedit 1.1 Requirements false
condor_release 1.1
await grep -q 'Job was released' job.log
cp job.log scan/logs/later
"""
LISTINGS = ("-hold", "-hold -af:j HoldReason", "-af ClusterId ProcId Owner HoldReason", "-long", "-json", "-xml")
STILL_HELD = {"output-file-missing": ["1.0", "1.2"], "input-file-missing": ["2.0"]}


def problems_on(version: str) -> list[str]:
    with pool_with_condor_kb(version) as pool:
        pool.run("mkdir -p /usr/local/bin; ln -s /usr/bin/condor-kb /usr/local/bin", user="root")
        pool.start()
        for fault in (("transfer_output_files = result.root", 3), ("transfer_input_files = absent.csv", 1)):
            pool.write("job.sub", HELD_JOBS.format(*fault))
            pool.run("submit")
        pool.wait_until("[[ $(condor_q -hold -af ProcId | wc -l) == 4 ]] && stopped condor_shadow")
        pool.run(GATHER_LOGS)

        single = _report(pool, "cd scan; /usr/local/bin/condor-kb scan --json logs")
        problems = _wrong_holds(pool, "the logs", single)
        for listing in LISTINGS:
            report = _report(pool, f"condor_q {listing} | /usr/local/bin/condor-kb scan --json -")
            problems += _wrong_holds(pool, f"condor_q {listing}", report)

        pool.run("restart_pool")  # on 23.9, the starters of the held jobs still have the slots
        pool.run("cd scan; condor_submit_dag scan.dag; await grep -q 'EXITING WITH STATUS' scan.dag.dagman.out")
        if not pool.holds("grep -q 'EXITING WITH STATUS 0' scan/scan.dag.dagman.out"):
            return [*problems, "the DAG failed:\n" + pool.run("tail -n 30 scan/*.err scan/*.dagman.out", check=False)]
        merged, parts = json.loads(pool.run("cat scan/report.json")), pool.run("ls scan/parts").split()
    if len(parts) != 4:
        problems.append(f"four folders gave the reports {parts}")
    differing = [name for name in single if name != "ledger" and merged[name] != single[name]]
    return problems + [f"{name}: merged {merged[name]}, single {single[name]}" for name in differing]


def _report(pool: Pool, command: str) -> dict:
    pool.run(f"{command} > /tmp/report.json")  # apart from any warnings
    return json.loads(pool.run("cat /tmp/report.json"))


def _wrong_holds(pool: Pool, source: str, report: dict) -> list[str]:
    groups = [group for group in report["groups"] if group["held"]]
    selected = {
        group["case"]: pool.run(f"condor_q -constraint {shlex.quote(group['constraint'])} -af:j ProcId").split()[::2]
        for group in groups
    }
    counted = {group["case"]: group["count"] for group in groups}
    is_right = selected == STILL_HELD and counted == {case: len(jobs) for case, jobs in STILL_HELD.items()}
    return [] if is_right else [f"{source}: counted {counted}, and the constraints select {selected}"]


def main(versions: list[str]) -> int:
    failed = False
    for version in versions or SUITES:
        problems = problems_on(version)
        print(f"scan DAG on {version}: {'FAILED' if problems else 'passed'}", *problems, sep="\n    ", flush=True)
        failed |= bool(problems)
    return int(failed)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (LabError, CommandFailed) as error:
        sys.exit(f"lab: {error}")
