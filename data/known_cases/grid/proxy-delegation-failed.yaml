id: proxy-delegation-failed
title: 'The job''s X.509 proxy could not be delegated'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  HTCondor sends or refreshes a proxy by delegation: the receiver makes a certificate request and the sender signs it.
  Here the sender could not read the proxy, the receiver could not write it, the connection broke, or OpenSSL refused
  the key size or digest. "Request() failed" puts the fault in the receiver's HTCondor or OpenSSL.
fix:
  - 'Check the proxy with `voms-proxy-info -all`, and make a new one with `voms-proxy-init -voms <your VO> -bits 2048`.'
  - >-
    Read the logs of both sides: one that only says "Failed to receive" is not at fault. For "Failed to write", free
    disk space there. For an `X509Credential` error with a good proxy, ask the admin to upgrade HTCondor there, or to
    restart it after an OpenSSL update, which evicts an execute node's running jobs.
  - >-
    As a stopgap the admin can set `DELEGATE_JOB_GSI_CREDENTIALS = False` on the sender, which copies the proxy, private
    key included.
  - 'Release the job if it is held, or submit again. It worked if the message does not return.'
signatures:
  - 'ReliSock::get_x509_delegation(): delegation failed'
  - 'ReliSock::put_x509_delegation(): delegation failed'
  - 'ReliSock::get_x509_delegation_finish(): delegation failed to complete'
  - 'X509Credential::Request() failed'
  - 'X509Credential::Delegate() failed'
explains:
  - transfer-failed
  - input-transfer-failed
  - job-held
  - connection-lost
sources:
  - title: 'HTCondor v25.13.2, reli_sock.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/reli_sock.cpp
  - title: 'HTCondor v25.13.2, globus_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/globus_utils.cpp
