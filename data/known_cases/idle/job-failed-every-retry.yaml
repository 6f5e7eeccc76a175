id: job-failed-every-retry
title: 'The job was retried and still failed'
area: idle
kind: symptom
actor: submitter
basis: reproduced
cause: >-
  A rule ran the job again, and its last attempt failed.
details:
  - 'It was started {starts} times, and failed in the end too.'
  - 'Its last exit code was {exit_code}.'
  - 'It had `max_retries = {retries}`.'
  - 'Its rule was `on_exit_remove = {rule}`.'
fix:
  - >-
    Read its `error` file, which holds only the last attempt. A log does not show a `success_exit_code`: if the last exit
    code is that, nothing is wrong.
  - >-
    Resubmit once the fault is mended: more retries are unlikely to help. It worked if the log shows `return value 0`.
probe_values: [retries, rule]
explains:
  - job-run-again-after-exit
sources:
  - title: 'HTCondor 7491a145f6, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
