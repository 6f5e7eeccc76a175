id: release-limit-reached
title: 'The job has been held too often to be released again'
area: hold
kind: cause
actor: submitter
basis: inferred
cause: >-
  The site's `SYSTEM_MAX_RELEASES` limits how often one job may be released, and this job has reached it. The message
  calls the setting `SYSTEM_PERIODIC_RELEASES`. Holds by `condor_hold` count too.
fix:
  - >-
    Read `condor_q {job} -af NumHolds HoldReason`, and look up that reason.
  - >-
    Mend any fault. Then run `condor_rm {job}` and resubmit, or ask the admin, who is exempt, to release it.
  - >-
    It worked if the job is not held.
signatures:
  - 'Job 12.0 cannot be released again, has reached SYSTEM_PERIODIC_RELEASES limit'
explains:
  - job-held
sources:
  - title: 'HTCondor v25.13.2, dc_schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_client/dc_schedd.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, schedd.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/configuration/schedd.rst
