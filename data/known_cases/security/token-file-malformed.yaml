id: token-file-malformed
title: A token file does not hold a valid token
area: security
kind: cause
actor: either
basis: reproduced
cause: >-
  HTCondor could not decode a token as a JSON Web Token. Usually it was wrapped or cut short when pasted, or its file
  holds something else, such as an error message or a signing key. A server's line about a SciToken means the client's
  file.
fix:
  - >-
    Check that each token is one line that starts with `eyJ` and has two dots. Do not paste it into a ticket.
  - >-
    Copy the token again as a file, and move anything that is not a token out of `tokens.d`.
  - >-
    It worked if the command succeeds. For an IDTOKEN, `condor_token_list` then prints its header and payload.
signatures:
  - 'Failed to decode provided JWT; ignoring'
  - 'SCITOKENS:2:Failed to decode scitoken for audit log'
  - 'Failed to decode a SciToken in order to examine it - rejecting'
  - 'Failed to decode JWT in keyfile ''/home/ada/pool.token''; ignoring'
explains:
  - idtoken-not-found
  - scitoken-rejected
sources:
  - title: HTCondor v25.13.2, condor_auth_passwd.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_passwd.cpp
  - title: HTCondor v25.13.2, condor_scitokens.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_scitokens.cpp
