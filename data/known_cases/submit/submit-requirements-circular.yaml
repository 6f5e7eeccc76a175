id: submit-requirements-circular
title: 'The requirements expression refers to Requirements'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  The expression uses the word `Requirements`, its own name; `TARGET.Requirements` is refused too. To extend an earlier
  `requirements` line, the submit macro `$(requirements)` is needed.
fix:
  - >-
    Write `requirements = ($(requirements)) && <your condition>` if there is an earlier line, or else your condition
    alone. If you did not write the word, ask the admin about `APPEND_REQUIREMENTS`.
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'Is Circular. Did you intend to use $(Requirements) ?'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
