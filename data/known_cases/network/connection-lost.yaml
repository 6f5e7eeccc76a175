id: connection-lost
title: 'A connection broke: the other side closed it or stopped answering'
area: network
kind: symptom
actor: either
basis: inferred
cause: >-
  A read or write on an open connection failed. This says only that the other end went away or fell silent: it exited or
  crashed, was too busy to answer, refused the command, or a firewall cut the connection. Single lines of this kind are
  common in healthy pools.
fix:
  - >-
    Find the machine at the address in the message ({ip}), and read its daemon's log for the same second: StarterLog and StartLog
    on an execute node, ShadowLog and SchedLog on an access point, CollectorLog on the central manager.
  - >-
    If that log shows nothing, check its MasterLog for a restart, and ask the admin about firewalls or NAT between the two.
  - >-
    If jobs run and commands succeed, nothing needs doing.
signatures:
  - 'condor_read() failed: recv(fd=7) returned -1, errno = ..., reading 5 bytes from'
  - 'condor_read() failed: recv() 5 bytes from ... returned -1, timeout=20'
  - 'condor_read() failed: recv() returned -1, errno = ..., reading 5 bytes from'
  - 'condor_read(): recv() returned -1, errno = ..., assuming failure'
  - 'condor_read(): Socket closed abnormally when trying to read 5 bytes from'
  - 'condor_read(): timeout reading 5 bytes from'
  - 'condor_write(): Socket closed when trying to write 13 bytes to'
  - 'condor_write() failed: send() 13 bytes to ... returned -1'
  - 'condor_write(): timed out writing 4096 bytes to'
  - 'Buf::write(): condor_write() failed'
  - 'IO: Failed to read packet header'
  - 'SECMAN: failed to send DC_AUTHENTICATE'
  - 'SECMAN: failed to send auth_info'
  - 'SECMAN: could not receive session info, failing!'
  - 'could not receive post_auth_info.'
  - 'IO: Packet read failed: read 12 of 4096'
sources:
  - title: HTCondor v25.13.2, condor_rw.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_rw.cpp
  - title: HTCondor V7_4_2, condor_rw.cpp
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_io/condor_rw.cpp
  - title: HTCondor V6_8_4, condor_rw.C
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_io/condor_rw.C
  - title: HTCondor v25.13.2, buffers.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/buffers.cpp
  - title: HTCondor v25.13.2, reli_sock.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/reli_sock.cpp
  - title: 'HTCondor V7_8_8, condor_secman.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_io/condor_secman.cpp
  - title: 'HTCondor V8_8_17, reli_sock.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/reli_sock.cpp
