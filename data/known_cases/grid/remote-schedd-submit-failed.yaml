id: remote-schedd-submit-failed
title: 'A job or its files could not be moved to or from a remote schedd or CE'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  The gridmanager could not submit a `grid_resource = condor` job, or move its files. The text after the colon says why:
  usually the token or proxy is not authorized, the queue is full, or a file is missing or cannot be written. "Didn't
  send expected files" means that a job has left the remote queue, or belongs to another identity there.
fix:
  - >-
    With the two names in `grid_resource`, and `BEARER_TOKEN_FILE` set to the job's token file if it has one, run
    `condor_ping -verbose -name <schedd> -pool <pool> WRITE`. It must show `Authorized: TRUE`.
  - >-
    If the message names a missing file, supply it or correct the submit file. If output could not be written on your
    side, mend that folder's permissions or free space. Otherwise ask the remote admin for that time's SchedLog.
  - 'Run `condor_release {job}` if it is held, or resubmit after an edit. It worked if the job goes on.'
signatures:
  - '(12.0) condor_job_submit() failed'
  - '(12.0) condor_job_stage_in() failed'
  - '(12.0) condor_job_stage_out() failed'
  - 'Error receiving files from schedd ce.example.org:'
  - 'Schedd ce.example.org didn''t send expected files'
explains:
  - grid-job-failed
  - job-held
  - grid-resource-down
sources:
  - title: 'HTCondor v25.13.2, condorjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/condorjob.cpp
  - title: 'HTCondor-CE documentation, common-issues.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
  - title: 'HTCondor v25.13.2, schedd_client.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_c-gahp/schedd_client.cpp
