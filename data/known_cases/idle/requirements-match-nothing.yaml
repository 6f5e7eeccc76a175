id: requirements-match-nothing
title: 'The job is idle because no machine matches its requirements'
area: idle
kind: cause
actor: submitter
basis: reproduced
general: true
cause: >-
  No slot in the pool satisfies the job's `Requirements` now. The expression is your `requirements` line plus conditions
  that `condor_submit` adds for memory, disk, cores, GPUs, platform and file transfer. Usually one request is larger
  than any machine, a name or value is misspelt, or two conditions cannot hold on the same machine. Older releases count
  only what partitionable slots have free, so a full pool can look the same.
details:
  - 'Job {job} cannot start.'
  - 'No slot meets its condition `{clause}`.'
  - 'The job has {job_values}.'
  - 'The pool has {offered}.'
  - 'It may be meant to say "{meant_value}".'
fix:
  - >-
    Run `condor-kb why {job}` on the access point, or find the first condition that matches 0 slots in `condor_q
    -better-analyze {job}`. Skip one side of an `||` that matches as a whole.
  - 'See what the pool offers for that attribute: `condor_status -af <attribute> | sort | uniq -c`.'
  - 'Correct the `requirements` or `request_` line and resubmit, or change the queued job with `condor_qedit`.'
  - 'It worked if the job runs. A full pool, or one that starts machines on demand, may match later without any change.'
exact_fix:
  - >-
    If you meant "{meant_value}", write that in `requirements`, with its quotes. Otherwise drop the condition, or ask
    the admin.
  - 'Remove the job and resubmit. It worked if `condor_q` shows the job running.'
signatures:
  - 'No machines matched the job''s constraints'
  - 'No machines matched the jobs''s constraints'
  - 'No resources matched request''s constraints'
  - 'Job ClassAd Requirements expression evaluates to false'
  - |-
    12 are rejected by your job's requirements
    0 reject your job because of their own requirements
    0 match and are already running your jobs
    0 match but are serving other users
    0 are able to run your job
  - |-
    12 are rejected by your job's requirements
    0 reject your job because of their own requirements
    0 match and are already running your jobs
    0 match but are serving other users
    0 are available to run your job
  - |-
    12 slots are rejected by your job's requirements
    0 slots reject your job because of their own requirements
    0 slots match and are willing to run your job
  - 'WARNING: Be advised: No machines matched the job''s constraints'
probe_values: [clause, job_values, offered, meant_value]
explains:
  - no-match-found
sources:
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor V8_8_17, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor V8_4_12, queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_q.V6/queue.cpp
  - title: 'HTCondor V7_4_2, queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_q.V6/queue.cpp
  - title: 'HTCondor v25.13.2, troubleshooting.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/users-manual/troubleshooting.rst
