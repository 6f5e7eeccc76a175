id: identity-unmapped
title: Authentication gave no known user, so the request is denied
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  The command needs a known user. Either every method failed, or the certificate's subject (DN) has no line in the map
  file, and shows as `gsi@unmapped` or `ssl@unmapped`. A client that uses SSL without a certificate has no name to map,
  and needs a token or a certificate.
fix:
  - >-
    If a `reason for authentication failure` line follows in the daemon's log, mend that and skip the map file.
  - >-
    For SSL, add `SSL "<subject>" <account>` to the file named by `CERTIFICATE_MAPFILE`, which is unset by default (on a
    CE, under `/etc/condor-ce/mapfiles.d/`). Off a CE, the subject is by default a regular expression: escape its
    special characters, and put it between `^` and `$`. The account must exist and be in the `ALLOW_*` list.
  - >-
    For GSI, add `"<subject>" <account>` to the grid-mapfile, or a `GSI` line to an existing map file. A new map file
    would switch the grid-mapfile off.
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
