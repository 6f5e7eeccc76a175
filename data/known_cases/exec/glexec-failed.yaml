id: glexec-failed
title: 'glexec failed to start the job under its owner''s identity'
area: exec
kind: cause
actor: either
basis: inferred
cause: >-
  Pilots of older releases ran each job through glexec, which maps the job's X.509 proxy to a local account. That
  call failed on this node: the site did not accept the proxy, its authorization service did not answer, or its glexec
  set-up is broken. After status 202 or 203 the starter tries again, by default three times, so the job may have run.
fix:
  - >-
    Read glexec's own words after "error output", in the hold reason or the StarterLog.
  - >-
    Check the proxy's VO attributes with `voms-proxy-info -all`, and renew it if needed.
  - >-
    If the job is held, run `condor_release {job}`. If only one site fails, report the node and the time to it. It
    worked if the job starts.
signatures:
  - 'glexec call exited with status ...'
  - 'glexec call exited via signal ...'
explains:
  - job-start-failed
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor V8_4_0, glexec_privsep_helper.linux.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_0/src/condor_starter.V6.1/glexec_privsep_helper.linux.cpp
