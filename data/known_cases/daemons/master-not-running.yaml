id: master-not-running
title: The condor_master is not running, or the tool cannot find it
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  Commands such as condor_reconfig, condor_on and condor_restart go to the master, and its address was not found or did
  not answer. HTCondor was never started, the master exited at start-up, or the tool reads another configuration than
  the daemons. For a remote machine, the name may not be in the collector. The same words follow when the collector
  cannot be reached.
fix:
  - >-
    On that machine run `pgrep -a condor_master`. If none runs, start it with `systemctl enable --now condor`, or for a
    personal installation with `condor_master`. `condor_on` cannot start a master.
  - >-
    If it exits again, read the end of the MasterLog in `condor_config_val LOG`, or `journalctl -u condor`.
  - >-
    If it is running, check that `condor_config_val -config` lists the files that it was started with, and set
    `CONDOR_CONFIG` if not. For a remote machine, use the name shown by `condor_status -master`.
  - >-
    If "ERROR: can't connect to" a collector comes first, check `-pool` and `COLLECTOR_HOST` instead.
  - >-
    It worked if `condor_who -daemons` on that machine shows the master alive.
signatures:
  - 'Can''t find address for local master'
  - 'Can''t connect to local master'
  - 'Can''t find address for master'
  - |-
    Can't find address for local master
    Perhaps you need to query another pool.
  - |-
    Can't find address for master
    Perhaps you need to query another pool.
sources:
  - title: 'HTCondor v25.13.2, tool.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/tool.cpp
