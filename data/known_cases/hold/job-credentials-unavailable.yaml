id: job-credentials-unavailable
title: "The job's token could not be fetched"
area: hold
kind: cause
actor: either
basis: inferred
cause: >-
  The job needs an OAuth or SciTokens credential (`use_oauth_services`, or one that the site adds for OSDF), and the
  shadow could not read it from `SEC_CREDENTIAL_DIRECTORY_OAUTH` (hold code 4). Usually the token was never stored or
  has been cleaned up, or the credmon that writes its `.use` file is not running. "Failed to receive user credentials"
  is also printed when the connection to the shadow is lost or not encrypted.
fix:
  - >-
    See what is stored with `condor_store_cred query-oauth`.
  - >-
    Submit again, which stores it anew, and follow the login link if `condor_submit` prints one.
  - >-
    If it fails again, ask the admin to read the `ShadowLog` and the node's `StarterLog.slotN`, and to check that
    `SEC_CREDENTIAL_DIRECTORY_OAUTH` is set, the credmon runs, and only root can read the `.use` file.
  - >-
    If a new job replaces the held one, run `condor_rm {job}`; if not, `condor_release {job}` once the token is stored.
    It worked if the job starts.
signatures:
  - 'Job credentials are not available'
  - "CONDOR_getcreds doesn't have SEC_CREDENTIAL_DIRECTORY_OAUTH defined"
  - 'CONDOR_getcreds: ERROR reading contents of /var/lib/condor/oauth_credentials/ada/store.use'
relayed_signatures:
  - 'Failed to receive user credentials'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, NTreceivers.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/NTreceivers.cpp
  - title: 'HTCondor v25.13.2, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/jic_shadow.cpp
  - title: 'CHTC guides, htc-known-issues.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-known-issues.md
