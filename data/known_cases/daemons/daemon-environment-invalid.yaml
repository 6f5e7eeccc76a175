id: daemon-environment-invalid
title: The environment set for a daemon does not parse, so the master exits
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  A setting such as `SCHEDD_ENVIRONMENT` gives the master the environment for one daemon, in the syntax of a submit
  file's `environment`. Its value has an unclosed or stray quote, or an entry without `=`. The master exits when it
  reads the setting, at start-up or on a reconfig.
fix:
  - >-
    Find the setting with `condor_config_val -v -dump _ENVIRONMENT`.
  - >-
    Put one pair of double quotes around the whole value, with spaces between the `NAME=value` entries and single quotes
    around a value that holds a space.
  - >-
    Start HTCondor. It worked if `condor_who -daemons` lists the daemons.
signatures:
  - 'ERROR: Failed to parse SCHEDD_ENVIRONMENT in config file'
  - 'ERROR: Failed to parse STARTD_ENVIRONMENT in config file'
  - 'ERROR: Failed to parse COLLECTOR_ENVIRONMENT in config file'
  - 'ERROR: Failed to parse NEGOTIATOR_ENVIRONMENT in config file'
  - 'ERROR: Failed to parse MASTER_ENVIRONMENT in config file'
  - 'ERROR: Failed to parse CREDD_ENVIRONMENT in config file'
  - 'ERROR: Failed to parse JOB_ROUTER_ENVIRONMENT in config file'
  - 'ERROR: Failed to parse SHARED_PORT_ENVIRONMENT in config file'
explains:
  - daemon-fatal-error
sources:
  - title: 'HTCondor v25.13.2, masterDaemon.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_master.V6/masterDaemon.cpp
