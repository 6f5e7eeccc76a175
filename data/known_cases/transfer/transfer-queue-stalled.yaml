id: transfer-queue-stalled
title: 'A transfer was dropped from the access point''s transfer queue'
area: transfer
kind: cause
actor: admin
basis: inferred
cause: >-
  The schedd lets only `MAX_CONCURRENT_UPLOADS` and `MAX_CONCURRENT_DOWNLOADS` transfers run at once, and this one lost
  its place or got none. Either it ran longer than `MAX_TRANSFER_QUEUE_AGE` (two hours by default) while others waited,
  or the schedd was too busy to answer or had restarted. Many jobs sending large files through a slow disk are the usual
  reason.
fix:
  - >-
    If the message ends in an authentication error, mend that instead. Otherwise see the backlog with `condor_status
    -schedd -long | grep TransferQueue`, and who causes it with `condor_q -allusers -io`.
  - >-
    Have large inputs fetched by URL, which normally happens outside the transfer queue.
  - >-
    If the disk and network have room, raise `MAX_TRANSFER_QUEUE_AGE` or the two limits, and run `condor_reconfig`.
  - >-
    The jobs retry by themselves. It worked if the message does not come back under the same load.
signatures:
  - 'TransferQueueManager: forcibly dequeueing ancient (7300s old) entry for'
  - 'Below is a list of file transfers that took longer than MAX_TRANSFER_QUEUE_AGE'
  - 'Connection to transfer queue manager ... has gone bad.'
  - 'Failed to connect to transfer queue manager for job 12.0'
  - 'Failed to receive transfer queue response from'
  - 'Failed to initiate transfer queue request for job 12.0'
explains:
  - input-transfer-failed
  - output-transfer-failed
  - transfer-connection-dropped
sources:
  - title: 'HTCondor v25.13.2, transfer_queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/transfer_queue.cpp
  - title: 'HTCondor v25.13.2, dc_transfer_queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_client/dc_transfer_queue.cpp
