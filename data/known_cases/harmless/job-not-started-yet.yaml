id: job-not-started-yet
title: 'The job has not started yet'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  This output shows job {job} submitted and not yet started. It does not show whether the job only waits its turn or can
  never start.
fix:
  - 'Wait a few minutes, then run `condor-kb why {job}` on its access point, or paste `condor_q -better-analyze {job}`.'
  - >-
    A grid universe job may be queueing at the remote site. A local or scheduler one waits for `START_LOCAL_UNIVERSE` or
    `START_SCHEDULER_UNIVERSE`.
probe_values: [job]
sources:
  - title: 'HTCondor 7491a145f6, troubleshooting.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/users-manual/troubleshooting.rst
