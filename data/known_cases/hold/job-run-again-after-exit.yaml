id: job-run-again-after-exit
title: 'The job exited, and its own rule put it back in the queue'
area: hold
kind: symptom
actor: submitter
basis: reproduced
cause: >-
  When the program ended, `on_exit_remove` was false, so the job runs again. `max_retries`, `retry_until` and
  `success_exit_code` write that rule too. Usually the program failed and is being retried; a rule that can never become
  true repeats the job for ever.
details:
  - 'It has started {starts} times.'
  - 'It last ended with exit code {exit_code}.'
  - 'It has `on_exit_remove = {rule}`.'
  - 'That rule comes from `max_retries = {retries}`.'
fix:
  - 'If the program failed, mend that first; `condor-kb why {job}` finds and reads its `error` file.'
  - >-
    If that exit should count as done, correct `on_exit_remove` or `success_exit_code`.
  - >-
    Remove the job with `condor_rm {job}` if it should stop, and resubmit unless its output is complete. It worked if
    the new job's log ends with "Job terminated".
signatures:
  - "The job attribute OnExitRemove expression '...' evaluated to FALSE"
probe_values: [rule, retries]
explains:
  - job-exit-nonzero
  - job-stderr-empty
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, shadow_user_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/shadow_user_policy.cpp
  - title: 'HTCondor v25.13.2, user_job_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/user_job_policy.cpp
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
