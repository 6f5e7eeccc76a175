"""A pool's ordinary day, with no fault in it: start-up, jobs, a DAG, a reconfiguration and shutdown."""

from tests.lab.pool import Pool
from tests.lab.recording import scrub

HEALTHY_RUNS = {"healthy": "", "healthy-full-debug": "ALL_DEBUG = D_FULLDEBUG"}

JOB = """\
executable = job.sh
transfer_input_files = data.txt, http://127.0.0.1:8080/reference.txt
transfer_output_files = result.txt
should_transfer_files = yes
request_memory = 128M
request_disk = 10M
output = job.$(Cluster).$(Process).out
error = job.$(Cluster).$(Process).err
log = job.log
queue $(copies:1)
"""
DAG = """\
JOB first job.sub
JOB left job.sub
JOB right job.sub
SCRIPT PRE first /bin/true
SCRIPT POST right /bin/true
PARENT first CHILD left right
"""
DAY = """
script job.sh 'sleep 4' 'cat data.txt reference.txt > result.txt' 'echo done'
echo data | tee data.txt > /srv/www/reference.txt
serve 8080
submit copies=4
condor_wait job.log
submit -append should_transfer_files=no -append transfer_input_files= \
    -append transfer_output_files= -append executable=/bin/date
condor_wait job.log
condor_submit_dag work.dag
await dag_succeeded
await queue_is_empty
condor_reconfig
await logged StartLog 'Got SIGHUP'
submit
condor_wait job.log
await queue_is_empty
condor_status
condor_history
condor_off -master
await pool_is_down
"""


def healthy_logs(version: str, config: str) -> dict[str, str]:
    """Every log of the day, whole, by file name."""
    with Pool(version) as pool:
        pool.run(f"knob '{config}'")
        pool.write("job.sub", JOB)
        pool.write("work.dag", DAG)
        pool.start()
        pool.run(DAY, timeout=600)
        return {name: scrub(log) for name, log in pool.logs().items()}
