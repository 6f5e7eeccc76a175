id: authentication-failed
title: Authentication between client and server failed
area: security
kind: cause
actor: either
basis: reproduced
general: true
cause: >-
  Client and server could not establish who the client is. Usually the client has no valid token (IDTOKENS), Kerberos
  ticket or certificate for this pool, or the two sides share no method. Most methods listed fail only because they were
  never set up. Code 1002 with no method named means that the other side hung up or fell silent.
fix:
  - 'Renew the credential that your site uses: `condor_token_list` shows your tokens, `klist` your Kerberos ticket.'
  - >-
    Repeat the command with `-debug` and `_condor_TOOL_DEBUG=D_SECURITY:2` in its environment (for a daemon, add
    `D_SECURITY:2` to `<SUBSYS>_DEBUG` and reconfigure), and read the lines for the method that you meant to use.
  - >-
    Ask the admin for the server's `DC_AUTHENTICATE` log line of the same second, and to compare
    `SEC_DEFAULT_AUTHENTICATION_METHODS` on both sides.
  - 'It worked if the command succeeds.'
signatures:
  - 'AUTHENTICATE:1003:Failed to authenticate with any method'
  - 'DC_AUTHENTICATE: required authentication of 192.0.2.7 failed'
  - 'SECMAN: required authentication with ... failed, so aborting command'
  - 'DC_AUTHENTICATE: authenticate failed: AUTHENTICATE:1003'
  - 'DC_AUTHENTICATE: reason for authentication failure: AUTHENTICATE:1003'
  - 'Authentication Error: AUTHENTICATE:1003'
  - 'AUTHENTICATE:1004:Failed to authenticate using'
  - 'DC_AUTHENTICATE: authenticate failed:'
  - |-
    did not result in a valid mapped user name, which is required for this command
    AUTHENTICATE:1003:Failed to authenticate with any method
explains:
  - queue-connection-failed
  - submit-failed
  - schedd-query-failed
  - schedd-unreachable
  - collector-unreachable
  - collector-update-failed
  - connection-lost
  - authentication-interrupted
  - token-not-issued
sources:
  - title: HTCondor v25.13.2, authentication.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/authentication.cpp
  - title: HTCondor v25.13.2, condor_secman.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_secman.cpp
  - title: HTCondor V8_8_17, daemon_command.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_core.V6/daemon_command.cpp
  - title: HTCondor V7_4_2, daemon_core.cpp
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: HTCondor v25.13.2, qmgr_lib_support.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgr_lib_support.cpp
  - title: HTCondor v25.13.2, security.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/security.rst
  - title: 'HTCondor V8_8_17, authentication.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/authentication.cpp
