id: job-rerun-after-success
title: 'The job succeeds, but its own rule runs it again each time'
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A job runs again if `on_exit_remove` is false when it ends. With a `success_exit_code` other than 0, exit code 0
  counts as a failure and is retried.
details:
  - 'It has started {starts} times.'
  - 'What sends it back is `on_exit_remove = {rule}`, which is false after exit code 0.'
fix:
  - 'Unless the job is meant to repeat, take the rule out, or write `on_exit_remove = ExitCode =?= 0`.'
  - >-
    Remove the job with `condor_rm {job}` to stop the repeats. Its output may be complete; if not, resubmit. It worked
    if the new job's log ends with "Job terminated".
probe_values: [rule]
explains:
  - job-run-again-after-exit
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
