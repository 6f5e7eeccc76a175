id: job-released-again-and-again
title: 'The job has a release rule, and was held more than once'
area: idle
kind: symptom
actor: submitter
basis: inferred
cause: >-
  `periodic_release`, or the site's `SYSTEM_PERIODIC_RELEASE`, releases the job for as long as the rule is true. That
  helps if the fault passes, or if the job asks for more on each try. Otherwise it is held again.
details:
  - 'Job {job} has been held {holds} times, and is subject to the release rule `{rule}`.'
  - 'It has started {starts} times.'
fix:
  - >-
    Read the reason: `condor_q {job} -af HoldReason LastHoldReason`. If a retry can get past it, let the job run, and
    release it if it stays held.
  - >-
    If the hold recurs and retries cannot help, run `condor_rm {job}` and mend it. Before you
    resubmit, bound the rule, as in `periodic_release = (<your rule>) && NumHolds < 3`; if the rule is the site's, tell
    the admin. It worked if the job finishes.
probe_values: [holds, rule]
explains:
  - job-held
sources:
  - title: 'HTCondor 7491a145f6, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
  - title: 'HTCondor 7491a145f6, user_job_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/user_job_policy.cpp
