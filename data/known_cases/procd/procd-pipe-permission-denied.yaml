id: procd-pipe-permission-denied
title: A daemon is not allowed to create or open the ProcD's named pipe
area: procd
kind: cause
actor: admin
basis: inferred
cause: >-
  The pipes at PROCD_ADDRESS, or the directory that holds them (by default RUN), belong to another account. This follows
  starting HTCondor once as root and once as an ordinary user, changing CONDOR_IDS, or running a personal pool with the
  system's configuration. SELinux can deny the same access.
fix:
  - >-
    Compare the owners in `ls -la {dir}` with the daemons' account (condor, or `CONDOR_IDS`). If they agree, look for an
    SELinux denial with `ausearch -m avc`.
  - >-
    Stop HTCondor, which evicts an execute node's running jobs. Give the directory to that account, and delete its old
    `procd_pipe*` files. For a personal pool or a shared directory, point `PROCD_ADDRESS` into a private one instead.
  - >-
    Start HTCondor. It worked if the message stops and jobs start.
signatures:
  - 'mkfifo of /var/run/condor/procd_pipe.5120.0 error: Permission denied (13)'
  - 'mkfifo of ... error: Permission denied (13)'
  - 'error opening watchdog pipe /var/run/condor/procd_pipe.watchdog: Permission denied (13)'
explains:
  - procd-communication-failed
  - procd-registration-failed
  - procd-start-failed
sources:
  - title: 'HTCondor v25.13.2, named_pipe_util.unix.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/named_pipe_util.unix.cpp
  - title: 'HTCondor v25.13.2, named_pipe_watchdog.unix.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_procd/named_pipe_watchdog.unix.cpp
