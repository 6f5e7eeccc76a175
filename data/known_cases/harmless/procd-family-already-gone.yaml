id: procd-family-already-gone
title: 'A daemon unregistered a process family that was already gone'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  After a job or another child exits, the daemon that started it asks the ProcD to forget its processes, and the ProcD no
  longer knows them. "error unregistering pid" can also follow a "ProcD communication error", which is a real fault.
fix:
  - 'Do nothing. In a StarterLog, "Process exited" nearby gives the job''s real status.'
  - 'If "ProcD communication error" comes just before, read the ProcLog for why the ProcD stopped answering.'
signatures:
  - 'Result of "unregister_family" operation from ProcD: ERROR: No family with the given PID is registered'
  - 'error unregistering pid 4711 with the procd'
sources:
  - title: 'HTCondor 7491a145f6, proc_family_proxy.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/proc_family_proxy.cpp
  - title: 'HTCondor v25.13.2, proc_family_io.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/proc_family_io.cpp
  - title: 'HTCondor v25.13.2, proc_family_client.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/proc_family_client.cpp
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
