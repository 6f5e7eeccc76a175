id: transfer-connection-dropped
title: 'The connection broke in the middle of a file transfer'
area: transfer
kind: cause
actor: either
basis: inferred
cause: >-
  The other side went away while files were being copied. Usually the job was evicted or removed, the starter or shadow
  died, or a firewall, NAT or time-out cut a long transfer. HTCondor normally retries, so it matters only when it
  repeats. The sender also breaks off if a file shrinks or cannot be read (its log says "only sent"), or if it cannot
  delegate the X.509 proxy.
fix:
  - >-
    Check whether the job has since run: `condor_q {job} -af JobStatus HoldReason`. If it is held, mend that reason,
    then run `condor_release {job}`. A failed spool or fetch must be run again.
  - >-
    If it repeats, ask the admin to compare the `ShadowLog` (for spooling, `SchedLog`) with the node's
    `StarterLog.slotN`: the side that stopped first has the reason.
  - >-
    For "only sent", make sure that nothing rewrites the file meanwhile. If the file is your proxy, renew it.
  - >-
    Pack many small files into one archive, and move very large ones by URL.
  - >-
    It worked if the transfer finishes.
signatures:
  - 'DoUpload: socket communication failure; exiting at line 5321'
  - 'ReliSock::put_file: failed to put 65536 bytes (put_bytes_nobuffer() returned -1)'
  - 'get_file(): ERROR: received 65536 bytes, expected 1048576!'
  - 'Failed to receive filesize in ReliSock::get_file'
  - 'ReliSock::get_file_with_permissions(): Failed to read permissions from peer'
  - 'Failed to receive download acknowledgment from <192.0.2.7:40123>'
  - 'Failed to receive GoAhead message from 192.0.2.7'
  - 'Failed to send GoAhead message.'
  - 'DoReceiveTransferGoAhead: failed to send alive_interval'
  - 'DoDownload: failed to receive xfer info'
  - 'Repeated attempts to transfer output failed for unknown reasons'
  - 'Failed to send GoAhead new timeout message.'
explains:
  - input-transfer-failed
  - output-transfer-failed
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, cedar_no_ckpt.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/cedar_no_ckpt.cpp
  - title: 'HTCondor V8_8_17, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_starter.V6.1/jic_shadow.cpp
  - title: 'HTCondor v25.13.2, reli_sock.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/reli_sock.cpp
