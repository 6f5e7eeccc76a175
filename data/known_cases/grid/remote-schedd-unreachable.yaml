id: remote-schedd-unreachable
title: 'The gridmanager cannot reach the remote schedd or CE'
area: grid
kind: symptom
actor: either
basis: inferred
cause: >-
  The schedd in the job's `grid_resource` was not found in its collector ("locating"), or the connection to it failed.
  It is down, a firewall is in the way, its name is wrong, or authentication failed.
fix:
  - >-
    With the two names in `grid_resource`, and `BEARER_TOKEN_FILE` set to the job's token file if it has one, run
    `condor_ping -verbose -name <schedd> -pool <pool> WRITE`. If authentication fails, renew the token or proxy.
  - >-
    If `grid_resource` is wrong, correct it and resubmit. Otherwise tell the site, and when it is back run
    `condor_release {job}` if the job is held. It worked if that `condor_ping` succeeds and the job goes on.
signatures:
  - 'Error connecting to schedd ce.example.org:'
  - 'Error locating schedd ce.example.org'
explains:
  - job-held
  - grid-job-failed
sources:
  - title: 'HTCondor v25.13.2, schedd_client.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_c-gahp/schedd_client.cpp
  - title: 'PanDA Harvester, worker_errors.py'
    url: https://github.com/HSF/harvester/blob/d561b72fec/pandaharvester/harvestercore/worker_errors.py
