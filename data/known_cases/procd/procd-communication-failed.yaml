id: procd-communication-failed
title: A daemon could not talk to the ProcD
area: procd
kind: symptom
actor: admin
basis: inferred
cause: >-
  The daemon's request to the condor_procd, which tracks processes, got no answer. This line does not say why. Usually
  the ProcD has died, or the directory with its named pipes (that of PROCD_ADDRESS, by default RUN) was deleted or is
  not writable. By default HTCondor restarts a ProcD that has died (`RESTART_PROCD_ON_ERROR`).
fix:
  - >-
    Read the lines just before this one for a `mkfifo` or `error opening` message, then the ProcLog and MasterLog on the
    same machine.
  - >-
    Check that condor_procd runs and, except on Windows, that the file named by `condor_config_val PROCD_ADDRESS`
    exists.
  - >-
    If the message keeps coming, mend what you find and restart HTCondor there. On an execute node a restart evicts
    running jobs; those of an access point reconnect if it is back within their lease. It worked if the message stops
    and jobs start.
signatures:
  - 'ProcD communication error'
  - 'ProcFamilyClient: failed to start connection with ProcD'
  - 'ProcFamilyClient: failed to read response from ProcD'
  - 'LocalClient: error initializing NamedPipeReader'
  - 'LocalClient: error sending message to server'
  - 'failed to initialize named pipe at'
  - 'error initializing ProcFamilyClient'
  - 'waiting a second to allow the ProcD to be restarted'
  - 'ProcFamilyClient: error initializing LocalClient'
explains:
  - procd-registration-failed
sources:
  - title: 'HTCondor v25.13.2, proc_family_proxy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/proc_family_proxy.cpp
  - title: 'HTCondor v25.13.2, proc_family_client.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/proc_family_client.cpp
  - title: 'HTCondor v25.13.2, local_client.UNIX.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/local_client.UNIX.cpp
  - title: 'HTCondor v25.13.2, named_pipe_reader.unix.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/named_pipe_reader.unix.cpp
