id: submit-over-maxjobs-option
title: 'The submission is larger than its own -maxjobs or -single-cluster allows'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  condor_submit was given `-maxjobs` or `-single-cluster` as a guard, by you or by a wrapper, and the submit file makes
  more jobs or clusters than that. Nothing was queued.
fix:
  - 'Check the `queue` statement. If the number is right, raise `-maxjobs` or leave the option out.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: Number of submitted jobs would exceed -maxjobs (10)'
  - 'Number of submitted clusters would exceed 1 and -single-cluster was specified'
explains:
  - submit-failed
sources:
  - title: 'HTCondor 7491a145f6, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_submit.V6/submit.cpp
