id: scitoken-expired
title: The SciToken has expired
area: security
kind: cause
actor: submitter
basis: documented
versions: '8.9 and later'
cause: >-
  The token that the client presented is past its `exp` time. Such tokens often last only minutes or hours, so whatever should
  renew the file has probably stopped. A wrong clock on the server has the same effect.
fix:
  - >-
    Get a fresh token from your issuer and write it over the old one: the job's `scitokens_file`, or for a tool
    `BEARER_TOKEN_FILE`, by default `bt_u<uid>` in `$XDG_RUNTIME_DIR` or `/tmp`.
  - >-
    For long-lived jobs, keep renewing that file. If a fresh token fails too, ask the admin to check the server's clock.
  - >-
    Release any held job with `condor_release {job}`. It worked if the job reaches the server, or the command that
    failed succeeds.
signatures:
  - 'Failed to deserialize scitoken: token verification failed: token expired'
relayed_signatures:
  - 'token verification failed: token expired'
explains:
  - scitoken-rejected
  - no-usable-authentication-method
sources:
  - title: HTCondor v25.13.2, condor_scitokens.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_scitokens.cpp
  - title: HTCondor-CE manual, Common Issues
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
