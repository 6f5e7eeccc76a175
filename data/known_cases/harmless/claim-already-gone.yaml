id: claim-already-gone
title: 'A command arrived for a claim that had already ended'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  The startd got a release, keep-alive or other command for a claim that it no longer has. Both sides often close a
  claim at the same moment, so this is common just after a job ends or the startd restarts. If the command is
  REQUEST_CLAIM or ACTIVATE_CLAIM, the match was out of date, and the job stays idle until its next one.
fix:
  - 'Do nothing if jobs run normally.'
  - 'If jobs keep restarting or never start, look earlier in the StartLog for what ended the claim.'
signatures:
  - 'Error: can''t find resource with ClaimId'
  - 'Error: can''t find resource with capability'
  - 'perhaps this claim was removed already'
sources:
  - title: 'HTCondor v25.13.2, command.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/command.cpp
  - title: 'HTCondor v25.13.2, util.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/util.cpp
  - title: 'HTCondor V6_6_6, command.C'
    url: https://github.com/htcondor/htcondor/blob/V6_6_6/src/condor_startd.V6/command.C
