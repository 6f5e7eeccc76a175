id: workflow-queue-query-failed
title: 'A workflow tool could not ask HTCondor about its jobs'
area: workflows
kind: symptom
actor: submitter
basis: inferred
cause: >-
  Usually the schedd is busy, restarting or unreachable, or your credential ran out. Toil says the same of a wrong
  collector. Queued jobs go on, and law polls again a few times.
fix:
  - >-
    Run `condor_q`, or `condor_history -limit 1` for a history query, in the same shell to see the real error, and renew
    your ticket or token if it has expired. For Toil, check `TOIL_HTCONDOR_COLLECTOR`.
  - >-
    If the tool has stopped, start it again (`--restart` for Toil). It worked if it reports the jobs' states.
signatures:
  - 'queue query of htcondor job(s) ''...'' failed with code'
  - 'history query of htcondor job(s) ''...'' failed with code'
  - 'Could not connect to HTCondor Schedd'
  - 'Could not connect to HTCondor Collector at'
sources:
  - title: 'law, job.py'
    url: https://github.com/riga/law/blob/fd20b51052/law/contrib/htcondor/job.py
  - title: 'Toil, htcondor.py'
    url: https://github.com/DataBiosphere/toil/blob/8593a3e155/src/toil/batchSystems/htcondor.py
