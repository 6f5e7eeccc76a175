id: wait-log-lacks-job
title: 'condor_wait was given a log that does not record the job'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  `condor_wait` reads a job event log, the file named by `log` in the submit file. This file has no submit event for the
  job: it is the wrong file, it was emptied or replaced, the id is mistyped, or DAGMan has not submitted the job yet.
  Without `-num`, recent versions say "All jobs done." at once for such a file.
fix:
  - >-
    Find the right file with `condor_q {job} -af UserLog`, or `condor_history` if the job has finished. If it is
    undefined or was emptied, follow the job with `condor_q`. For a whole DAG, use its `.dagman.log`.
  - 'Run `condor_wait` on that file. It worked if it returns only when `condor_q` no longer lists the job.'
signatures:
  - 'This log does not mention any jobs!'
  - 'This log does not mention that job!'
sources:
  - title: 'HTCondor v25.13.2, wait.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/wait.cpp
