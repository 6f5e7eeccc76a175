id: matching-slots-busy
title: 'The job is waiting its turn: the slots that match are busy'
area: idle
kind: cause
actor: submitter
basis: reproduced
cause: >-
  Nothing is wrong with the job. The machines that fit it are running other jobs, and it starts when one comes free and
  your fair share allows. Heavy recent use worsens your user priority, and large requests wait longer because enough
  cores and memory must be free on one machine at once. Some versions count a machine as "able to run your job" when it
  would fit only once emptied.
fix:
  - >-
    Wait; resubmitting does not move the job forward. `condor_userprio` shows your priority, where lower is better.
  - >-
    Request only the memory, cores and disk that the job needs, so that more slots fit.
  - >-
    If a large job waits for days while small ones run, ask the admin about draining nodes with `condor_defrag`.
  - >-
    It has started when `condor_q {job}` shows it running.
signatures:
  - |-
    12 match but are serving other users
    0 are able to run your job
  - |-
    12 match but are serving other users
    0 are available to run your job
  - |-
    12 match and are already running your jobs
    0 are able to run your job
  - |-
    12 match and are already running your jobs
    0 are available to run your job
  - |-
    12 slots match but are serving other users
    0 slots match and are willing to run your job
  - |-
    12 slots match and are already running your jobs
    0 slots match and are willing to run your job
  - |-
    12 slots match and are already running one of your jobs
    0 slots match and are willing to run your job
  - |-
    12 slots match but are serving users with a better priority in the pool
    0 slots match and are willing to run your job
  - |-
    12 slots match but will not currently preempt their existing job
    0 slots match and are willing to run your job
  - |-
    12 slots would match if drained
    0 slots match and are willing to run your job
  - |-
    12 match but are serving users with a better priority in the pool
    0 are available to run your job
  - |-
    12 match but will not currently preempt their existing job
    0 are available to run your job
  - 'Reason for last match failure: insufficient priority'
  - 'Reason for last match failure: PREEMPTION_REQUIREMENTS == False'
  - |-
    [7] 0 TARGET.Cpus >= RequestCpus
    12 are able to run your job
  - |-
    [5] 0 TARGET.Memory >= RequestMemory
    12 are able to run your job
explains:
  - no-match-found
  - requirements-match-nothing
  - job-not-yet-negotiated
  - request-cpus-matches-nothing
  - request-memory-matches-nothing
sources:
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor V8_8_17, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor V8_4_12, queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_q.V6/queue.cpp
  - title: 'HTCondor V7_4_2, queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_q.V6/queue.cpp
  - title: 'HTCondor v25.13.2, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_negotiator.V6/matchmaker.cpp
  - title: 'HTCondor v25.13.2, troubleshooting.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/users-manual/troubleshooting.rst
