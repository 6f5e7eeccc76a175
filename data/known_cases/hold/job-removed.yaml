id: job-removed
title: The job was removed from the queue
area: hold
kind: symptom
actor: submitter
basis: inferred
cause: >-
  The job was removed from the queue. A person, DAGMan, a workflow tool or a policy expression may
  have done it: older releases write "aborted by the user" in every case.
fix:
  - >-
    If no reason is shown, run `condor-kb why {job}` on the access point, or `condor_history {job} -limit 1 -af
    RemoveReason LastHoldReason`.
  - >-
    Unless the job had already finished, mend the cause and resubmit; a removed job cannot be released.
signatures:
  - 'Job was aborted.'
  - 'Job was aborted by the user.'
  - 'Shadow pid 4242 for job 12.0 exited with status 113'
  - '(condor_SHADOW) pid 4242 EXITING WITH STATUS 113'
  - 'Job 12.0 is being removed'
  - 'Job removed by condor for unknown reasons.'
  - 'Job is killed by condor_rm or SYSTEM_PERIODIC_REMOVE'
explains:
  - shadow-connection-lost
sources:
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor V8_8_17, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, exit.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/exit.h
  - title: 'HTCondor v25.13.2, daemon_core_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core_main.cpp
  - title: 'WMCore, WMExceptions.py'
    url: https://github.com/dmwm/WMCore/blob/16a70a1e17/src/python/WMCore/WMExceptions.py
