id: oauth-credentials-mismatch
title: Your stored OAuth token has other scopes or audience than this job asks for
area: security
kind: cause
actor: submitter
basis: inferred
cause: >-
  The credd already holds a token for this service, made with different `<service>_oauth_permissions` or
  `<service>_oauth_resource` values. It keeps only one for each service and handle.
fix:
  - >-
    Use the same values as your earlier jobs, or add `_<handle>` to both command names. The job's token file is then
    `<service>_<handle>.use`.
  - >-
    Or, once no job needs the old token, delete it with `condor_store_cred delete-oauth -s <service>`, adding `-H
    <handle>` if it has one.
  - >-
    Submit again. It worked if `condor_submit` prints a cluster id or a link to visit.
signatures:
  - 'credentials exist that do not match the request'
explains:
  - submit-failed
sources:
  - title: HTCondor v25.13.2, credd.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_credd/credd.cpp
  - title: HTCondor v25.13.2, submit_utils.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
