id: gpu-binding-failed
title: The startd could not assign a GPU or other named resource to a slot
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  A slot was due a GPU, or another resource with ids, and no suitable one was free. The slot types ask for more devices
  than were detected, a GPU went offline, or the MIG layout changed after the startd started. Older versions exit on
  this.
details:
  - 'The resource is {resource}.'
fix:
  - >-
    Compare `condor_gpu_discovery -properties` with `condor_status -af Name AssignedGPUs` and with `condor_config_val
    -dump GPU`.
  - 'Make the `SLOT_TYPE_<N>` settings and `OFFLINE_MACHINE_RESOURCE_GPUS` agree with the devices present.'
  - >-
    On that machine run `condor_restart -peaceful`, which waits for running jobs to end; if the startd has exited,
    `condor_on -startd`. It worked if a job with `request_gpus = 1` starts there.
signatures:
  - 'Failed to bind local resource ''{resource}'''
explains:
  - daemon-fatal-error
  - daemon-exited
  - claim-refused
sources:
  - title: 'HTCondor v25.13.2, ResAttributes.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/ResAttributes.cpp
