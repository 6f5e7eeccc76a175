id: job-killed-by-sigkill
title: 'The job was killed with signal 9, most often for running out of memory'
area: exec
kind: cause
actor: either
basis: inferred
cause: >-
  Something sent the program SIGKILL; a wrapper script or container reports this as exit code 137. The usual sender is
  the kernel's out-of-memory killer, because the job passed its memory limit or the whole node ran short. It can also
  be an administrator, or the batch system under a glidein. The message does not say which.
details:
  - >-
    It requested {request_memory} MB, and was last measured at {memory_usage} MB.
fix:
  - >-
    Compare its memory use with its request; `condor-kb why {job}` fetches both. Usage is sampled, so a sudden peak can
    be missed.
  - >-
    If usage is near the request, set `request_memory = {more_memory}` (MB) and resubmit.
  - >-
    If it is far below, ask the admin to look for an out-of-memory kill in the node's kernel log and to read its
    StarterLog.
  - >-
    It worked if the next run ends with `Normal termination (return value 0)`.
signatures:
  - '(0) Abnormal termination (signal 9)'
  - '(1) Normal termination (return value 137)'
  - 'Job 12.0 terminated: killed by signal 9'
  - 'Job 12.0 terminated: exited with status 137'
  - 'Job terminated of its own accord at ... with signal 9'
  - 'Job terminated of its own accord at ... with exit-code 137'
explains:
  - job-killed-by-signal
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v24.0.1, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v24.0.1/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
