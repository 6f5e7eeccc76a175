id: procd-registration-failed
title: A job or daemon was not started because it could not be registered with the ProcD
area: procd
kind: symptom
actor: admin
basis: inferred
cause: >-
  Every new process must be registered for tracking, and this one was not, so it was not started. On an execute machine
  the job returns to idle; in a MasterLog the process is a daemon, and in a SchedLog a job that runs on the access
  point, such as DAGMan. The fault lies with the machine that logged it, not the job. Usually the condor_procd has died
  or its pipe directory (that of PROCD_ADDRESS) is gone; on Linux, a cgroup that cannot be used gives the same message.
fix:
  - >-
    On that machine, read the log that has the message (for a shadow exception, the execute machine's StartLog and the
    slot's StarterLog) just before this time for `mkfifo`, `ProcD` or `cgroup` errors, then the ProcLog.
  - >-
    Mend what they name. A ProcD that died is restarted by default. If the message comes back, restart HTCondor on
    that machine, which evicts the running jobs that execute there.
  - >-
    The job needs no change. It worked if the job or daemon starts there and the message does not come back.
signatures:
  - 'Create_Process failed to register the job with the ProcD'
  - 'child failed because it failed to register itself with the ProcD'
  - 'child failed becuase it failed to register itself with the ProcD'
  - 'Create_Process: error registering family for pid 5120'
explains:
  - starter-spawn-failed
  - starter-exited
  - shadow-exception
  - create-process-failed
  - starter-connection-lost
  - job-start-failed
  - daemon-fatal-error
sources:
  - title: 'HTCondor users list: Shadow exception! and Create_Process failed to register the job with the ProcD'
    url: https://www-auth.cs.wisc.edu/lists/htcondor-users/
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor V7_0_1, daemon_core.C'
    url: https://github.com/htcondor/htcondor/blob/V7_0_1/src/condor_daemon_core.V6/daemon_core.C
