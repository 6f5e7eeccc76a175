id: gsi-server-has-no-credential
title: The server did not confirm that it has a credential for GSI
area: security
kind: cause
actor: admin
basis: inferred
versions: '9.x and earlier'
cause: >-
  Usually the remote daemon's host certificate has expired, or the certificate, key or CA directory is missing or
  unreadable. The client prints the same if the daemon hangs up or does not answer in time. The client's proxy is not at
  fault. In a pool that does not use GSI, look at why the other methods failed instead.
fix:
  - >-
    Read the daemon's log at that time: Globus's reason follows `authenticate_self_gss`. If it shows a restart or a
    stall instead, try again.
  - >-
    Otherwise, on the server, run `openssl x509 -noout -dates -in <certificate>`, and check that the daemon can read its
    key. The certificate is `hostcert.pem` in `/etc/grid-security` or `GSI_DAEMON_DIRECTORY`, unless `GSI_DAEMON_CERT`
    or `GSI_DAEMON_PROXY` is set.
  - >-
    Renew or mend it and run `condor_reconfig`. It worked if `condor_ping -verbose -name <schedd> -pool <collector>
    WRITE` on the client shows GSI as the method. Release any jobs that were held for it.
signatures:
  - 'GSI:5002:Failed to authenticate because the remote (server) side was not able to acquire its credentials'
  - 'the remote (server) side was not able to acquire its credentials'
explains:
  - authentication-failed
  - no-usable-authentication-method
  - fs-authentication-not-local
  - remote-schedd-submit-failed
sources:
  - title: 'HTCondor V8_8_0, condor_auth_x509.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_0/src/condor_io/condor_auth_x509.cpp
