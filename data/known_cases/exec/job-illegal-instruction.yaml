id: job-illegal-instruction
title: 'The program uses CPU instructions that this node lacks (signal 4)'
area: exec
kind: cause
actor: submitter
basis: documented
cause: >-
  The job died of an illegal instruction (SIGILL; exit code 132 from a wrapper script). The program or one of its
  libraries was compiled for a newer processor than the node has, typically with `-march=native`, AVX2 or AVX-512. That
  is why it fails on some machines only. A program that stops itself with a trap instruction, such as `__builtin_trap()`
  on x86, dies of the same signal.
fix:
  - >-
    Ask for newer processors: `requirements = (Microarch >= "x86_64-v3")` for AVX2 (`has_avx2` on older pools), or
    `"x86_64-v4"` for AVX-512. `condor_status -af Microarch` shows what there is.
  - >-
    Or rebuild for a generic processor, without `-march=native`.
  - >-
    If it also fails on the machine that it was built on, look for a bug in the program with a debugger.
  - >-
    Resubmit. It worked if the log shows `Normal termination (return value 0)`.
signatures:
  - '(0) Abnormal termination (signal 4)'
  - '(1) Normal termination (return value 132)'
  - 'Job 12.0 terminated: killed by signal 4'
  - 'Job terminated of its own accord at ... with signal 4'
  - 'Process exited, pid=4711, signal=4'
  - 'Job 12.0 terminated: exited with status 132'
  - 'Job terminated of its own accord at ... with exit-code 132'
  - 'Process exited, pid=4711, status=132'
relayed_signatures:
  - '/var/execute/dir_31/run.sh: line 4: 4711 Illegal instruction'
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
  - title: 'CHTC, htc-known-issues.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-known-issues.md
  - title: 'HTCondor v25.13.2, machine-classad-attributes.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/classad-attributes/machine-classad-attributes.rst
