id: job-aborted-itself
title: 'The job''s program aborted itself (signal 6)'
area: exec
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The program called abort (SIGABRT); a wrapper script reports this as exit code 134. That follows a failed assertion,
  an uncaught C++ exception, a failed memory allocation or a corrupted heap. Nobody removed the job, and the program
  nearly always prints its reason first.
fix:
  - >-
    Read the end of the job's `error` file; `condor-kb why {job}` finds and reads it.
  - >-
    If it says that memory ran out, raise `request_memory`. Otherwise mend the program or its input; `condor_submit -i`
    with the same submit file gives a shell on a node in which to debug it.
  - >-
    Under "POST Script terminated", it was a DAG node's POST script that aborted: run that by hand on the access point.
  - >-
    Resubmit. It worked if the log shows `Normal termination (return value 0)`.
signatures:
  - '(0) Abnormal termination (signal 6)'
  - '(1) Normal termination (return value 134)'
  - 'Job 12.0 terminated: killed by signal 6'
  - 'Job terminated of its own accord at ... with signal 6'
  - 'Process exited, pid=4711, signal=6'
  - 'Job 12.0 terminated: exited with status 134'
  - 'Job terminated of its own accord at ... with exit-code 134'
  - 'Process exited, pid=4711, status=134'
relayed_signatures:
  - '/var/execute/dir_31/run.sh: line 4: 4711 Aborted (core dumped)'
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
  - title: 'Bash, whose messages were read from the program'
    url: https://www.gnu.org/software/bash/
