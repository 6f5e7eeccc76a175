id: daemon-crashed
title: An HTCondor daemon crashed
area: daemons
kind: cause
actor: admin
basis: inferred
general: true
cause: >-
  A daemon, or a helper such as preen or a GAHP server, died on a signal or exception, typically a segmentation fault
  (11) or an abort (6). That is usually a bug in HTCondor or a library that it loads, or a mix of versions after an
  upgrade; an illegal instruction (4) can mean a CPU too old for this build. The master restarts its own daemons, and a
  job whose shadow or starter crashed is run again. A dump after `WalkJobQueue called recursively` is only a warning:
  the schedd runs on.
fix:
  - >-
    Read that daemon's log just before the crash. A fatal `ERROR "..." at line` there is the real cause; otherwise the
    last lines may show which job or request set it off.
  - >-
    Signal 6 may mean that the daemon had stalled and was killed: look for `appears hung` in the parent's log, or for
    the master a watchdog timeout in `journalctl -u condor`.
  - >-
    Check that all HTCondor packages are of one version and built for this system and CPU, and upgrade to the latest
    release of your series.
  - >-
    If it recurs, send the whole dump, any core file from `condor_config_val LOG`, and `condor_version` to the
    htcondor-users list.
  - >-
    It worked if the log that showed the crash shows no new one.
signatures:
  - 'Stack dump for process 4410 at timestamp 1700000000 (12 frames)'
  - 'Caught signal ...: si_code=1, si_pid=0, si_uid=0, si_addr='
  - '(pid 4410) died due to signal 11'
  - '(pid 4410) died due to signal 6'
  - '(pid 4410) died due to signal 7'
  - 'died due to signal 11 (Segmentation fault)'
  - 'died due to exception -1073741819'
  - 'Exception code: C0000005 ACCESS_VIOLATION'
  - '(pid 4410) died due to signal 4 (Illegal instruction)'
  - '(pid 4410) died due to signal 8 (Floating point exception)'
relayed_signatures:
  - 'Intercepting an unhandled exception'
explains:
  - daemon-exited
  - shadow-exception
sources:
  - title: 'HTCondor v25.13.2, dprintf.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dprintf.cpp
  - title: 'HTCondor v25.13.2, daemon_core_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core_main.cpp
  - title: 'HTCondor v25.13.2, masterDaemon.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_master.V6/masterDaemon.cpp
  - title: 'HTCondor v25.13.2, exception_handling.WINDOWS.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/exception_handling.WINDOWS.cpp
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
