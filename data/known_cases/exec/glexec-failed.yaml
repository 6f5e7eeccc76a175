id: glexec-failed
title: 'glexec refused to start the job under its owner''s identity'
area: exec
kind: cause
actor: either
basis: inferred
cause: >-
  Pilots of older releases ran each job through glexec, which maps the job's X.509 proxy to a local account with LCMAPS.
  That call failed on this node: the proxy lacks valid VO attributes, or the site's glexec set-up is broken.
fix:
  - >-
    Check the proxy with `voms-proxy-info -all`, and renew it if needed.
  - >-
    Run `condor_release {job}`. If only one site fails, report the node and the time to it; glexec logs its reason to
    syslog. It worked if the job starts.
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
