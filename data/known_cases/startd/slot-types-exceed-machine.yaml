id: slot-types-exceed-machine
title: The configured slots need more resources than the machine has
area: startd
kind: cause
actor: admin
basis: reproduced
cause: >-
  NUM_SLOTS, or the SLOT_TYPE_<N> and NUM_SLOTS_TYPE_<N> settings, ask for more cores, memory, disk or GPUs than
  the startd has. Typical reasons are a configuration copied from a larger machine, shares over 100%, a limit in
  NUM_CPUS, MEMORY or RESERVED_MEMORY, or GPUs that were not detected. Before 24.2 the startd exits; later, slots that
  do not fit are left out or marked broken.
fix:
  - 'Compare the `Requesting` and `Available` lines in the StartLog to see what is short.'
  - >-
    Find the settings with `condor_config_val -v -dump SLOT` and lower them to fit, or replace them with `use FEATURE :
    PartitionableSlot`. For missing GPUs, check their driver.
  - >-
    Restart HTCondor on that machine, which evicts running jobs; a reconfig does not rebuild slots. It worked if the
    StartLog has no new `Can't allocate` line.
signatures:
  - 'Can''t allocate ... slot of type 1'
  - 'Ran out of system resources'
  - 'Can''t allocate slot id 3 ... during auto allocation of resources'
  - 'Can''t allocate ... virtual machine of type 1'
explains:
  - daemon-fatal-error
  - daemon-exited
  - slot-broken
sources:
  - title: 'HTCondor v25.13.2, slot_builder.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/slot_builder.cpp
  - title: 'HTCondor V6_8_4, ResMgr.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_startd.V6/ResMgr.C
  - title: 'HTCondor v25.13.2, startd.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/configuration/startd.rst
