id: config-placeholder-unchanged
title: The configuration still holds a placeholder that must be changed
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  A setting still has the dummy value from the example configuration, and HTCondor refuses to run until it is replaced.
  In old versions this is typically HOSTALLOW_WRITE or ALLOW_WRITE after a new install.
fix:
  - Edit each setting that the message lists. For an ALLOW setting, name only the hosts or users of your pool.
  - Start HTCondor. It worked if `condor_config_val -dump | grep YOU_MUST_CHANGE` prints nothing and the master stays up.
signatures:
  - 'configuration macros appear to contain default values that must be changed before Condor will run'
  - 'YOU_MUST_CHANGE_THIS_INVALID_CONDOR_CONFIGURATION_VALUE'
explains:
  - daemon-fatal-error
sources:
  - title: 'HTCondor v25.13.2, condor_config.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_config.cpp
