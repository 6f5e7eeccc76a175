id: submit-hold-with-spool
title: 'hold = true cannot be used with -spool or -remote'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A spooled job starts on hold while its input is copied and is then released, so it cannot also be submitted on hold.
  Nothing was queued.
fix:
  - 'Remove `hold = true`, or submit without `-spool` and `-remote`.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'Cannot set hold to ''true'' when using -remote or -spool'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
