id: batch-submit-rejected
title: 'The blahp could not submit the job to the batch system'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  The blahp's script that runs `sbatch`, `qsub` or `bsub` failed or gave no job id. The text after `stderr:` is usually
  the batch system's own reason: a wrong queue, partition or account, or a time, memory or job limit. "No such file or
  directory" or "command not found" after the command's name means that the blahp cannot find the command. "timeout
  expired, killing child process" means that the script hung, usually on a slow batch system.
fix:
  - >-
    If the request was refused, correct `grid_resource`, `batch_queue`, `batch_project`, `batch_runtime` or
    `request_memory`, or the route on a CE.
  - >-
    After a timeout, check that the batch system answers. If it is only slow, have `blah_child_poll_timeout` (30 seconds
    by default) raised in `blah.config`.
  - >-
    If stderr is empty, have `blah_debug_save_submit_info` set to a writable directory in `blah.config`, try the job
    again, and submit the saved script by hand as the same user.
  - >-
    If that succeeds, or the command was not found, have `slurm_binpath` (or `pbs_binpath`, `lsf_binpath`) in
    `blah.config` set to the directory of the batch commands.
  - >-
    Resubmit, or release if the job itself did not change. It worked if `condor_q {job} -af GridJobId` ends in a batch
    job id.
signatures:
  - 'submission command failed (exit code = ...) (stdout:'
  - 'submission command failed (exit code = ...)'
  - 'no jobId in submission script''s output'
  - 'Error from sbatch:'
  - 'Error from qsub:'
explains:
  - grid-job-failed
  - job-held
  - job-removed
  - cream-job-failed
  - ce-job-not-routed
sources:
  - title: 'HTCondor-CE documentation, common-issues.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
  - title: 'HTCondor v25.13.2, server.c'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/blahp/src/server.c
  - title: 'HTCondor v25.13.2, infnbatchjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/infnbatchjob.cpp
  - title: 'HTCondor v25.13.2, slurm_submit.sh'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/blahp/src/scripts/slurm_submit.sh
  - title: 'HTCondor v25.13.2, pbs_submit.sh'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/blahp/src/scripts/pbs_submit.sh
