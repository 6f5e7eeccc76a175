id: identity-unmapped
title: The client's credential is not mapped to a user, so the request is denied
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  The command needs a known user, but authentication gave none. Either the certificate's subject (DN) has no line in the
  map file, and shows as `gsi@unmapped` or `ssl@unmapped`, or every method failed and the log gives the reason on the
  next line. A client that uses SSL without a certificate has no name to map, and needs a token or a certificate.
fix:
  - >-
    Read any `reason for authentication failure` line that follows in the daemon's log, and mend that first.
  - >-
    Add a line `SSL "<subject>" <account>` to the file named by `CERTIFICATE_MAPFILE`, which is unset by default (on a
    CE, under `/etc/condor-ce/mapfiles.d/`). For a GSI client write `GSI` in place of `SSL`, or no method in a
    grid-mapfile. The account must exist and be in the `ALLOW_*` list. In the map file, off a CE, the subject is by
    default a regular expression: escape its special characters, and put it between `^` and `$`.
  - >-
    Run `condor_reconfig`, or `condor_ce_reconfig` on a CE.
  - >-
    It worked if `condor_ping -verbose -name <schedd> -pool <collector> WRITE` shows the account under `Remote Mapping`.
signatures:
  - 'did not result in a valid mapped user name, which is required for this command'
  - |-
    PERMISSION DENIED
    to gsi@unmapped
  - |-
    PERMISSION DENIED
    to ssl@unmapped
  - 'Remote Mapping: gsi@unmapped'
  - |-
    Received "DENIED"
    user gsi@unmapped
  - |-
    Received "DENIED"
    user ssl@unmapped
  - 'Failed to map SSL authenticated identity'
  - 'GSI:5004:Failed to gss_assist_gridmap ... to a local user'
  - 'to a local user. Check the grid-mapfile.'
  - 'Globus-based mapping failed; will use gsi@unmapped'
explains:
  - authorization-denied
  - authentication-failed
  - advertise-authorization-denied
sources:
  - title: HTCondor V8_8_17, daemon_command.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_core.V6/daemon_command.cpp
  - title: HTCondor v25.13.2, condor_auth_ssl.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_ssl.cpp
  - title: HTCondor V7_4_2, condor_auth_x509.cpp
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_io/condor_auth_x509.cpp
  - title: HTCondor V8_8_17, authentication.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/authentication.cpp
  - title: HTCondor v25.13.2, condor_secman.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_secman.cpp
  - title: HTCondor-CE manual, Common Issues
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
