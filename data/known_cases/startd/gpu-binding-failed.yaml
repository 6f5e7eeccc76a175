id: gpu-binding-failed
title: The startd could not assign a GPU or other named resource to a slot
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  A slot was due a GPU, or another resource with ids, and no suitable one was free. Too few free devices meet the
  constraint of the slot type or the job, or one is marked offline. The startd may exit on this.
details:
  - 'The resource is {resource}.'
fix:
  - >-
    On that machine read `condor_status -af Name Assigned{resource}` and `condor_config_val -dump {resource} SLOT_TYPE`;
    for GPUs, also `$(condor_config_val LIBEXEC)/condor_gpu_discovery -properties`.
  - 'Make `SLOT_TYPE_<N>` and `OFFLINE_MACHINE_RESOURCE_<name>` agree with the devices present.'
  - >-
    Run `condor_restart -peaceful`, which waits for running jobs to end; if the startd has exited, `condor_on -startd`.
    It worked if a job requesting one starts there.
signatures:
  - 'Failed to bind local resource ''{resource}'''
explains:
  - daemon-fatal-error
  - daemon-exited
  - claim-refused
sources:
  - title: 'HTCondor v25.13.2, ResAttributes.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/ResAttributes.cpp
