id: config-value-invalid
title: A configuration setting has a value of the wrong type or out of range
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  The setting that the message names must be a number in a given range, or True or False, and its value is not. Common
  reasons are a unit that the setting does not take, quotes, a `# comment` on the same line (which becomes part of the
  value), or an undefined `$(MACRO)`.
fix:
  - >-
    Run `condor_config_val -v {knob}` to see the setting's value, file and line. If that stops with the same error,
    search the configuration files for the name, as with `grep -rin {knob} /etc/condor`. If "Invalid config" has no
    readable name, it is `MAX_DEFAULT_LOG`.
  - >-
    Give it a plain value in the range shown, with comments on lines of their own, or delete the line to get the
    default.
  - >-
    Run `condor_reconfig`, then `condor_on` for a daemon that has exited, or start HTCondor if the master is down. It
    worked if the message does not return.
signatures:
  - 'in the condor configuration is not a valid boolean'
  - 'in the condor configuration is too low'
  - 'in the condor configuration is too high'
  - 'in the condor configuration is out of bounds for an integer'
  - 'Invalid result (not an integer) for {knob} (...) in condor configuration'
  - 'Invalid result (not a number) for {knob} (...) in condor configuration'
  - 'Invalid expression for {knob} (...) in condor configuration'
  - 'Please set it to an integer expression in the range 0 to 100'
  - 'must be an integer literal ... may be followed by a units value'
explains:
  - daemon-fatal-error
  - daemon-exited
sources:
  - title: 'HTCondor v25.13.2, condor_config.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_config.cpp
  - title: 'HTCondor v25.13.2, dprintf_config.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dprintf_config.cpp
