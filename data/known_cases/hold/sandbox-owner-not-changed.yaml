id: sandbox-owner-not-changed
title: "The node could not change the owner of the job's scratch folder"
area: hold
kind: cause
actor: admin
basis: inferred
cause: >-
  With glexec or PrivSep, which only older releases have, a helper program hands the scratch folder to the job's account
  and back to `condor`, and that helper failed (hold codes 28 to 31). With glexec, the job's proxy has often expired or
  is not authorized on that node. Otherwise the helper's own set-up is at fault.
fix:
  - >-
    Read the hold reason and the slot's StarterLog on {host}.
  - >-
    If they name the proxy, the submitter renews it. Otherwise mend the node's glexec or PrivSep configuration.
  - >-
    If the job is held, run `condor_release {job}`. It worked if the job finishes.
signatures:
  - 'error changing sandbox ownership to the user'
  - 'error changing sandbox ownership to condor'
  - 'Code 28 Subcode ...'
  - 'Code 29 Subcode ...'
  - 'Code 30 Subcode ...'
  - 'Code 31 Subcode ...'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor V8_8_17, glexec_privsep_helper.linux.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_starter.V6.1/glexec_privsep_helper.linux.cpp
  - title: 'HTCondor V8_8_17, condor_privsep_helper.UNIX.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_starter.V6.1/condor_privsep_helper.UNIX.cpp
