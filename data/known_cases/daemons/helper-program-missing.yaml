id: helper-program-missing
title: 'A daemon cannot find one of HTCondor''s own programs'
area: daemons
kind: cause
actor: admin
basis: inferred
cause: >-
  The daemon tried to start a program such as `condor_shadow`, and the file does not exist. Its knob (`SHADOW` or
  `STARTER`, for example), `SBIN` or `RELEASE_DIR` has the wrong path, or an upgrade was left half done. Jobs that need
  it stay idle.
fix:
  - >-
    Check `ls -l {path}`, and find what sets the path with `condor_config_val -v <its knob> SBIN` on that machine.
  - >-
    Correct the setting or reinstall the package, and run `condor_reconfig`. It worked if the message stops and jobs
    start.
signatures:
  - 'Create_Process: Cannot access specified executable "/usr/sbin/condor_shadow": errno = 2 (No such file or directory)'
explains:
  - shadow-spawn-failed
  - create-process-failed
sources:
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
