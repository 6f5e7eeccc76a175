id: gsi-no-longer-supported
title: The configuration still lists GSI, which HTCondor no longer supports
area: security
kind: cause
actor: admin
basis: reproduced
versions: '9.0 and later'
cause: >-
  A `SEC_*_AUTHENTICATION_METHODS` setting names GSI, which the 9.x feature releases first warned about and then
  removed. It is only a warning while another listed method works. Once GSI is gone, a client that relies on it alone
  cannot authenticate.
fix:
  - >-
    Find the settings with `condor_config_val -dump -verbose AUTHENTICATION_METHODS`, and look for `_condor_SEC_`
    variables in the environment.
  - >-
    Replace GSI with IDTOKENS for daemons, and SCITOKENS or SSL for remote users. If any still rely on GSI, give them
    the new credentials first. Then run `condor_reconfig`.
  - >-
    It worked if `condor_ping -verbose -name <schedd> -pool <collector> WRITE` shows another method and no warning.
signatures:
  - 'enabled by your security configuration! GSI is no longer supported'
  - 'WARNING: GSI authentication is being attempted! GSI will not work in future releases'
  - 'enabled by your security configuration! GSI will not work in future releases'
sources:
  - title: HTCondor v25.13.2, globus_utils.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/globus_utils.cpp
  - title: HTCondor V10_0_9, globus_utils.cpp
    url: https://github.com/htcondor/htcondor/blob/V10_0_9/src/condor_utils/globus_utils.cpp
  - title: 'HTCondor V9_3_0, globus_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/V9_3_0/src/condor_utils/globus_utils.cpp
