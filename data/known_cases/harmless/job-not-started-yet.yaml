id: job-not-started-yet
title: 'The job has not started yet'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  It was submitted and is idle. This output does not show whether it only waits its turn or can never be matched. If it
  stays idle, run `condor-kb why {job}` on its access point, or paste `condor_q -better-analyze {job}`.
fix:
  - 'Wait a few minutes, then run `condor-kb why {job}` on its access point.'
probe_values: [job]
sources:
  - title: 'HTCondor 7491a145f6, troubleshooting.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/users-manual/troubleshooting.rst
