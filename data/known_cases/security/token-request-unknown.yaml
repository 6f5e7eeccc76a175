id: token-request-unknown
title: 'The token request has expired, or this daemon does not know it'
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  A token request is kept only in the memory of the daemon that received it. It expired or was already approved, the
  daemon restarted, the id is wrong, or you asked another daemon: by default the tools talk to the collector. Without
  ADMINISTRATOR rights, you see only the requests for your own identity.
fix:
  - >-
    As an administrator, run `condor_token_request_list` with the same `-pool`, `-name` and `-type` as the request.
  - >-
    If it is gone and no token arrived, request again, check the identity that it asks for, and run
    `condor_token_request_approve -reqid <new request id>` while the requester waits.
  - >-
    It worked if the requester receives its token.
signatures:
  - 'Remote daemon did not provide information for request ID'
  - 'Remote daemon has no request to approve.'
  - 'Failed to get a status update for token request: ... Request has expired.'
  - 'Failed to get a status update for token request: ... Request ID is not known.'
  - 'Failed to approve token request: ... Request unknown.'
explains:
  - token-not-issued
  - token-request-pending
sources:
  - title: 'HTCondor v25.13.2, token_request_approve.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/token_request_approve.cpp
  - title: 'HTCondor v25.13.2, token_request.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/token_request.cpp
  - title: 'HTCondor v25.13.2, daemon_core_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core_main.cpp
