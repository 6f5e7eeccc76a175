id: job-rerun-after-success
title: 'The job exited with 0, but runs again'
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A job runs again if `on_exit_remove` is false when it ends. With another `success_exit_code`, 0 counts as a failure.
details:
  - 'It has started {starts} times.'
  - 'It has `on_exit_remove = {rule}`.'
fix:
  - >-
    If the rule is true after exit code 0, read why the job was held: `condor_q {job} -af LastHoldReason`.
    Otherwise, unless the job is meant to repeat, take out the rule or `success_exit_code`.
  - >-
    Remove the job with `condor_rm {job}` if it should stop, and resubmit unless its output is complete. It worked if
    the new job's log ends with "Job terminated".
probe_values: [rule]
explains:
  - job-run-again-after-exit
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
