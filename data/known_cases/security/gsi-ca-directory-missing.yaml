id: gsi-ca-directory-missing
title: 'GSI finds no directory of trusted CA certificates'
area: security
kind: cause
actor: either
basis: inferred
cause: >-
  The Globus libraries look for CA certificates in `X509_CERT_DIR` if it is set, and otherwise in
  `~/.globus/certificates` and `/etc/grid-security/certificates`. They found no readable directory, so no certificate or
  proxy can be verified.
fix:
  - >-
    Set `X509_CERT_DIR` to a directory that has the grid CA certificates, or unset it and install them. In HTCondor's
    own programs, `GSI_DAEMON_TRUSTED_CA_DIR` or `GSI_DAEMON_DIRECTORY` overrides it: if one is set, correct that.
  - >-
    If the job needs no proxy, take `x509userproxy` and `use_x509userproxy` out of the submit file. Repeat the command;
    it worked if the message is gone.
signatures:
  - 'Could not find a valid trusted CA certificates directory'
  - 'The trusted certificates directory could not be found in any of the following locations'
explains:
  - gsi-own-credential-unusable
  - submit-failed
  - authentication-failed
sources:
  - title: 'gct, globus_gsi_system_config.c'
    url: https://github.com/gridcf/gct/blob/1ba1e10871/gsi/sysconfig/source/library/globus_gsi_system_config.c
