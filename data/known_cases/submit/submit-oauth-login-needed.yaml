id: submit-oauth-login-needed
title: 'The job needs an OAuth token that you have not yet granted'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  The submit file names a service in `use_oauth_services`, and the access point holds no token for it. condor_submit
  prints a link and stops without queueing the job.
fix:
  - 'Open the link in a browser and log in to each service listed. If the job needs no token, remove `use_oauth_services`.'
  - 'Run the same submit again. It worked if a cluster number is printed in place of the link.'
signatures:
  - |-
    condor_submit
    Hello, ...
    Please visit: https://ap1.example.org/key/abc
  - |-
    Hellow, ...
    Please visit: https://ap1.example.org/key/abc
  - |-
    Submitting job(s)
    Hello, ...
    Please visit: https://ap1.example.org/key/abc
sources:
  - title: 'HTCondor V9_0_17, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
