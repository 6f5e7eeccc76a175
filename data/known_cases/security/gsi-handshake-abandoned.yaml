id: gsi-handshake-abandoned
title: 'The other side dropped the GSI handshake'
area: security
kind: symptom
actor: admin
basis: inferred
cause: >-
  GSI received an empty token: the peer sends one when its half of the X.509 exchange has failed. Mostly the peer could
  not verify this side's certificate chain, because it lacks the CA or a current revocation list. Only the peer knows
  the reason.
fix:
  - >-
    Repeat the command on the other side with `-debug` and `_condor_TOOL_DEBUG=D_SECURITY`, or read its log.
  - >-
    There, update the CA certificates and run `fetch-crl`. It worked if `condor_ping` succeeds from that side.
signatures:
  - 'Error with GSS token: The input token has an invalid length of: 0'
explains:
  - authentication-failed
sources:
  - title: 'gct, globus_i_gsi_gss_utils.c'
    url: https://github.com/gridcf/gct/blob/1ba1e10871/gsi/gssapi/source/library/globus_i_gsi_gss_utils.c
  - title: 'HTCondor V8_8_0, condor_auth_x509.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_0/src/condor_io/condor_auth_x509.cpp
