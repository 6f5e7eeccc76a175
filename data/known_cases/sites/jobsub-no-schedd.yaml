id: jobsub-no-schedd
title: 'jobsub found no schedd for your group'
area: sites
kind: cause
actor: submitter
basis: inferred
cause: >-
  jobsub_lite picks among the schedds that support the group given with `-G` and are not in downtime. The group is
  misspelt, or they are all down. With `--devserver`, only development schedds count.
fix:
  - >-
    Check `-G` and `$GROUP`, leave out `--devserver`, then check Fermilab's downtime notices. It worked if the submit
    prints a job id.
signatures:
  - 'Error: No schedds satisfying the constraint were found'
sources:
  - title: 'jobsub_lite, condor.py'
    url: https://github.com/fermitools/jobsub_lite/blob/1bf8d373dc/lib/condor.py
