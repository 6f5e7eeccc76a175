id: submit-proxy-missing
title: 'The X.509 proxy that the job asks for is missing or unreadable'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The job uses a grid proxy (`x509userproxy`, `use_x509userproxy`, or a grid type that needs one), but condor_submit
  cannot read the proxy file. It was never created on this host, the path is wrong, or X509_USER_PROXY is not set. The
  default, `/tmp/x509up_u<uid>`, is local to each login node.
fix:
  - 'Create one with `voms-proxy-init -voms <your VO>` and check it with `voms-proxy-info -all`.'
  - >-
    Set `x509userproxy` to the path shown by `voms-proxy-info -path`. Exporting X509_USER_PROXY works too, but a DAG
    then needs `-include_env X509_USER_PROXY` (23.0 and later). If the job needs no proxy, remove those lines.
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: unable to read proxy file'
  - 'ERROR: unable to locate proxy file'
  - 'Can''t determine proxy filename'
  - 'X509 user proxy is required for this job.'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_8_17, globus_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/globus_utils.cpp
