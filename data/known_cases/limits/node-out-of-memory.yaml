id: node-out-of-memory
title: 'The execute node ran out of memory while the job was within its request'
area: limits
kind: cause
actor: admin
basis: inferred
cause: >-
  The kernel killed the job although its last measured use was under 90% of its limit, so HTCondor takes it that the
  machine as a whole was short of memory. Slots promise more memory than the node has free, something
  outside HTCondor is using it, or the job grew too fast to be measured. The job goes back to idle and runs again.
  Releases that have
  `STARTER_ALWAYS_HOLD_ON_OOM`, which is true by default, report this only when it is false.
fix:
  - >-
    On {host}, read `dmesg -T | grep -i oom` and see what else holds memory.
  - >-
    Set `RESERVED_MEMORY` (MB, 0 by default) to leave room for the system, and make sure that `MEMORY` is not above the
    real amount. Then run `condor_restart -peaceful -startd` on the node, which lets its running jobs finish first.
  - >-
    If one job is killed like this on many nodes, its use may spike between samples; only then raise its request.
  - >-
    It worked if the message stops appearing in that node's starter logs.
signatures:
  - 'Evicting job because system is out of memory, even though the job is below requested memory'
relayed_signatures:
  - 'Worker node is out of memory'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
  - job-killed-by-signal
  - output-file-missing
  - job-killed-by-sigkill
sources:
  - title: 'HTCondor v25.13.2, vanilla_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/vanilla_proc.cpp
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
