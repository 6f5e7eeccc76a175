id: primary-group-refused
title: 'The job''s primary_unix_group is not one of the owner''s groups'
area: hold
kind: cause
actor: submitter
basis: inferred
cause: >-
  `primary_unix_group` must name a supplementary group that the job's owner already belongs to, and on the access point
  this one is not (hold code 49). It is misspelt, or the membership is missing or very recent.
fix:
  - >-
    List your groups with `id -Gn` on the access point.
  - >-
    Correct `primary_unix_group` and resubmit, or ask the admin to add you to the group and then run `condor_release
    {job}`.
  - >-
    It worked if the job starts.
signatures:
  - 'Cannot install primary group ... from supplemental groups.'
  - 'Code 49 Subcode 0'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, condor_holdcodes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_holdcodes.h
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
