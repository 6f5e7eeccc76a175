id: glexec-proxy-about-to-expire
title: "The running job's X.509 proxy was about to expire"
area: hold
kind: cause
actor: submitter
basis: inferred
cause: >-
  A node that runs jobs through glexec, as only older releases can, needs the proxy to control the job, so it holds the
  job shortly (by default a minute) before the proxy ends (hold code 4). The proxy was shorter than the wait and the run
  together, and was not renewed.
fix:
  - >-
    Make a new proxy that outlasts the job, in the file that `condor_q {job} -af x509userproxy` names.
  - >-
    Run `condor_release {job}`. It worked if the job finishes.
signatures:
  - 'Error from slot1@node7.example.org: Proxy about to expire'
  - |-
    Proxy about to expire
    Code 4 Subcode 0
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor V8_8_17, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_starter.V6.1/jic_shadow.cpp
