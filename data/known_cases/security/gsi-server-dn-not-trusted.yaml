id: gsi-server-dn-not-trusted
title: The client does not trust the server's GSI certificate subject
area: security
kind: cause
actor: admin
basis: inferred
versions: '9.x and earlier'
cause: >-
  The server's certificate is valid, but its subject (DN) is not listed in the client's `GSI_DAEMON_NAME`. Usually the server got
  a new certificate, or the client reads a configuration meant for another pool. Where that list is not set, the client checks
  the certificate against the server's host name instead, and the server logs "Client does not trust our certificate" for that too.
fix:
  - >-
    On the client run `condor_config_val -verbose GSI_DAEMON_NAME` to see the list and the file that sets it. If it is
    not defined, read the client's own error, and make the server's name in DNS agree with its certificate.
  - >-
    If the DN in the message is the right server's, add it exactly, and run `condor_reconfig`. On a GlideinWMS frontend,
    correct the DN in `frontend.xml`, and check that `LOCAL_CONFIG_DIR` in `frontend.condor_config` pulls in no other
    list.
  - >-
    Repeat the command. It worked if the message is gone.
signatures:
  - 'GSI:5006:Failed to authenticate because the subject'
  - 'is not currently trusted by you. If it should be, add it to GSI_DAEMON_NAME'
  - 'Client does not trust our certificate. You may want to check the GSI_DAEMON_NAME'
explains:
  - no-usable-authentication-method
sources:
  - title: HTCondor V8_8_17, condor_auth_x509.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_auth_x509.cpp
  - title: OSG documentation, GlideinWMS frontend
    url: https://github.com/osg-htc/docs/blob/b4c5729713/docs/other/install-gwms-frontend.md
