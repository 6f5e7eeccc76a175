id: shadow-spawn-failed
title: The schedd could not start a shadow for the job
area: daemons
kind: symptom
actor: admin
basis: inferred
cause: >-
  A matched job needs a condor_shadow on the access point, and the schedd could not launch one, so the job stays idle.
  Usually the shadow program is missing or not executable, or the machine is out of memory or processes. The email
  "Condor failed to start the condor_shadow" only guesses at permissions: version 25.10 sends it when a match is dropped
  because the shadow that transferred the job's common files is retiring, which is harmless.
fix:
  - >-
    Read the `Create_Process` or `Create Process` line just before the failure in the SchedLog. If the email quotes a
    `cxfer` line that ends in `RETIRING` instead, do nothing: the job is matched again.
  - >-
    For "Cannot allocate memory" or "Resource temporarily unavailable", free memory or raise the limit on processes.
  - >-
    Otherwise check that `$(condor_config_val SHADOW) -classad` runs, and correct `SHADOW` or reinstall the package if
    it does not. If the line names condor_starter, the job is in the local universe: check the program in
    `STARTER_LOCAL` instead.
  - >-
    Run `condor_reconfig` if you changed a setting. The schedd tries again by itself. It worked if idle jobs start.
signatures:
  - 'spawnJobHandlerRaw: CreateProcess(...) failed'
  - 'Condor failed to start the condor_shadow'
  - 'a problem with permissions on the condor_shadow binary'
sources:
  - title: 'HTCondor v25.10.1, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.10.1/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
