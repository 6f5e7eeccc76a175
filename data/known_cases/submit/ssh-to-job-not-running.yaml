id: ssh-to-job-not-running
title: 'condor_ssh_to_job or condor_tail cannot attach because the job is not running'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  An interactive job, condor_ssh_to_job and condor_tail can connect only while the job runs. This job is still idle, is
  held, is transferring its input, or has already ended. The hint to use `-auto-retry` is also printed for a suspended
  job, and for a running job whose starter does not answer, as while it fetches a Docker image.
fix:
  - >-
    Check it with `condor_q {job}`. If it is idle or held, `condor-kb why {job}` says why.
  - >-
    Unless it is held or has ended, run `condor_ssh_to_job -auto-retry {job}` to wait for it. It worked if you get a
    shell on the execute node.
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
