id: shadow-normal-exit
title: 'Shadow exit status 100 or 115 means that the job finished'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  The shadow reports to the schedd through its exit status. 100 means that the job ended, well or badly, and 115 that
  the claim is closing too. Neither is the job's own exit code.
fix:
  - >-
    To see how the job ended, run `condor_history {job} -af ExitCode ExitSignal` or read "Job terminated" in its event
    log.
signatures:
  - '(condor_SHADOW) pid 4711 EXITING WITH STATUS 100'
  - '(condor_SHADOW) pid 4711 EXITING WITH STATUS 115'
  - '(condor_SHADOW) EXITING WITH STATUS 100'
  - 'Shadow pid 4711 for job 12.0 exited with status 100'
  - 'Shadow pid 4711 for job 12.0 exited with status 115'
sources:
  - title: 'HTCondor v25.13.2, exit.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/exit.h
  - title: 'HTCondor v25.13.2, daemon_core_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core_main.cpp
  - title: 'HTCondor V6_8_4, daemon_core_main.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_daemon_core.V6/daemon_core_main.C
  - title: 'HTCondor V7_4_2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_schedd.V6/schedd.cpp
