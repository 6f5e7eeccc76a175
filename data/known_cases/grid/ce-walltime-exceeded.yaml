id: ce-walltime-exceeded
title: 'The CE removed a job that ran past its allowed wall time'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  The job ran longer than the CE allows. The limit is the job's `maxWallTime` (minutes), else its `BatchRuntime` (seconds), else
  the CE's `ROUTED_JOB_MAX_TIME`, 4320 minutes by default. The message says "minutes", but the number in it is in seconds.
fix:
  - >-
    Ask for enough time in the submit file, in minutes, with `+maxWallTime = <minutes>`, or shorten the job or pilot.
  - >-
    If the site's default is too low, ask the CE's admin to raise `ROUTED_JOB_MAX_TIME`.
  - >-
    Resubmit. It worked if the job ends by itself.
signatures:
  - 'CE job removed by SYSTEM_PERIODIC_REMOVE due to job exceeded allowed walltime'
explains:
  - job-removed
  - site-remove-policy
sources:
  - title: 'HTCondor-CE, 01-ce-router-defaults.conf'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/config/01-ce-router-defaults.conf
