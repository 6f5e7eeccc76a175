id: job-arithmetic-error
title: "The job's program crashed with a floating point exception (signal 8)"
area: exec
kind: cause
actor: submitter
basis: inferred
cause: >-
  The program was killed by SIGFPE; a wrapper script reports this as exit code 136. Despite the name, this is usually an
  integer divided by zero, as floating point errors raise the signal only in a program that asks for that. If it happens
  only in the pool, look for a count that is zero there: an input that is empty or was not read, or an argument that was
  not passed.
fix:
  - >-
    Read the job's `error` file for earlier messages about its input; `condor-kb why {job}` finds and reads it.
  - >-
    Run the same command and input in `condor_submit -i`, under `gdb` if need be, to find the line.
  - >-
    Correct it and resubmit. It worked if the log shows `Normal termination (return value 0)`.
signatures:
  - '(0) Abnormal termination (signal 8)'
  - '(1) Normal termination (return value 136)'
  - 'Job 12.0 terminated: killed by signal 8'
  - 'Job terminated of its own accord at ... with signal 8'
  - 'Job 12.0 terminated: exited with status 136'
  - 'Job terminated of its own accord at ... with exit-code 136'
stderr_signatures:
  - './job.sh: line 4: 4711 Floating point exception'
  - 'Floating point exception (core dumped)'
  - '*** Break *** floating point exception'
explains:
  - job-killed-by-signal
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of bash 5 and dash 0.5'
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'ROOT as kept in cppyy, TUnixSystem.cxx'
    url: https://github.com/wlav/cppyy-backend/blob/a6e112cf83/cling/src/core/unix/src/TUnixSystem.cxx
