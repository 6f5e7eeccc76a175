id: slot-type-malformed
title: A SLOT_TYPE setting cannot be parsed
area: startd
kind: cause
actor: admin
basis: reproduced
cause: >-
  The startd does not understand a SLOT_TYPE_<N> value. It takes a share, such as `25%` or `1/4`, or a
  comma-separated list of `name=amount` pairs. Common mistakes are a missing `=` or comma, and a resource such as GPUs
  that the machine has not defined.
fix:
  - 'Find the line with `condor_config_val -v -dump SLOT_TYPE`.'
  - >-
    Write it as `SLOT_TYPE_<N> = cpus=<cores>, memory=<MB>, disk=<share>%`. Define a custom resource first with
    `MACHINE_RESOURCE_<name>`, or `use FEATURE : GPUs`.
  - 'Restart HTCondor on that machine, which evicts running jobs. It worked if `condor_status` lists those slots.'
signatures:
  - 'Bad description of slot type 1: "..." is invalid'
  - 'Can''t parse attribute "..." in description of slot type 1'
  - 'You must specify a percentage (like "25%"), a fraction (like "1/4")'
  - 'Unknown attribute "..." in slot type 1'
explains:
  - daemon-exited
sources:
  - title: 'HTCondor v25.13.2, slot_builder.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/slot_builder.cpp
