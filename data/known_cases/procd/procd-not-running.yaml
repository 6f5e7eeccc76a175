id: procd-not-running
title: No ProcD is listening on the pipe that the daemon tried to open
area: procd
kind: cause
actor: admin
basis: reproduced
cause: >-
  The ProcD's named pipe is gone, or nothing reads it. Either the condor_procd is not running, a cleaner deleted the
  pipe files, or two HTCondor instances share one PROCD_ADDRESS and one removed the other's pipes. Until it is back, the
  daemon cannot start jobs. By default HTCondor restarts a ProcD that has died (`RESTART_PROCD_ON_ERROR`).
fix:
  - >-
    If condor_procd runs and the message has stopped, nothing more is needed. Otherwise read the end of the ProcLog
    (`condor_config_val PROCD_LOG`) for why it exited.
  - >-
    Give each HTCondor instance on the machine its own `PROCD_ADDRESS`, on Linux in a directory that nothing cleans. By
    default it lies in the directory that `condor_config_val RUN` prints.
  - >-
    Restart HTCondor on that machine. On an execute node a restart evicts running jobs; those of an access point
    reconnect if it is back within their lease. It worked if the message stops and jobs start.
signatures:
  - 'error opening watchdog pipe /var/run/condor/procd_pipe.watchdog: No such file or directory (2)'
  - 'error opening /var/run/condor/procd_pipe: No such device or address (6)'
  - 'error opening ... procd_pipe: No such file or directory (2)'
  - 'Could not open pipe handle ''...''. error 2 : The system cannot find the file specified.'
explains:
  - procd-communication-failed
  - procd-registration-failed
sources:
  - title: 'HTCondor v25.13.2, local_client.WINDOWS.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/local_client.WINDOWS.cpp
  - title: 'HTCondor v25.13.2, procd.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/configuration/procd.rst
  - title: 'HTCondor v25.13.2, named_pipe_watchdog.unix.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/named_pipe_watchdog.unix.cpp
  - title: 'HTCondor v25.13.2, named_pipe_writer.unix.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/named_pipe_writer.unix.cpp
