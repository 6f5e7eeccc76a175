id: job-killed-by-signal
title: 'The job''s program was killed by a signal'
area: exec
kind: cause
actor: submitter
basis: reproduced
general: true
cause: >-
  The job started and then died on a signal instead of exiting. Signals 4, 6, 7, 8 and 11 are crashes of the program,
  and 13 is a write to a closed pipe or connection. Signals 1, 2, 9 and 15 are usually sent from outside, by a person,
  the kernel or a batch system under a glidein; in the java universe, 15 also stands for an uncaught exception. Signals
  24 and 25 mean that a CPU time or file size limit was reached.
details:
  - >-
    It died on signal {signal}.
fix:
  - >-
    Run `kill -l {signal}` on the same operating system for its name. Read the end of the job's `error` file; `condor-kb
    why {job}` finds and reads it.
  - >-
    For signal 24 or 25, look for a `ulimit` in the job's scripts, or ask the admin about the node's limits.
  - >-
    For a signal from outside, ask the admin to read the slot's StarterLog and the system log on the execute machine. Do
    so for signal 7 too: a file system that fails or fills up under the program also causes it.
  - >-
    Under "POST Script terminated", the signal ended a DAG node's POST script: run that by hand on the access point.
  - >-
    Resubmit after the repair. It worked if the log shows `Normal termination (return value 0)`.
signatures:
  - '(0) Abnormal termination (signal ...)'
  - 'Job 12.0 terminated: killed by signal ...'
  - 'Job terminated of its own accord at ... with signal ...'
explains:
  - dag-node-failed
  - job-stderr-empty
sources:
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v24.0.1, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v24.0.1/src/condor_utils/condor_event.cpp
  - title: 'HTCondor 7491a145f6, java_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_starter.V6.1/java_proc.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
