id: remote-schedd-submit-failed
title: 'A remote schedd or CE did not accept the job or its files'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  The gridmanager could not submit a `grid_resource = condor` job to the remote schedd, or could not move its files. The text
  after the colon says why: usually the token or proxy is not authorized there, the schedd's name is wrong, its queue is full,
  or a file is missing.
fix:
  - >-
    With the two names in `grid_resource`, and `BEARER_TOKEN_FILE` set to the job's token file if it has one, run
    `condor_ping -verbose -name <schedd> -pool <pool> WRITE`. It must show `Authorized: TRUE`.
  - >-
    If the stage-in or stage-out failed, check that each input and output file exists. Otherwise ask the remote admin
    for the SchedLog lines of that time.
  - >-
    If the job is held, run `condor_release {job}`. It worked if the job goes on and the message does not return.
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
