id: config-file-not-found
title: HTCondor cannot find its configuration file
area: daemons
kind: cause
actor: either
basis: reproduced
cause: >-
  Every HTCondor tool and daemon, and the Python bindings, look for a condor_config file: first where the CONDOR_CONFIG
  environment variable points, then in /etc/condor, /usr/local/etc and ~condor (on Windows, where the registry points).
  Either the variable names a folder, a missing file or one in a folder that you may not enter, or it is unset and there
  is none that you may read. This is usual after a tarball, pip or conda install, in a container, or under cron or sudo,
  which drop the variable. The bindings only warn, and go on with an empty configuration.
fix:
  - >-
    On Linux, run `echo $CONDOR_CONFIG; ls -l /etc/condor/condor_config`. If the message ends in `errno: 13`,
    `namei -l "$CONDOR_CONFIG"` shows which folder you may not enter: have its owner open it. If the system's file
    exists, ask the admin to make it readable by all.
  - >-
    Point at the real file with `export CONDOR_CONFIG=<path of condor_config>`, or `unset CONDOR_CONFIG` to use the
    system's. For a tarball install, source its `condor.sh`. On Windows, put the file's path in that variable, or in the
    value `CONDOR_CONFIG` of the registry key `HKEY_LOCAL_MACHINE\Software\Condor`.
  - >-
    In a container, mount the host's /etc/condor. If you use the bindings only with a named remote pool, `export
    CONDOR_CONFIG=/dev/null` is enough.
  - >-
    It worked if `condor_config_val -config` lists the file.
signatures:
  - 'Neither the environment variable CONDOR_CONFIG'
  - 'nor ~condor/ contain a condor_config source'
  - 'nor the registry contains a condor_config source'
  - 'Either set CONDOR_CONFIG to point to a valid config source'
  - 'File specified in CONDOR_CONFIG environment variable'
  - 'Cannot stat file specified in CONDOR_CONFIG environment variable'
  - 'Condor error: can''t find config source'
  - 'Therefore, we are using a null condor_config'
sources:
  - title: 'HTCondor v25.13.2, condor_config.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_config.cpp
  - title: 'HTCondor V9_0_17, __init__.py'
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/bindings/python/htcondor/__init__.py
