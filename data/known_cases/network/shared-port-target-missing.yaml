id: shared-port-target-missing
title: The shared port daemon cannot find the daemon that a client asked for
area: network
kind: symptom
actor: admin
basis: inferred
cause: >-
  A client asked for a daemon by its `sock=` name, and nothing listens under that name. The daemon has exited or
  restarted and the client has its old address, or it never ran here, as when nodes take a machine without a collector
  for the central manager. "Server was busy" is printed for a refused connection too. A few such lines around a restart
  or a job's end are normal.
fix:
  - >-
    Look for the named daemon's exit in this machine's MasterLog (StartLog for a starter, SchedLog for a shadow).
  - >-
    If the name is `collector`, check `DAEMON_LIST` here and `COLLECTOR_HOST` on the client.
  - >-
    If the daemon runs under a new `sock=` name, the client after `as requested by` has an old address: have it look the
    daemon up again. It worked if the lines stop.
signatures:
  - 'SharedPortServer: failed to connect to ... as requested by ... Connection refused (111)'
  - 'SharedPortServer: failed to connect to ... as requested by ... No such file or directory'
  - 'primary (...): Connection refused (111); alt (...): No such file or directory (2)'
  - 'SharedPortClient: Failed to open named pipe id ... for sending socket: 2 The system cannot find the file specified'
explains:
  - daemon-not-answering
  - connection-lost
sources:
  - title: HTCondor v25.13.2, shared_port_client.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/shared_port_client.cpp
  - title: HTCondor V8_8_17, shared_port_client.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/shared_port_client.cpp
