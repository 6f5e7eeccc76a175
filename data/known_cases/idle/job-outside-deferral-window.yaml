id: job-outside-deferral-window
title: 'The job is idle because its deferral time has not come, or has already passed'
area: idle
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A job with `deferral_time` or a `cron_` schedule matches only from shortly before that time until `deferral_window`
  has run out. If the analysis says "not now" for the `DeferralPrepTime` condition, the job is early. If it says
  so for `DeferralWindow`, the time was missed: a `cron_` job is given its next time, and any other never matches.
details:
  - 'Job {job} cannot start.'
  - 'No slot meets its condition `{clause}`.'
  - 'The job has {job_values}.'
fix:
  - 'Compare `condor_q {job} -af DeferralTime DeferralWindow` with `date +%s`.'
  - >-
    If it has passed and is not a `cron_` time, remove the job and resubmit with a later `deferral_time` and
    `deferral_window = <seconds>`. If it keeps moving ahead, write `QDate` for `time()` or `CurrentTime` in it and
    resubmit. Otherwise wait.
  - 'It worked if the job starts at that time.'
signatures:
  - 'not now time() < (DeferralTime + DeferralWindow)'
  - 'not now (time() + ScheddInterval) >= (DeferralTime - DeferralPrepTime)'
probe_values: [clause, job_values]
explains:
  - requirements-match-nothing
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor v25.13.2, expr_analyze.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/expr_analyze.cpp
  - title: 'HTCondor source, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_schedd.V6/schedd.cpp
