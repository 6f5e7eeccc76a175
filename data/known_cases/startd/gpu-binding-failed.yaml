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
    On that machine compare `$(condor_config_val LIBEXEC)/condor_gpu_discovery -properties` with `condor_status -af Name
    AssignedGPUs` and `condor_config_val -dump GPU SLOT_TYPE`.
  - 'Make the `SLOT_TYPE_<N>` settings and `OFFLINE_MACHINE_RESOURCE_GPUS` agree with the devices present.'
  - >-
    Run `condor_restart -peaceful`, which waits for running jobs to end; if the startd has exited, `condor_on -startd`.
    It worked if a job with `request_gpus = 1` starts there.
signatures:
  - 'Failed to bind local resource ''{resource}'''
explains:
  - daemon-fatal-error
  - daemon-exited
  - claim-refused
sources:
  - title: 'HTCondor v25.13.2, ResAttributes.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/ResAttributes.cpp
