id: daemon-out-of-memory
title: A daemon could not allocate memory
area: daemons
kind: cause
actor: admin
basis: inferred
cause: >-
  The daemon asked for memory, got none and exited. A schedd grows with the number of queued jobs and a collector with
  the number of slots and queries. A `ulimit -v` or a 32-bit build caps it well below the machine's memory.
fix:
  - >-
    Compare the size in the message with `free -m` and with `/proc/<pid>/limits` of the condor_master, whose limits its
    daemons inherit.
  - >-
    Add memory or lift the limit. For a schedd, keep the queue smaller with a lower `MAX_JOBS_PER_OWNER` (100000 by
    default) and with `max_idle` in submit files. Upgrade if it grows under steady load.
  - >-
    It worked if the daemon stays up at full load.
signatures:
  - 'Out of memory! ... ago: vsize=4100000 KB, rss=3900000 KB'
explains:
  - daemon-fatal-error
  - daemon-exited
  - daemon-crashed
sources:
  - title: 'HTCondor V8_8_17, daemon_core_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_core.V6/daemon_core_main.cpp
  - title: 'HTCondor v23.9.6, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_schedd.V6/qmgmt.cpp
