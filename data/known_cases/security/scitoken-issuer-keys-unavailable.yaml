id: scitoken-issuer-keys-unavailable
title: The server cannot get the public key of the SciToken's issuer
area: security
kind: cause
actor: admin
basis: inferred
versions: '8.9 and later'
cause: >-
  To verify a token, the server downloads the issuer's public keys over HTTPS and caches them. The download failed, or
  the token's key is not among them. A timeout usually means that outbound HTTPS is blocked. `Failed to retrieve` means
  that the issuer's address answered with an HTTP error, and an unpublished key that the issuer has rotated its keys.
fix:
  - >-
    From the server, run `curl <issuer>/.well-known/openid-configuration` with the token's `iss` value, then fetch the
    `jwks_uri` that it lists.
  - >-
    Open outbound HTTPS, or report an HTTP error to the issuer, and check that the folder in `SEC_SCITOKENS_CACHE` is
    writable. If the key is not published, the user needs a new token.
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
