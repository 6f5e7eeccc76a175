id: map-file-invalid
title: A map file cannot be read, or has a line that does not parse
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  A map file, usually `CERTIFICATE_MAPFILE`, turns credentials into user names. The daemon could not open it, or skipped
  a line that lacks a field or has a bad regular expression. It runs on without those mappings, so their users may be
  denied. Other map files, such as those of `userMap()`, give the same messages.
fix:
  - >-
    Check that the file in the message exists and that the condor account can read it. If none is named, start from
    `condor_config_val -v -dump MAPFILE` (on a CE, `/etc/condor-ce/mapfiles.d/`).
  - >-
    Give each line three fields: the method, the principal and the user name. Put a principal that holds spaces in
    double quotes. In `CERTIFICATE_MAPFILE` each principal is by default a regular expression. With
    `CERTIFICATE_MAPFILE_ASSUME_HASH_KEYS = True`, as on a CE, only one between slashes is, with `\/` for each slash
    inside it.
  - >-
    Run `condor_reconfig` (on a CE, `condor_ce_reconfig`). It worked if the message is gone and, for
    `CERTIFICATE_MAPFILE`, the user's `condor_ping -verbose -name <schedd> -pool <collector> WRITE` shows the account
    under `Remote Mapping`.
signatures:
  - 'ERROR: Could not open canonicalization file ''/etc/condor/mapfile'''
  - 'ERROR: Error parsing line 3 of /etc/condor/mapfile. (Method=...) (Principal=...) (Canon=...) Skipping to next line.'
  - 'ERROR: Error compiling expression ''...'' ... this entry will be ignored'
explains:
  - identity-unmapped
  - scitoken-identity-unmapped
  - authorization-denied
sources:
  - title: 'HTCondor v25.13.2, MapFile.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/MapFile.cpp
  - title: 'HTCondor v25.13.2, classad_usermap.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/classad_usermap.cpp
