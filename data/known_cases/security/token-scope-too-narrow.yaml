id: token-scope-too-narrow
title: The token is valid, but its scopes do not cover this command
area: security
kind: cause
actor: either
basis: reproduced
cause: >-
  The token authenticated, but it is limited to authorization levels that leave out the one this command needs. An IDTOKEN is limited
  by `-authz` when it is made, a SciToken by its `scope` claim. Changing `ALLOW_*` does not lift the limit.
fix:
  - >-
    Read the token's `scope` claim; `condor_token_list` shows it for IDTOKENS.
  - >-
    For a SciToken, get one with `condor:/READ condor:/WRITE`, or `compute.read compute.create compute.modify
    compute.cancel`.
  - >-
    For an IDTOKEN, ask the admin for one with the missing level: `-authz READ -authz WRITE` to submit, `-authz
    ADVERTISE_STARTD -authz ADVERTISE_MASTER -authz READ` for an execute node.
  - >-
    Replace the old token. It worked if `condor_ping -verbose -name <schedd> -pool <collector> WRITE` (or the level
    needed) shows `Authorized: TRUE`.
signatures:
  - 'was successful but resulted in a limited authorization'
  - 'limited authorization which did not include this command'
explains:
  - authorization-denied
  - advertise-authorization-denied
  - daemon-authorization-denied
sources:
  - title: HTCondor V8_8_17, daemon_command.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_core.V6/daemon_command.cpp
  - title: HTCondor-CE manual, Common Issues
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
