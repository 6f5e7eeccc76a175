id: out-of-file-descriptors
title: A daemon has run out of file descriptors
area: daemons
kind: cause
actor: admin
basis: inferred
cause: >-
  The daemon has too many open files and sockets, so it refuses connections or exits. It mostly hits a collector, CCB
  broker, shared port daemon or schedd in a pool that has grown, or one started with a low `ulimit -n`. A count that
  climbs under steady load points to a leak.
fix:
  - >-
    Compare `ls /proc/<pid>/fd | wc -l` with `grep 'open files' /proc/<pid>/limits` for the daemon. The "safety level"
    is 80% of that limit, or `NETWORK_MAX_PENDING_CONNECTS` if that is not 0: then raise or remove it.
  - >-
    Raise its limit with `<DAEMON>_MAX_FILE_DESCRIPTORS`. Plain `MAX_FILE_DESCRIPTORS` does not reach the collector,
    schedd or shared port daemon, which have defaults of their own, and Windows ignores both. Without root, raise
    `ulimit -n` (or the unit's `LimitNOFILE`) before starting.
  - >-
    Restart HTCondor. On an execute node a restart evicts running jobs; those of an access point reconnect if it is back
    within their lease. It worked if the count stays well below the new limit.
signatures:
  - 'PANIC -- OUT OF FILE DESCRIPTORS'
  - 'file descriptor safety level exceeded'
  - 'Create_Process: pipe() failed with errno 24 (Too many open files)'
  - 'Create_Thread: pipe() failed with errno 24 (Too many open files)'
  - 'WriteUserLog::initialize: safe_open_wrapper("/home/ada/run/logs/job.log") failed - errno 24 (Too many open files)'
  - 'Failed to open scitoken file ''/tmp/bt_u1000'': 24 (Too many open files)'
  - 'ERROR: Could not open canonicalization file ''/etc/condor/mapfile'' (Too many open files)'
explains:
  - event-log-unwritable
  - daemon-log-unwritable
  - daemon-exited
  - daemon-fatal-error
  - create-process-failed
  - connection-failed
sources:
  - title: 'HTCondor v25.13.2, dprintf.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dprintf.cpp
  - title: 'HTCondor v25.13.2, write_user_log.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/write_user_log.cpp
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor v25.13.2, condor_auth_ssl.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_ssl.cpp
  - title: 'HTCondor v25.13.2, MapFile.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/MapFile.cpp
