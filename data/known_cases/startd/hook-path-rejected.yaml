id: hook-path-rejected
title: HTCondor refuses to run a hook script
area: startd
kind: cause
actor: admin
basis: reproduced
cause: >-
  The program named by a hook setting is missing or unreachable, is not executable, or it or its directory is
  world-writable. HTCondor will not run it, and jobs that need the hook can fail to start.
fix:
  - Find the setting with `condor_config_val -v -dump HOOK` and check the file with `namei -l {path}`.
  - Put the script in a directory that only root can write, with mode 755, and correct the path.
  - Run `condor_reconfig`. It worked if the next job starts without this message.
signatures:
  - 'invalid path specified for ... stat() failed with errno'
  - 'path specified for ... is world-writable! Refusing to use'
  - 'path specified for ... is a world-writable directory'
  - 'ERROR: path specified for ... is not executable'
explains:
  - starter-exited
sources:
  - title: 'HTCondor v25.13.2, hook_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/hook_utils.cpp
