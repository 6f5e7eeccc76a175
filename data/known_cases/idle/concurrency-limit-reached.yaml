id: concurrency-limit-reached
title: 'The job is waiting because a concurrency limit is used up'
area: idle
kind: cause
actor: either
basis: reproduced
cause: >-
  The job names a limit in `concurrency_limits`, such as a software licence, and running jobs leave too little of it. It
  starts when some of them end. It never starts if it asks for more than the whole limit.
details:
  - 'The job waits for the limit `{limit}`.'
  - 'It needs {amount} of it, and the negotiator has `{setting}`.'
  - 'Jobs that run from this access point hold {used}.'
  - 'That is more than the whole limit of {whole}, so waiting does not help.'
fix:
  - >-
    Compare `condor_q {job} -af ConcurrencyLimits` with the limit: `condor_config_val -negotiator <name>_LIMIT`. A name
    with no setting of its own takes `CONCURRENCY_LIMIT_DEFAULT`, or for `<set>.<name>` that set's default if it has
    one.
  - 'Wait, or ask the admin to raise that setting on the central manager and run `condor_reconfig`.'
  - 'It worked if `condor_q {job}` shows the job running.'
exact_fix:
  - >-
    Ask the admin to raise that setting on the central manager and run `condor_reconfig`. Or, if {whole} is enough for
    the job, remove it and resubmit with that in `concurrency_limits`.
  - 'It worked if `condor_q` shows the job running.'
signatures:
  - 'Reason for last match failure: concurrency limit {limit} reached'
  - 'Rejected 12.0 ...: concurrency limit {limit} reached'
relayed_signatures:
  - 'concurrency limit reached'
probe_values: [limit, amount, setting, used, whole]
explains:
  - no-match-found
  - job-not-yet-negotiated
sources:
  - title: 'HTCondor v25.13.2, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_negotiator.V6/matchmaker.cpp
  - title: 'HTCondor V7_4_2, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_negotiator.V6/matchmaker.cpp
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
