id: slot-in-owner-state
title: The slot is in the Owner state and accepts no jobs
area: startd
kind: cause
actor: admin
basis: reproduced
cause: >-
  The machine's own policy says that it is not available: IS_OWNER is true, which in many configurations means that
  START is false whatever the job. With a desktop policy, keyboard use or load from other programs does this by design.
  On a dedicated machine it is usually a leftover desktop policy or a failed health check. A slot also passes through
  Owner for a moment when a claim fails; if it is Unclaimed again at once, its policy is not at fault.
fix:
  - On that machine run `condor_config_val -v START IS_OWNER`, and look up their attributes in `condor_status -long`.
  - >-
    If a health check is the reason, mend what it found. Otherwise, to always run jobs, remove the desktop policy or set
    `START = True` and `IS_OWNER = False`.
  - Run `condor_reconfig`. It worked if `condor_status` shows the slots Unclaimed or Claimed.
signatures:
  - 'State change: IS_OWNER is TRUE'
  - 'Changing state: Unclaimed -> Owner'
sources:
  - title: 'HTCondor v23.9.6, ResState.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_startd.V6/ResState.cpp
  - title: 'HTCondor v25.13.2, ResState.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/ResState.cpp
  - title: 'HTCondor v25.13.2, command.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/command.cpp
