id: ce-trace-failed
title: 'condor_ce_trace could not get a test job through the CE'
area: grid
kind: cause
actor: either
basis: inferred
general: true
cause: >-
  The test stopped at the step that the message names. If it could not contact the CE or its collector, the CE is not
  running, port 9619 is blocked, or the host name is wrong. "Authorization check exited" and "access failed" are a ping
  that failed in another way, usually in authentication or authorization. The messages about credentials mean that your
  token or proxy is missing or is not mapped to an account there. A held test job did reach the CE, and its hold reason
  says what went wrong.
fix:
  - 'Run `condor_ce_trace -d` against the same CE, and read the first error.'
  - >-
    Check that the CE answers: `condor_status -schedd -pool <CE host>:9619`. Check that you hold a valid token
    (`BEARER_TOKEN_FILE`) or proxy.
  - >-
    Ask the CE's admin for the lines of `/var/log/condor-ce/SchedLog` at that time, or for a held job's reason. It
    worked if the trace prints "Job was successful", or with `-d` the job's environment.
signatures:
  - 'Failed to ping ce.example.org; authorization check exited with code ...'
  - 'ensure that the CE you''re trying to contact is functional'
  - 'Could not contact CE collector at'
  - 'Please contact the CE''s system administrator to ensure that your user is mapped properly'
  - 'Could not read a bearer token or an X.509 proxy for job submission'
  - 'Remote job, 12.0, was held'
  - 'ERROR: WRITE access failed for scheduler daemon at'
  - 'ERROR: READ access failed for collector daemon at'
sources:
  - title: 'HTCondor-CE, condor_ce_trace'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/src/condor_ce_trace
  - title: 'HTCondor-CE documentation, remote-troubleshooting.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/remote-troubleshooting.md
  - title: 'HTCondor-CE v4.1.0, condor_ce_trace'
    url: https://github.com/htcondor/htcondor-ce/blob/v4.1.0/src/condor_ce_trace
