id: token-request-pending
title: A token request is waiting for an administrator's approval
area: security
kind: cause
actor: admin
basis: reproduced
versions: '8.9 and later'
cause: >-
  A user, or a daemon that the collector refused, asked for a token. Nothing is issued until the request is approved,
  and by default it expires after an hour. Meanwhile such a daemon stays out of that pool.
fix:
  - >-
    On that pool's central manager, run `condor_token_request_list` and check that the identity and address are ones you
    expect.
  - >-
    Approve it with `condor_token_request_approve -reqid {request_id}`. If the request went to a schedd, give both
    commands the `-name` and `-type` that it was made with.
  - >-
    It worked if the waiting `condor_token_request` returns, or the daemon logs `Token request approved`.
signatures:
  - 'Token requested; please ask collector ... admin to approve request ID {request_id}'
  - 'Token requested not yet approved; please ask collector ... admin to approve request ID {request_id}'
  - 'Token request enqueued. Ask an administrator to please approve request {request_id}'
explains:
  - authorization-denied
  - authentication-failed
sources:
  - title: HTCondor v25.13.2, daemon_core_main.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core_main.cpp
  - title: HTCondor v25.13.2, token_request.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/token_request.cpp
