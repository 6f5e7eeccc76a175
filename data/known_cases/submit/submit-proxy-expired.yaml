id: submit-proxy-expired
title: 'The X.509 proxy has expired or is about to, so the job was not submitted'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  The job uses a grid proxy, and the proxy has expired or has less lifetime left than CRED_MIN_TIME_LEFT. If you have
  just renewed it, `x509userproxy` or X509_USER_PROXY may name an older copy. Recent DAGMan does not inherit that
  variable, so for a DAG set `x509userproxy`.
fix:
  - 'Renew it: `voms-proxy-init -voms <your VO> -valid <hours>:00`. Copy it again if the submit file names a copy.'
  - 'If the job needs no proxy, remove `x509userproxy` and `use_x509userproxy`.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: proxy has expired'
  - 'ERROR: proxy lifetime too short'
  - 'Submit:-1:proxy has expired'
  - 'Submit:-1:proxy lifetime too short'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_8_17, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/submit_utils.cpp
