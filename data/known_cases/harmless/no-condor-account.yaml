id: no-condor-account
title: 'There is no account named condor, which a personal pool does not need'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  HTCondor looked for a Unix account called `condor` and found none. That is fine for daemons run as an ordinary user;
  started by root, they stop unless `CONDOR_IDS` is set. If the line does not end in "user not found", the look-up
  itself failed.
fix:
  - 'Do nothing if the daemons start.'
  - >-
    For an installation run by root, create the `condor` account or set `CONDOR_IDS` to an unprivileged one's
    `<uid>.<gid>`.
  - 'After a failed look-up, try `getent passwd condor` and check the directory service.'
signatures:
  - 'getpwnam("condor") failed'
sources:
  - title: 'HTCondor v25.13.2, passwd_cache.unix.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/passwd_cache.unix.cpp
