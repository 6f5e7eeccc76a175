id: osdf-token-missing
title: 'No token was available for a protected OSDF or Pelican namespace'
area: transfer
kind: cause
actor: either
basis: inferred
cause: >-
  Reading a protected namespace, and any upload, needs a token, and Pelican found none (Pelican error 4010). The job did
  not request one with `use_oauth_services`, the access point issued none, or a typo in the URL points into a protected
  namespace. For a public namespace, "no token was provided" comes from a cache that does not know it yet, and a retry
  is enough.
fix:
  - >-
    Check the URL. For an input from a public namespace, run `condor_release {job}`; otherwise check that you submit
    from the access point that it belongs to.
  - >-
    Add the `use_oauth_services` line that your site documents, often `use_oauth_services = scitokens`, and resubmit.
    Outside a job, give `pelican object get` or `put` the option `--token <file>`.
  - >-
    If `condor_store_cred query-oauth` shows no token afterwards, ask the admin to check the credmon.
  - >-
    It worked if the job is not held again.
signatures:
  - 'credential is required for osdf:///example/data/a.tar.gz but was not discovered'
  - 'failed to find or generate a token as required for'
  - 'Authorization.TokenNotFound Error: Error code 4010'
  - 'Pelican Client Error: ... failed to get token for transfer'
  - 'Pelican Client Error: ... no token was provided'
  - 'Unable to find scitokens.use file'
relayed_signatures:
  - 'failed to get token for transfer'
  - 'Credential is required, but currently missing'
explains:
  - osdf-transfer-failed
  - stdout-file-missing
  - osdf-access-denied
sources:
  - title: 'Pelican, error_codes.yaml'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/docs/error_codes.yaml
  - title: 'Pelican, acquire_token.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/client/acquire_token.go
  - title: 'Pelican, handle_http.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/client/handle_http.go
  - title: 'Pelican, error_helpers.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/client/error_helpers.go
  - title: 'Pelican, plugin.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/cmd/plugin.go
  - title: 'StashCache, __init__.py'
    url: https://github.com/opensciencegrid/StashCache/blob/285c7c4738/stashcp/__init__.py
