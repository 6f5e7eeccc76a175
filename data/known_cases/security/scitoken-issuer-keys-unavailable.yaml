id: scitoken-issuer-keys-unavailable
title: The server cannot get the public key of the SciToken's issuer
area: security
kind: cause
actor: admin
basis: inferred
versions: '8.9 and later'
cause: >-
  The server could not download the issuer's public keys, or the token's key is not among those that it has cached. A
  timeout usually means that outbound HTTPS is blocked, and `Failed to retrieve` that the issuer answered with an HTTP
  error. `not published` follows a change of keys, or a failed download.
fix:
  - >-
    From the server, run `curl <issuer>/.well-known/openid-configuration` with the token's `iss` value, then fetch the
    `jwks_uri` that it lists.
  - >-
    Open outbound HTTPS, or report an HTTP error to the issuer. If the keys lack the token's `kid`, the user needs a new
    token. Otherwise allow ten minutes for the cache to refresh, and check that `SEC_SCITOKENS_CACHE` is writable.
  - >-
    It worked if the client's `condor_ping -verbose -name <schedd> -pool <collector> WRITE` shows `Authorized: TRUE`.
signatures:
  - 'Failed to deserialize scitoken: Failed to retrieve metadata provider information for issuer'
  - 'Failed to deserialize scitoken: Failed to retrieve the issuer''s key set'
  - 'Failed to deserialize scitoken: Timeout when loading the OIDC metadata'
  - 'Failed to deserialize scitoken: Key ID is not published by the issuer'
explains:
  - scitoken-rejected
  - no-usable-authentication-method
sources:
  - title: HTCondor v25.13.2, condor_scitokens.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_scitokens.cpp
  - title: scitokens-cpp, scitokens_internal.cpp
    url: https://github.com/scitokens/scitokens-cpp/blob/fffcab6b9a/src/scitokens_internal.cpp
  - title: scitokens-cpp, scitokens_internal.h
    url: https://github.com/scitokens/scitokens-cpp/blob/fffcab6b9a/src/scitokens_internal.h
