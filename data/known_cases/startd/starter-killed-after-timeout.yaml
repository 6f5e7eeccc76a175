id: starter-killed-after-timeout
title: The startd killed a starter that did not stop its job in time
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  The startd told the starter to kill its job, and the starter was still there after KILLING_TIMEOUT (30 seconds by
  default). Usually the job is stuck in I/O on a hung network file system, the machine is swapping, or a huge scratch
  directory takes long to delete.
fix:
  - >-
    On the execute machine, look for processes in state D with `ps -eo pid,stat,wchan,cmd`, and mend the file system
    that they wait on.
  - >-
    Read the end of the slot's StarterLog. If clean-up is merely slow, raise `KILLING_TIMEOUT` and run
    `condor_reconfig`.
  - 'It worked if the slot leaves Preempting/Killing and later evictions do not log this line.'
signatures:
  - 'starter (pid 7312) is not responding to the request to hardkill its job'
  - 'The startd will now directly hard kill the starter and all its decendents'
explains:
  - starter-crashed
sources:
  - title: 'HTCondor v25.13.2, Starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/Starter.cpp
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
