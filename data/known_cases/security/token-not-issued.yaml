id: token-not-issued
title: 'The daemon would not issue or approve a token'
area: security
kind: cause
actor: either
basis: reproduced
general: true
cause: >-
  The message gives the reason. Usually the client could not connect or authenticate, it asked for a key or rights that
  it may not have, the approver lacks ADMINISTRATOR rights, or the service is off (`SEC_ENABLE_TOKEN_FETCH`,
  `SEC_ENABLE_TOKEN_REQUEST`).
fix:
  - >-
    `condor_token_fetch` needs another way to authenticate, so run it on the access point itself. Leave out `-key` and
    `-authz`, or ask only for what you already have.
  - >-
    For `Insufficient privilege`, have an administrator approve the request.
  - >-
    Otherwise ask the admin for a token from `condor_token_create -identity <user>@<domain>`. It worked if
    `condor_token_list` shows it.
signatures:
  - 'Failed to request a session token:'
  - 'Remote token fetch failed with the following error:'
  - 'Failed to get a status update for token request:'
  - 'Failed to approve token request:'
  - 'Insufficient privilege to approve request'
  - 'Server will not sign with requested key.'
  - 'Session doesn''t allow requested authorization levels.'
  - 'Failed to locate request corresponding to ID'
relayed_signatures:
  - 'Failed to request a new token:'
  - 'Token request disabled.'
  - 'Token fetch disabled.'
sources:
  - title: 'HTCondor v25.13.2, token_fetch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/token_fetch.cpp
  - title: 'HTCondor v25.13.2, token_request.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/token_request.cpp
  - title: 'HTCondor v25.13.2, token_request_approve.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/token_request_approve.cpp
  - title: 'HTCondor v25.13.2, daemon_core_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core_main.cpp
