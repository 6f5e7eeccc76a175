id: batch-status-failed
title: 'The blahp cannot get a job''s status from the batch system'
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  The blahp's status script failed or did not find the job. The batch system may be slow or down, or its commands may
  not be where `blah.config` says; one other than Slurm may also have forgotten a finished job. After several failures
  in a row the gridmanager holds the job.
fix:
  - >-
    As the job's user, query the job with the batch system's own tools (`squeue`, `sacct`, `qstat`, `bjobs`).
  - >-
    On the machine where the blahp runs, run the status script by hand with the id from `GridJobId`, for Slurm
    `/usr/libexec/blahp/slurm_status.sh slurm/<date>/<batch job id>`. On a cluster reached over SSH, the scripts are in
    `~/bosco/glite/libexec`.
  - >-
    If it cannot find the batch commands, correct `slurm_binpath` (or its PBS or LSF twin) in `blah.config`. If the job
    was forgotten, have the batch system keep finished jobs for longer than the polling interval.
  - >-
    It worked if the script prints a ClassAd with `JobStatus`; then release the job. If it still cannot find a job that
    has finished, a release only holds it again: keep the output and remove the job.
signatures:
  - 'blah_job_status() failed'
  - 'status command failed:'
  - '1ERROR: Unable to find job'
  - '1ERROR: Job not found'
  - 'Error parsing classad or job not found'
explains:
  - grid-job-failed
  - grid-job-status-unknown
  - job-held
sources:
  - title: 'HTCondor-CE documentation, common-issues.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
  - title: 'HTCondor v25.13.2, infnbatchjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/infnbatchjob.cpp
  - title: 'HTCondor v25.13.2, job_status.c'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/blahp/src/job_status.c
  - title: 'HTCondor v25.13.2, slurm_status.py'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/blahp/src/scripts/slurm_status.py
  - title: 'HTCondor v25.13.2, pbs_status.sh'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/blahp/src/scripts/pbs_status.sh
