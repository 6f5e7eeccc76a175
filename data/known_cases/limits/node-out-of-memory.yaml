id: node-out-of-memory
title: 'The job was killed for memory while it seemed within its request'
area: limits
kind: cause
actor: admin
basis: inferred
cause: >-
  The kernel killed the job although its last measured use was under 90% of its limit, so HTCondor takes it that the
  machine as a whole was short of memory. Either the node has less free than its slots promise, or the job reached its
  own limit between two samples. The job goes back to idle. Recent releases report this only if
  `STARTER_ALWAYS_HOLD_ON_OOM` is false.
fix:
  - >-
    On {host}, read `dmesg -T | grep -i oom` to see whether the machine or only the job's cgroup ran out.
  - >-
    If the machine, see what else holds memory, leave room for it with `RESERVED_MEMORY` (MB), and keep `MEMORY` within
    the real amount. Then run `condor_restart -peaceful -startd` on the node, which lets its running jobs finish first.
  - >-
    If the cgroup, or one job is killed on many nodes, have its owner raise `request_memory`.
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
