id: remote-job-vanished
title: 'The job disappeared from the remote queue'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  The job's copy at the remote site is gone, and this HTCondor did not remove it. Usually an admin or a policy there
  cancelled it, or its lease expired while the two sides could not talk.
fix:
  - 'The remote id is the number that ends `GridJobId` in the job''s event log.'
  - >-
    Look it up at the site, or ask its admin to: `condor_ce_history <remote id> -af RemoveReason LastHoldReason` on a
    CE, `sacct -j <remote id>` on Slurm.
  - >-
    Mend that reason, then run `condor_release {job}` or resubmit; the job starts afresh. It worked if it gets a new
    `GridJobId` and finishes.
signatures:
  - 'Job disappeared from remote schedd'
  - 'Job removed from batch queue manually'
explains:
  - grid-job-failed
  - job-held
sources:
  - title: 'HTCondor v25.13.2, condorjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/condorjob.cpp
  - title: 'HTCondor v25.13.2, infnbatchjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/infnbatchjob.cpp
  - title: 'HTCondor-CE documentation, common-issues.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
