id: primary-group-refused
title: 'The job''s primary_unix_group is not one of the owner''s groups'
area: hold
kind: cause
actor: submitter
basis: inferred
cause: >-
  `primary_unix_group` must name one of the job owner's groups, and never group 0 (hold code 49). Usually it is
  misspelt, or the membership is missing or newer than HTCondor's cached list. "Cannot install primary group" comes from
  the access point; "Could not install primary unix group" from the execute node.
fix:
  - >-
    List your groups with `id -Gn` on the access point. If the execute node refused, ask its admin to run `id -Gn <your
    user name>` there.
  - >-
    Correct `primary_unix_group` and resubmit, or ask the admin to add you to the group on the machine that refused and
    run `condor_reconfig` there, which clears the cache. Then run `condor_release {job}`.
  - >-
    It worked if the job starts.
signatures:
  - 'Cannot install primary group ... from supplemental groups.'
  - 'Could not install primary unix group ... from supplmental groups'
  - 'Code 49 Subcode 0'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor 7491a145f6, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_starter.V6.1/jic_shadow.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, condor_holdcodes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_holdcodes.h
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
