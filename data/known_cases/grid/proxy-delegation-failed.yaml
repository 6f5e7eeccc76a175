id: proxy-delegation-failed
title: 'The job''s X.509 proxy could not be delegated'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  HTCondor sends a proxy by delegation: the receiver makes a certificate request and the sender signs it. That exchange
  failed, so the file transfer or spooling failed with it. The proxy may be expired or unreadable, the receiver
  may be unable to write it, or OpenSSL on one side refuses the key size or digest; "Request() failed" puts the fault on
  the receiving side, in its HTCondor or OpenSSL version.
fix:
  - 'Check the proxy with `voms-proxy-info -all`, and make a new one with `voms-proxy-init -voms <your VO> -bits 2048`.'
  - >-
    Read the logs of both sides: the one that only says "Failed to receive" is not at fault, and if both do, the
    connection broke. For an `X509Credential` error with a good proxy, ask the admin to upgrade HTCondor there, or to
    restart it after an OpenSSL update, which evicts an execute node's running jobs.
  - >-
    As a stopgap the admin can set `DELEGATE_JOB_GSI_CREDENTIALS = False` on the sender, which copies the proxy, private
    key included.
  - 'Release or resubmit. It worked if the input transfer finishes.'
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
