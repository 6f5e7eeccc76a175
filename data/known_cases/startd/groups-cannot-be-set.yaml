id: groups-cannot-be-set
title: 'HTCondor seems to be root, but may not set a user''s groups'
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  Before it runs a job as another user, the daemon calls `initgroups`, and the kernel refused. It has uid 0 without
  root's privileges: in an unprivileged container or user namespace, or under a tool that fakes root. The job then lacks
  its account's groups, or does not start.
fix:
  - >-
    Run HTCondor there as an ordinary user, so that it switches no identity, or give the container the `SETGID` and
    `SETUID` capabilities.
  - >-
    Start HTCondor again there, which ends its running jobs. It worked if a job starts and the StarterLog has no such
    line.
signatures:
  - 'passwd_cache: initgroups() failed! errno=Operation not permitted'
explains:
  - job-account-unusable-on-node
  - starter-exited
sources:
  - title: 'HTCondor v25.13.2, passwd_cache.unix.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/passwd_cache.unix.cpp
