id: submit-requirements-overridden
title: '+Requirements replaces the requirements line'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The submit file sets both `requirements` and `+Requirements` (or `MY.Requirements`). The job is queued, but with the
  second as its whole expression: your `requirements` line is lost.
fix:
  - 'Put all the conditions on the `requirements` line and delete the other.'
  - 'Remove the job and submit again. It worked if the warning is gone.'
signatures:
  - 'Use of MY.Requirements or +Requirements overrides requirements.'
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
