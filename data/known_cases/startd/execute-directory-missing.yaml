id: execute-directory-missing
title: The EXECUTE directory is missing or out of reach on the execute machine
area: startd
kind: cause
actor: admin
basis: reproduced
cause: >-
  The startd cannot find the directory in which jobs get their scratch space. EXECUTE (or SLOT<N>_EXECUTE) is unset or
  mistyped, was never created, or lies on a disk that has failed or is not mounted. Older startds exit; recent ones
  keep slots that cannot run jobs.
fix:
  - 'If the path is in `local_univ_execute`, only run `condor_reconfig` on the access point: the schedd recreates it.'
  - >-
    Run `condor_config_val -dump EXECUTE` on that machine and check that its disk is mounted; after an I/O error, read
    `dmesg`. For errno 13, use `namei -l` to find the parent that shuts condor out, and make it searchable.
  - >-
    If missing, create it with `install -d -o condor -g condor -m 755 <that directory>`, or correct the setting. Use a
    local directory for HTCondor alone: the startd empties it.
  - >-
    Restart HTCondor there, which evicts any running jobs. It worked if a job starts on the machine.
signatures:
  - 'stat exec path (/scratch/condor/execute), errno: 2 (No such file or directory)'
  - 'stat() failed on execute path (/scratch/condor/execute), errno: 2 (No such file or directory)'
  - 'Error accessing execute directory /scratch/condor/execute specified in the configuration setting'
  - 'EXECUTE (or ...) is not defined in the configuration'
  - 'Execute directory not specified in config file'
  - 'couldn''t create dir /scratch/condor/execute/dir_7312: No such file or directory'
explains:
  - daemon-fatal-error
  - daemon-exited
  - starter-exited
  - slot-broken
  - slot-types-exceed-machine
  - execute-directory-invalid
sources:
  - title: 'HTCondor v25.13.2, util.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/util.cpp
  - title: 'HTCondor v25.13.2, slot_builder.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/slot_builder.cpp
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor v23.9.6, util.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_startd.V6/util.cpp
