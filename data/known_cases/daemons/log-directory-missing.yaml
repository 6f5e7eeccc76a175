id: log-directory-missing
title: The LOG directory does not exist or cannot be entered
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  A daemon changes into the LOG directory as it starts, and could not. LOG or LOCAL_DIR points at a directory that was
  never created, is not mounted, contains a host name that has changed, or is closed to the account that HTCondor runs
  as.
fix:
  - >-
    Run `condor_config_val -v LOG LOCAL_DIR` to see the value and where it is set.
  - >-
    Correct it, mount it, or create it with `install -d -o condor -g condor -m 755 "$(condor_config_val LOG)"` (for a
    personal pool, with `mkdir -p`). If it exists, `namei -l` on it shows which part is closed. Check `SPOOL`, `EXECUTE`
    and `LOCK` too.
  - >-
    Start HTCondor. It worked if the daemon stays up.
signatures:
  - 'cannot chdir to dir <...>'
explains:
  - daemon-fatal-error
  - daemon-log-unwritable
sources:
  - title: 'HTCondor v25.13.2, daemon_core_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core_main.cpp
  - title: 'HTCondor v25.13.2, master.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_master.V6/master.cpp
