id: job-exit-nonzero
title: 'The job ran, and its own program exited with an error status'
area: exec
kind: cause
actor: submitter
basis: reproduced
general: true
cause: >-
  HTCondor started the job and it ended by itself with a non-zero exit code. "Normal termination" means only that no
  signal killed it. The number is chosen by the program or script, so the reason is in the job's own error output and
  not in HTCondor's logs.
details:
  - >-
    Its exit code was {exit_code}.
fix:
  - >-
    Read the files named by `error` and `output` in the submit file; `condor-kb why {job}` finds and reads them. If
    there are none, add `error = job.$(Cluster).$(Process).err` and run it again.
  - >-
    If it works on the access point, look for what the node lacks: input files, software or environment variables.
    `condor_submit -i` with the same submit file gives a shell there.
  - >-
    If the job is DAGMan itself, read the DAG's `.dagman.out` file instead. Under "POST Script terminated", the code is
    that of a DAG node's POST script: run that by hand on the access point.
  - >-
    A StarterLog says "Process exited" of helpers such as a `PreCmd` too, and of a job that was told to stop (after
    "ShutdownGraceful"). If that line is all you have, read how the job ended in its event log.
  - >-
    Correct it and resubmit. It worked if the log shows `return value 0`.
signatures:
  - '(1) Normal termination (return value ...)'
  - 'Job 12.0 terminated: exited with status ...'
  - 'exited normally with status ...'
  - 'Job terminated of its own accord at ... with exit-code ...'
  - 'Process exited, pid=4711, status=...'
explains:
  - dag-node-failed
  - dag-post-script-failed
  - dag-abort-condition-met
sources:
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v24.0.1, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v24.0.1/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, classad_helpers.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/classad_helpers.cpp
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
