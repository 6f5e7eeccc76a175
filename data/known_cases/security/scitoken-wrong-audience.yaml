id: scitoken-wrong-audience
title: The SciToken's audience does not name this server
area: security
kind: cause
actor: either
basis: documented
versions: '8.9 and later'
cause: >-
  The token's `aud` claim matches none of the values in the server's `SCITOKENS_SERVER_AUDIENCE`. Usually it was
  requested for another CE, or with an alias or without the port. "claim required" means that the token has no audience
  at all; only a new token helps then.
fix:
  - >-
    Ask the admin for the server's `SCITOKENS_SERVER_AUDIENCE`. On a CE it is normally `<CE host>:9619`; elsewhere it is
    empty until the admin sets it.
  - >-
    Request a token with exactly that audience. If the token's is another name for this server, the admin can add it to
    the setting and run `condor_reconfig` (`condor_ce_reconfig` on a CE).
  - >-
    It worked if `condor_ping -verbose -name <schedd> -pool <collector> WRITE` (for a CE, `<CE host>` and `<CE
    host>:9619`) shows `Authorized: TRUE`.
signatures:
  - 'Failed to verify token and generate ACLs: token verification failed: ''aud'' claim verification failed'
relayed_signatures:
  - '''aud'' claim required for SciTokens 2.0 profile'
  - 'Malformed token: ''aud'' claim required for WLCG profile'
  - '''aud'' claim verification failed'
explains:
  - scitoken-rejected
  - no-usable-authentication-method
sources:
  - title: HTCondor v25.13.2, condor_scitokens.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_scitokens.cpp
  - title: HTCondor-CE manual, Common Issues
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
  - title: scitokens-cpp, scitokens_internal.h
    url: https://github.com/scitokens/scitokens-cpp/blob/fffcab6b9a/src/scitokens_internal.h
