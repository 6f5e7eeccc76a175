id: daemon-program-missing
title: The master cannot run the program of one of its daemons
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  A daemon in DAEMON_LIST, or the master itself when it starts anew, has a program that is not defined, does not exist
  or is not executable. The name is misspelt, its package is not installed, the daemon was dropped in an upgrade, or
  RELEASE_DIR or SBIN points at the wrong place.
fix:
  - >-
    Run `condor_config_val -v DAEMON_LIST`, then `condor_config_val <daemon>` for the daemon in the message, and check
    that file with `ls -l`.
  - >-
    Correct or remove the name, install the missing package, or define the path, as in `<DAEMON> = <path of its
    program>`.
  - >-
    Run `condor_reconfig` and `condor_on`. They leave running jobs alone, unless the master's own program has changed:
    it then restarts every daemon, which evicts the jobs on an execute node. Restart HTCondor if the master has exited
    or cannot execute itself. It worked if `condor_who -daemons` lists every daemon as alive.
signatures:
  - 'is in the DAEMON_LIST parameter, but there is no executable path for it defined'
  - 'from your DAEMON_LIST is not defined the config files'
  - 'Must have the path to ... defined'
  - '/usr/sbin/condor_schedd: Cannot execute (errno=2, No such file or directory)'
  - '/usr/sbin/condor_schedd: Cannot execute (errno=13, Permission denied)'
  - |-
    /opt/site/bin/healthd: Cannot execute (errno=2, No such file or directory)
    restarting /opt/site/bin/healthd in
  - |-
    /opt/site/bin/healthd: Cannot execute (errno=13, Permission denied)
    restarting /opt/site/bin/healthd in
  - 'Cannot execute condor_master (errno=2), will try again in 10 seconds'
  - 'Cannot execute condor_master (errno=13)'
explains:
  - daemon-exited
  - daemon-fatal-error
  - create-process-failed
sources:
  - title: 'HTCondor v25.13.2, masterDaemon.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_master.V6/masterDaemon.cpp
  - title: 'HTCondor V7_4_2, masterDaemon.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_master.V6/masterDaemon.cpp
