id: daemon-exited
title: A daemon exited and the master is restarting it
area: daemons
kind: symptom
actor: admin
basis: inferred
cause: >-
  The condor_master saw one of its daemons exit and will restart it, waiting longer each time, up to an hour. The
  MasterLog seldom holds the reason. Status 4 means a fatal ERROR, normally written to the daemon's own log; status 1 is
  often a configuration error or a port in use, and 127 a shared library that cannot be loaded. After `exited with
  status 0`, the restart is normally one that was asked for.
fix:
  - >-
    After `Cannot execute`, `Create_Process failed` or `failed to parse`, the daemon never ran: the reason is in the
    MasterLog, on or just above that line.
  - >-
    Otherwise, on the same machine, read the end of that daemon's log (SchedLog, StartLog, CollectorLog and so on, in
    `condor_config_val LOG`) for the last `ERROR`.
  - >-
    If that log has nothing new, check that the condor account can write it. Then run the daemon by hand with `-f -t`
    (CREDMON_OAUTH without them) to see its error on the terminal.
  - >-
    Mend it, then run `condor_on`, which starts the daemons that are down and leaves running jobs alone. It worked if
    `condor_who -daemons` shows the daemon alive.
signatures:
  - 'The SCHEDD (pid 4410) exited with status 4'
  - 'The STARTD (pid 4410) exited with status 4'
  - 'The COLLECTOR (pid 4410) exited with status 4'
  - 'The NEGOTIATOR (pid 4410) exited with status 4'
  - 'The SHARED_PORT (pid 4410) exited with status 4'
  - 'The JOB_ROUTER (pid 4410) exited with status 4'
  - 'The SCHEDD (pid 4410) exited with status 1'
  - 'The STARTD (pid 4410) exited with status 1'
  - 'The COLLECTOR (pid 4410) exited with status 1'
  - 'The NEGOTIATOR (pid 4410) exited with status 1'
  - 'restarting /usr/sbin/condor_schedd in 10 seconds'
  - 'Create_Process failed trying to start /usr/sbin/condor_schedd'
  - 'Sending obituary for'
  - 'The SHARED_PORT (pid 4410) exited with status 1'
  - 'The JOB_ROUTER (pid 4410) exited with status 1'
  - 'The CREDD (pid 4410) exited with status 4'
  - 'The CREDD (pid 4410) exited with status 1'
  - 'The CREDMON_OAUTH (pid 4410) exited with status 1'
  - 'The KBDD (pid 4410) exited with status 1'
  - 'The SCHEDD (pid 4410) exited with status 127'
  - 'The STARTD (pid 4410) exited with status 127'
  - 'The COLLECTOR (pid 4410) exited with status 127'
sources:
  - title: 'HTCondor v25.13.2, masterDaemon.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_master.V6/masterDaemon.cpp
  - title: 'HTCondor v25.13.2, daemoncore-daemon-exit-codes.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/daemoncore-daemon-exit-codes.rst
