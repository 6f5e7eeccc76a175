id: procd-died
title: The condor_procd died or stopped answering
area: procd
kind: cause
actor: admin
basis: reproduced
cause: >-
  The ProcD, which tracks the processes of every daemon and job, exited or cannot be reached. It was killed, crashed,
  went down with the master, or cannot use its pipe files. The master tries to restart it (`ProcD has failed` means that
  `RESTART_PROCD_ON_ERROR` is off), and daemons that cannot reach the new one exit. The status is a raw wait status: 9
  means killed, 11 or 139 a segmentation fault, 256 exit code 1.
fix:
  - >-
    Read the end of the ProcLog (`condor_config_val PROCD_LOG`) on that machine, and look in `journalctl -k` for a kill
    at the same time.
  - >-
    Check that the directory of `condor_config_val PROCD_ADDRESS` exists, is writable and is not full, and that nothing
    cleans it.
  - >-
    Restart HTCondor (`systemctl restart condor`) only if no new ProcD runs or jobs still fail to start. On an execute
    node a restart evicts running jobs; those of an access point reconnect if it is back within their lease. Upgrade if
    the ProcD crashes again.
  - >-
    It worked if `pgrep -a condor_procd` shows the same pid over time and jobs start.
signatures:
  - 'procd (pid = 2210) exited unexpectedly with status ...'
  - 'attempting to restart the Procd'
  - 'unable to restart the ProcD after several tries'
  - 'ERROR "ProcD has failed"'
  - 'error writing to named pipe: watchdog pipe has closed'
  - 'error reading from named pipe: watchdog pipe has closed'
explains:
  - procd-communication-failed
  - procd-registration-failed
  - procd-not-running
  - daemon-fatal-error
  - procd-forgot-job
sources:
  - title: 'HTCondor v25.13.2, proc_family_proxy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/proc_family_proxy.cpp
  - title: 'HTCondor v25.13.2, named_pipe_writer.unix.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/named_pipe_writer.unix.cpp
  - title: 'HTCondor v25.13.2, named_pipe_reader.unix.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/named_pipe_reader.unix.cpp
