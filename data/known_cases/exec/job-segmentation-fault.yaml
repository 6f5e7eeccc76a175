id: job-segmentation-fault
title: 'The job''s program crashed with a segmentation fault (signal 11)'
area: exec
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The program touched memory that it does not own and was killed by SIGSEGV; a wrapper script reports this as exit
  code 139. It is a fault in the program, not in HTCondor. If it happens only in the pool, the usual triggers are a
  missing input file that the program does not check for, different library versions on the node, or a stack overflow.
fix:
  - >-
    Read the end of the job's `error` file; `condor-kb why {job}` finds and reads it. Check that every input is in
    `transfer_input_files`.
  - >-
    Run the same command and input in `condor_submit -i`, under `gdb` if need be.
  - >-
    If only some nodes fail, compare their operating systems, or use `container_image`.
  - >-
    Resubmit. It worked if the log shows `Normal termination (return value 0)`.
signatures:
  - '(0) Abnormal termination (signal 11)'
  - '(1) Normal termination (return value 139)'
  - 'Job 12.0 terminated: killed by signal 11'
  - 'Job terminated of its own accord at ... with signal 11'
  - 'Process exited, pid=4711, signal=11'
  - 'Job 12.0 terminated: exited with status 139'
  - 'Job terminated of its own accord at ... with exit-code 139'
  - 'Process exited, pid=4711, status=139'
relayed_signatures:
  - '/var/execute/dir_31/run.sh: line 4: 4711 Segmentation fault'
stderr_signatures:
  - '*** Break *** segmentation violation'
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
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: 'ROOT as kept in cppyy, TUnixSystem.cxx'
    url: https://github.com/wlav/cppyy-backend/blob/a6e112cf83/cling/src/core/unix/src/TUnixSystem.cxx
