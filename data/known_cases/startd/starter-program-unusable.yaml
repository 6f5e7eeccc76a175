id: starter-program-unusable
title: The startd has no working condor_starter program
area: startd
kind: cause
actor: admin
basis: reproduced
cause: >-
  At start-up the startd runs the starter with `-classad` to learn what it can do, and got nothing usable. The program
  is missing, cannot load a library, lies on a stale NFS mount, or belongs to a partly finished upgrade. Without it the
  slots cannot run jobs. On 8.x the message is harmless if it names only the standard universe's condor_starter.std.
fix:
  - 'Run `$(condor_config_val STARTER) -classad` on that machine and read its error.'
  - >-
    Remount a stale file system, reinstall the HTCondor package, or correct `STARTER`, so that all programs are of one
    version.
  - >-
    Run `condor_restart -startd`, which evicts any running jobs. It worked if `condor_status -af Name HasFileTransfer`
    shows true for the machine.
signatures:
  - '"/usr/sbin/condor_starter -classad" did not produce any output, ignoring'
  - 'STARTER not defined in config file!'
  - 'No starter found to run this job! Is something wrong with your Condor installation?'
explains:
  - claim-activation-refused
  - starter-spawn-failed
  - daemon-fatal-error
sources:
  - title: 'HTCondor v25.13.2, Starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/Starter.cpp
  - title: 'HTCondor V8_8_17, Resource.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_startd.V6/Resource.cpp
