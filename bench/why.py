"""`condor-kb why` on a real pool: one job, a huge stderr and a large cluster. It needs what the lab needs."""

import statistics
import subprocess

ROUNDS = 11
JOBS = 10_000

# Runs a command in the pool, and prints its wall time, its CPU time and its peak memory in MB.
_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(["sh", "-c", sys.argv[1]], stdout=open("/tmp/answer", "w"))
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
"""
_SET_UP = r"""
script job.sh 'python3 -c "import gridfit"'
job() { printf '%s\n' executable=job.sh should_transfer_files=yes log=$1.log error=$1.err "${@:2}" > $1.sub; }
job failed queue; job held 'transfer_input_files = absent.csv' queue; job idle 'request_memory = 64GB' queue
for name in failed held idle; do condor_submit $name.sub; done
await held; await grep -q 'Job terminated' failed.log
for name in small huge; do mkdir $name; cp failed.log $name; done
noise() { yes 'step 1200 of 9000: loss = 0.0312, error = 0.0041, 118 samples/s' | head -c $1; echo; cat failed.err; }
noise 1M > small/failed.err; noise 1G > huge/failed.err
"""
# The log and the stderr files of a cluster in which every second job failed, made from those of one real job.
_FAILED_CLUSTER = f"""
from pathlib import Path
log, error = Path("failed.log").read_text(), Path("failed.err").read_text()
Path("many").mkdir()
with open("many/all.log", "w") as events:
    for proc in range({JOBS}):
        own = log.replace("(001.000.", f"(9999.{{proc:03}}.")
        events.write(own if proc % 2 else own.replace("value 1", "value 0").replace("exit-code 1", "exit-code 0"))
        Path(f"many/9999.{{proc}}.err").write_text(f"sample {{proc}}\\n" + error * (proc % 2))
"""


def main() -> None:
    from tests.lab.asking import pool_with_condor_kb
    from tests.lab.pool import why_unavailable

    if reason := why_unavailable():
        print(f"skipped: {reason}")
        return
    with pool_with_condor_kb("25.14") as pool:

        def measure(command: str, expected: str) -> list[float]:
            figures = pool.run(f"python3 /tmp/measure.py '{command}'", timeout=900).split()[-3:]
            if expected not in pool.run("cat /tmp/answer"):
                raise subprocess.SubprocessError(f"`{command}` did not say {expected!r}")
            return list(map(float, figures))

        def compare(title: str, one: tuple[str, str], other: tuple[str, str]) -> None:
            rounds = [(measure(*one), measure(*other)) for _ in range(ROUNDS)]
            wall, cpu = ([statistics.median(pair[side][at] for pair in rounds) for side in (0, 1)] for at in (0, 1))
            ratios = f"ratio {wall[0] / wall[1]:.2f}, in CPU time {cpu[0] / cpu[1]:.2f} (target: at most 2)"
            print(f"{title}: {wall[0]:.2f} s against {wall[1]:.2f} s; {ratios}", flush=True)

        pool.write("/tmp/measure.py", _MEASURE)
        pool.start()
        pool.run(_SET_UP)
        for job, name, says in (("1.0", "failed", "gridfit"), ("2.0", "held", "absent.csv"), ("3.0", "idle", "memory")):
            by_hand = f"condor_q -better-analyze {job}; condor-kb match {name}.log"
            compare(f"one {name} job", (f"condor-kb why {job}", says), (by_hand, ""))
        huge, small = ((f"condor-kb why {name}/failed.log", "gridfit") for name in ("huge", "small"))
        compare("a stderr of 1 GB against 1 MB", huge, small)

        pool.run(
            "rm -r huge; sed -i 's/^queue/hold = true\\nqueue " + str(JOBS) + "/' held.sub; condor_submit held.sub"
        )
        pool.write("/tmp/failed_cluster.py", _FAILED_CLUSTER)
        pool.run("python3 /tmp/failed_cluster.py")
        for title, target, jobs in (
            ("held jobs in the queue", "4", JOBS),
            ("held jobs, by their log", "held.log", JOBS),
            ("jobs in a log, half of them failed", "many/all.log", JOBS // 2),
        ):
            seconds, cpu, megabytes = measure(f"condor-kb why {target}", f"{jobs:,} jobs")
            print(f"{JOBS:,} {title}: {seconds:.1f} s ({cpu:.1f} s of CPU), {megabytes:.0f} MB (target: under 300)")


if __name__ == "__main__":
    main()
