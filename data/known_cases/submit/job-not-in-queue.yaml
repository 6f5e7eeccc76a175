id: job-not-in-queue
title: 'The command found no job that it could act on'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  Usually the job has left the queue, the id is mistyped, or the job is on another access point (schedd). "Couldn't
  find" is also printed when the jobs are someone else's or in the wrong state, such as a release when none is held,
  and when the request itself failed.
fix:
  - 'If a connection, authentication or constraint error comes with it, mend that first: the jobs may still be queued.'
  - >-
    Run `condor_q -allusers -nobatch` to see the ids, owners and states, and `condor_history {job} -limit 1` to see
    whether the job has left the queue.
  - 'If the site has several schedds, find the job with `condor_q -global` and add `-name <schedd>` to the command.'
  - 'It worked if the command prints no error. A job that has left the queue can only be resubmitted.'
signatures:
  - 'Couldn''t find/remove all jobs'
  - 'Couldn''t find/hold all jobs'
  - 'Couldn''t find/release all jobs'
  - 'Couldn''t find/vacate all jobs'
  - 'Couldn''t find/remove all jobs matching constraint'
  - 'Couldn''t find/hold all jobs matching constraint'
  - 'Couldn''t find/release all jobs matching constraint'
  - 'Couldn''t find/remove all of user ... job(s).'
  - 'Couldn''t find/release all of user ... job(s).'
  - 'Couldn''t find/hold all of user ... job(s).'
  - |-
    condor_rm
    Job 12.0 not found
  - |-
    condor_hold
    Job 12.0 not found
  - |-
    condor_release
    Job 12.0 not found
  - |-
    condor_rm
    There are no jobs in the queue
  - |-
    condor_qedit
    No jobs match the constraint:
  - 'Unable to fetch job ad; is it still in the queue?'
  - 'condor_release:0:There are no jobs in the queue'
  - 'condor_hold:0:There are no jobs in the queue'
  - 'condor_rm:0:There are no jobs in the queue'
relayed_signatures:
  - 'No such job: 12.0'
sources:
  - title: 'HTCondor v25.13.2, rm.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_rm.V6/rm.cpp
  - title: 'HTCondor V7_8_8, rm.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_rm.V6/rm.cpp
  - title: 'HTCondor v25.13.2, dc_schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_client/dc_schedd.cpp
  - title: 'HTCondor v25.13.2, qedit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/qedit.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, ssh_to_job.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/ssh_to_job.cpp
