id: transfer-server-unreachable
title: 'The execute node could not open the file transfer connection'
area: transfer
kind: cause
actor: admin
basis: inferred
cause: >-
  File transfer uses a second connection, from the starter back to the shadow, and it could not be made or was refused.
  A firewall blocks it, the access point advertises an address that the node cannot reach, or the shadow had already
  exited. "Could not initiate file transfer" alone also appears when the starter cannot create the copying process, and
  on Windows when the transfer itself failed.
fix:
  - >-
    On the execute node, test the address in the message: `nc -zv {ip} {port}`. If it has none, read the lines before it
    in the `StarterLog.slotN`.
  - >-
    Open that port on the access point (9618 with `USE_SHARED_PORT = true`), and set `NETWORK_INTERFACE` there if the
    address is private or loopback. That setting needs a restart of HTCondor, and running jobs that cannot reconnect
    afterwards start over.
  - >-
    If the port answers, read the `ShadowLog` at that time for an exit or a security error.
  - >-
    It worked if the files arrive and the message does not come back.
signatures:
  - 'FileTransfer: Unable to connect to server <192.0.2.1:9618>'
  - 'FileTransfer: Unable to connecto to server <192.0.2.1:9618>'
  - 'FileTransfer: Unable to start transfer with server <192.0.2.1:9618>'
  - 'Could not initiate file transfer'
explains:
  - transfer-failed
  - shadow-exception
  - daemon-fatal-error
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/jic_shadow.cpp
