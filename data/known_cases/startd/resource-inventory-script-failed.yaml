id: resource-inventory-script-failed
title: The script that lists a machine resource, such as GPUs, could not be used
area: startd
kind: cause
actor: admin
basis: reproduced
cause: >-
  The program named by MACHINE_RESOURCE_INVENTORY_<name> could not be started, and the startd exits; or its output is
  not a ClassAd, and the startd advertises none of that resource. For GPUs the program is normally condor_gpu_discovery
  in LIBEXEC.
details:
  - 'The resource is {resource}.'
fix:
  - >-
    Show the command with `condor_config_val -dump -expand MACHINE_RESOURCE_INVENTORY` and run it as the condor user.
    If none is set for GPUs, it is `condor_gpu_discovery` in `LIBEXEC`, with the options in `STARTD_DETECT_GPUS`.
  - >-
    Correct its path, permissions or options. It must print only `Name = value` lines, among them `Detected<name> =
    <count or quoted list of ids>`.
  - >-
    Restart HTCondor on that machine, which evicts running jobs. It worked if the StartLog's `Local machine resource`
    line shows the right count.
signatures:
  - 'Failed to execute local resource ''{resource}'' inventory script'
  - 'Could not parse ClassAd for local resource ''{resource}'' (error ...) assuming quantity of 0'
explains:
  - daemon-fatal-error
  - daemon-exited
  - slot-types-exceed-machine
sources:
  - title: 'HTCondor v25.13.2, ResAttributes.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/ResAttributes.cpp
