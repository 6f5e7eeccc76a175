id: ssh-to-job-not-running
title: 'condor_ssh_to_job or condor_tail cannot attach to the job at present'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  An interactive job, condor_ssh_to_job and condor_tail connect only while the job runs. Usually it is idle, held,
  transferring its input, or has ended. The `-auto-retry` hint also appears for a suspended job, and when a running
  job's starter is busy or unreachable.
fix:
  - >-
    Check it with `condor_q {job}`. If it is idle or held, `condor-kb why {job}` says why.
  - >-
    If it is running and the hint keeps coming, ask the admin for the "GET_JOB_CONNECT_INFO failed" line in the SchedLog.
    For "Failed to connect to starter", they should check that the access point can reach the execute node.
  - >-
    Unless it is held or has ended, add `-auto-retry` to `condor_ssh_to_job` or `condor_tail` to wait. It worked if you
    get a shell or the output.
signatures:
  - |-
    condor_ssh_to_job
    Job 12.0 is not running.
  - '(Use -auto-retry to keep trying periodically.)'
  - 'Rejecting request, because the job is finished.'
  - 'Retrying request, because the job execution environment is not yet ready.'
  - 'Retrying request, because job not yet initialized.'
  - 'Retrying request, because job execution account not yet established.'
explains:
  - tail-refused
sources:
  - title: 'HTCondor v25.13.2, ssh_to_job.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/ssh_to_job.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
