id: gsi-no-longer-supported
title: The configuration still lists GSI, which HTCondor no longer supports
area: security
kind: cause
actor: admin
basis: reproduced
versions: '9.0 and later'
cause: >-
  A `SEC_*_AUTHENTICATION_METHODS` setting names GSI, which 9.0 warns about and later 9.x releases removed. It is only a
  warning while another listed method works; a client that has nothing but an X.509 proxy cannot authenticate by GSI any
  more.
fix:
  - >-
    Find the settings with `condor_config_val -dump -verbose AUTHENTICATION_METHODS`, and look for `_condor_SEC_`
    variables in the environment.
  - >-
    Replace GSI with IDTOKENS for daemons, and SCITOKENS or SSL for remote users, then run `condor_reconfig`.
  - >-
    It worked if the warning stops and `condor_ping -verbose -name <schedd> -pool <collector> WRITE` shows the new
    method.
signatures:
  - 'enabled by your security configuration! GSI is no longer supported'
  - 'WARNING: GSI authentication is being attempted! GSI will not work in future releases'
sources:
  - title: HTCondor v25.13.2, globus_utils.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/globus_utils.cpp
  - title: HTCondor V10_0_9, globus_utils.cpp
    url: https://github.com/htcondor/htcondor/blob/V10_0_9/src/condor_utils/globus_utils.cpp
