id: analysed-job-is-running
title: 'The analysed job is already running'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  `condor_q -better-analyze` explains why a job waits. This one has been matched and has started, so the counts only say
  where else it could run. The analysis says "running" also of a job that is suspended or is sending back its output.
fix:
  - >-
    Nothing needs mending, unless `condor_q -nobatch {job}` shows it suspended (`S`) for long. Follow the job with
    `condor_tail {job}` or in its event log.
signatures:
  - |-
    12.0:  Job is running.
    The Requirements expression for
  - |-
    12.0:  Job is running.
    Run analysis summary
  - |-
    12.0:  Job is running.
    Last successful match:
sources:
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
