id: daemon-killed
title: A daemon was killed with signal 9
area: daemons
kind: cause
actor: admin
basis: inferred
cause: >-
  Something sent the daemon SIGKILL, so its own log ends without an error. The likeliest sender is the kernel's
  out-of-memory killer, or a memory limit on the service or container. It may also have been a person, a script, or the
  master when a shutdown took too long.
fix:
  - >-
    If the MasterLog says `Sent SIGKILL` just before, the master did it, and the daemon's log shows what held up its
    shutdown. Otherwise look in `journalctl -k` on that machine (for a container, its host) for an out-of-memory kill at
    that time.
  - >-
    If there is one, add memory or raise the limit. On an access point lower `MAX_JOBS_RUNNING`, which evicts any
    running jobs in excess of it; on an execute machine set `RESERVED_MEMORY` (MB), which the startd reads when it
    starts.
  - >-
    The master starts its own daemons again by itself. It worked if the log with this line reports no more deaths.
signatures:
  - '(pid 4410) died due to signal 9'
explains:
  - daemon-exited
sources:
  - title: 'HTCondor v25.13.2, masterDaemon.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_master.V6/masterDaemon.cpp
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
