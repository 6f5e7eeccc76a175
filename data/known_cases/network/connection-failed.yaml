id: connection-failed
title: A connection to another HTCondor daemon could not be opened
area: network
kind: symptom
actor: either
basis: inferred
cause: >-
  The connection was refused or failed, and these lines do not say which daemon was meant. "Connection refused" means
  that nothing listens at that address and port: the daemon is not running, has just exited or restarted, or a firewall
  rejects the port. Port 9618 is the collector, or any daemon behind the shared port; `sock=` in the address names it.
  `SECMAN:2004` also follows a failed authentication or a denial, which the rest of the error then names.
fix:
  - >-
    On the machine at {ip}, check `systemctl status condor`, and read the MasterLog and that daemon's log for the same time.
  - >-
    From the failing side, test the port with `nc -vz {ip} {port}`. If the daemon runs, ask the admin to check the firewall and
    that the address is still right.
  - >-
    It worked if the port answers and the message stops.
signatures:
  - 'attempt to connect to <192.0.2.7:9618> failed: Connection refused (connect errno = 111)'
  - 'attempt to connect to <192.0.2.7:9618> failed: connect errno = ... connection refused'
  - 'attempt to connect to <192.0.2.7:9618> failed'
  - 'CEDAR:6001:Failed to connect to <192.0.2.7:9618>'
  - 'SECMAN:2003:TCP connection to <192.0.2.7:9618> failed'
  - 'SECMAN:2003:TCP auth connection to <192.0.2.7:9618> failed'
  - 'SECMAN:2004:Failed to create security session to <192.0.2.7:9618> with TCP'
  - 'SECMAN:2004:Was waiting for TCP auth session to <192.0.2.7:9618>, but it failed'
  - 'Can''t connect to <192.0.2.7:9618>:0, errno = 111'
  - 'Can''t connect to <192.0.2.7:9618>:0, errno = 10061'
  - 'Connect failed for 10 seconds; returning FALSE'
  - 'SECMAN: could not reconnect to <192.0.2.7:9618>'
sources:
  - title: HTCondor V8_8_17, sock.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/sock.cpp
  - title: HTCondor V6_6_6, sock.C
    url: https://github.com/htcondor/htcondor/blob/V6_6_6/src/condor_io/sock.C
  - title: HTCondor V8_8_17, daemon.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_client/daemon.cpp
  - title: HTCondor v25.13.2, condor_secman.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_secman.cpp
  - title: 'HTCondor V7_8_8, condor_secman.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_io/condor_secman.cpp
