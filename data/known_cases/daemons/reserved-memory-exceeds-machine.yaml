id: reserved-memory-exceeds-machine
title: The startd finds no memory to offer, and exits
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  The startd offers the machine's memory, or `MEMORY` if that is set, less `RESERVED_MEMORY`, and nothing was left.
  Usually `RESERVED_MEMORY` was written in KB or bytes, or copied from a larger machine; both settings are in MB.
  Rarely, the memory could not be detected.
fix:
  - >-
    Compare `condor_config_val -v DETECTED_MEMORY MEMORY RESERVED_MEMORY` with `free -m`.
  - >-
    Set `RESERVED_MEMORY` to the MB that the system needs for itself, or delete it (the default is 0). If the detected
    figure is wrong, set `MEMORY`.
  - >-
    Run `condor_on -startd`. It worked if `condor_status` shows the machine with the memory that you meant.
signatures:
  - 'Can''t compute physical memory.'
  - 'Error: computed MEMORY <= 0. detected_memory=8192, RESERVED_MEMORY=9000'
  - 'Error computing physical memory with calc_phys_mem()'
explains:
  - daemon-fatal-error
  - daemon-exited
sources:
  - title: 'HTCondor v25.13.2, ResAttributes.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/ResAttributes.cpp
  - title: 'HTCondor V8_8_13, ResAttributes.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_13/src/condor_startd.V6/ResAttributes.cpp
