id: groups-cannot-be-set
title: HTCondor may not set a user's groups
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  To learn an account's groups the daemon calls `initgroups`, which needs root, and the kernel refused. Usually it has
  uid 0 without root's privileges: in an unprivileged container or user namespace, or under a tool that fakes root. The
  job then lacks its account's groups, or does not start. A starter that runs as an ordinary user logs this for each
  Docker job, which starts all the same, without supplementary groups.
fix:
  - >-
    If HTCondor runs there as an ordinary user and jobs start, do nothing.
  - >-
    Otherwise give the container the `SETGID` and `SETUID` capabilities, or run HTCondor as an ordinary user, so that it
    switches no identity.
  - >-
    Start HTCondor again there, which ends its running jobs. It worked if a job starts on that machine.
signatures:
  - 'passwd_cache: initgroups() failed! errno=Operation not permitted'
explains:
  - job-account-unusable-on-node
  - starter-exited
sources:
  - title: 'HTCondor v25.13.2, passwd_cache.unix.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/passwd_cache.unix.cpp
  - title: 'HTCondor v25.13.2, docker-api.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/docker-api.cpp
